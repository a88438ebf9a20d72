/* A solid conveyor belt; a moving floor on top of it does the carrying. In its first data byte, bit 1 makes
 * it short and bit 0 reverses its picture. Original: Task_ConveyorBeltObject. */
#include "advance/object/object.h"

enum { REVERSED = 1, SHORT = 2 };
enum { LONG_TILES = 36, SHORT_TILES = 27 };

extern const struct adv_kind adv_conveyor_kind;

static void spawn(struct game_state *g, const struct game_data *d, const struct adv_place *place)
{
	(void)d;
	static const uint16_t anim[2][2] = { { 508, 509 }, { 604, 603 } }; /* by act, then long or short */
	bool is_short = place->data[0] & SHORT;
	adv_object_add(g, &adv_conveyor_kind, place, is_short ? SHORT_TILES : LONG_TILES,
	               anim[g->stage.level % 2][is_short], place->data[0] & REVERSED);
}

static void step(struct game_state *g, const struct game_data *d, struct adv_task *t)
{
	for (int i = 0; i < g->player_count; i++)
		adv_object_block(g, d, t, &g->player[i]);
	if (adv_object_stays(g, t))
		adv_step_and_show(g, d, &t->sprite);
}

const struct adv_kind adv_conveyor_kind = {
	.name = "conveyor", .spawn = spawn, .step = step, .heap_size = 68
};

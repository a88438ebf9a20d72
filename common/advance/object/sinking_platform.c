/* A ledge that sinks to the ground under a player, and rises again when it is left.
 * Original: Task_Platform085. */
#include "advance/engine/table.h"
#include "advance/object/object.h"
#include "advance/stage/terrain.h"

enum { ANIM, VARIANT, TILES, COLUMNS }; /* of an act's row in its table */
enum { SPEED = Q8(0.75), THICKNESS = 22, GRIP = 4, FEET = 16, LANDING_LIFT = Q8(2) };

struct platform {
	q8 sunk;
};

extern const struct adv_kind adv_sinking_platform_kind;

static void spawn(struct game_state *g, const struct game_data *d, const struct adv_place *place)
{
	int look[COLUMNS];
	for (size_t i = 0; i < COLUMNS; i++)
		look[i] =
			adv_table_number(g, d, ADV_TABLE_SINKINGANIMS, (size_t)g->stage.level * COLUMNS + i);
	if (look[ANIM] < 0)
		return;
	struct adv_task *t =
		adv_object_add(g, &adv_sinking_platform_kind, place, look[TILES], look[ANIM], look[VARIANT]);
	adv_sprite_step(g, d, &t->sprite);
}

static bool can_sink(const struct game_state *g, const struct game_data *d, int x, int y, unsigned layer)
{
	return adv_room_below(g, d, x, y + THICKNESS, layer) >= 0;
}

/* True if the player weighs on it. */
static bool carry(struct game_state *g, const struct game_data *d, const struct adv_task *t, int y,
                  struct adv_player *p)
{
	if (!adv_sprite_touches(&t->sprite, t->place.x, y - GRIP, p)) {
		adv_let_off(t, p);
		return false;
	}
	if (can_sink(g, d, t->place.x, y, p->layer))
		p->y += SPEED;
	int room = adv_room_below(g, d, adv_player_px(p), adv_player_py(p) + FEET, p->layer);
	if (room < 0) {
		p->y += q8_from_px(room);
		p->flags &= ~ADV_ON_OBJECT;
	}
	return true;
}

static bool catches(struct game_state *g, const struct game_data *d, const struct adv_task *t, int y,
                    struct adv_player *p)
{
	if (!adv_solid_ledge(g, d, t, t->place.x, y, p))
		return false;
	if (!(p->flags & ADV_REVVING))
		p->y -= LANDING_LIFT;
	return true;
}

static void step(struct game_state *g, const struct game_data *d, struct adv_task *t)
{
	struct platform *platform = ADV_STATE(struct platform, t);
	int y = t->place.y + q8_to_px(platform->sunk);
	bool loaded = false;
	for (struct adv_player *p = g->player; p < g->player + g->player_count; p++)
		loaded |= adv_stands_on(t, p) ? carry(g, d, t, y, p) : catches(g, d, t, y, p);
	if (!loaded)
		platform->sunk = max32(platform->sunk - SPEED, 0);
	else if (can_sink(g, d, t->place.x, y, g->player[0].layer))
		platform->sunk += SPEED;
	if (adv_object_stays_at(g, t, t->place.x, t->place.y + q8_to_px(platform->sunk)))
		adv_show(g, &t->sprite);
}

const struct adv_kind adv_sinking_platform_kind = {
	.name = "sinking-platform", .spawn = spawn, .step = step, .heap_size = 84
};

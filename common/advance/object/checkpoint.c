/* The post that a lost life returns to. Its first data byte is its number. Original: Task_CheckpointMain. */
#include "advance/state.h"

enum { WAITING, SPINNING, PASSED }; /* phases, and the animation's variants */
enum { ANIM = 452, TILES = 18, ORDER = 18 };

extern const struct adv_kind adv_checkpoint_kind;

static void spawn(struct game_state *g, const struct game_data *d, const struct adv_place *place)
{
	struct adv_task *t = adv_task_place(g, &adv_checkpoint_kind, ADV_PRIORITY_OBJECT, place);
	t->phase = (int8_t)place->data[0] <= g->stage.checkpoint ? PASSED : WAITING;
	adv_sprite_init(g, &t->sprite, TILES, ANIM, t->phase, ORDER);
	adv_sprite_step(g, d, &t->sprite);
}

static bool is_touched(const struct adv_task *t, const struct adv_player *p)
{
	struct adv_box box = t->sprite.box[ADV_BOX_BODY];
	int x = adv_player_px(p) - t->place.x;
	int y = adv_player_py(p) - t->place.y;
	return x >= box.left && x <= box.right && y >= box.top && y <= box.bottom && !(p->flags & ADV_HELD);
}

static void play(struct game_state *g, const struct game_data *d, struct adv_task *t)
{
	if (!adv_step_and_show(g, d, &t->sprite) && t->phase == SPINNING)
		t->sprite.variant = t->phase = PASSED;
}

static void step(struct game_state *g, const struct game_data *d, struct adv_task *t)
{
	struct adv_player *p = &g->player[0];
	bool passing = t->phase == WAITING && is_touched(t, p);
	if (passing) {
		g->stage.checkpoint = t->place.data[0];
		p->restart_x = t->place.x;
		p->restart_y = (int16_t)(t->place.y - p->half_height);
		p->restart_time = g->stage.lap_clock;
		t->sprite.variant = t->phase = SPINNING;
	}
	if (adv_task_retire_if_far(g, t))
		return;
	adv_sprite_place(g, &t->sprite, t->place.x, t->place.y);
	play(g, d, t);
	if (passing) /* the frame of the touch plays twice */
		play(g, d, t);
}

const struct adv_kind adv_checkpoint_kind = { .name = "checkpoint", .spawn = spawn, .step = step };

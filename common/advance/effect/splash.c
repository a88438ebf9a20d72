/* What players stir up on the water's surface. */
#include "advance/effect/effects.h"

enum { ANIM = 581, TILES = 12, ORDER = 7 };
enum { FLOAT_ANIM = 782, FLOAT_TILES = 8, FLOAT_ORDER = 8, FLOAT_DEPTH = 4, DEEPEST_SHOWN = 6 };

extern const struct adv_kind adv_splash_kind, adv_float_splash_kind;

void adv_splash_add(struct game_state *g, const struct game_data *d, int x)
{
	struct adv_task *t = adv_task_add(g, &adv_splash_kind, ADV_PRIORITY_EFFECT);
	t->place.x = (int16_t)x;
	adv_sprite_init(g, &t->sprite, TILES, ANIM, 0, ORDER);
	adv_sound(g, d, ADV_SONG_WATER_SURFACE);
}

static void step(struct game_state *g, const struct game_data *d, struct adv_task *t)
{
	if (t->sprite.ended) {
		adv_task_remove(g, t);
		return;
	}
	adv_sprite_place(g, &t->sprite, t->place.x, g->water.level);
	adv_step_and_show(g, d, &t->sprite);
}

void adv_float_splash_add(struct game_state *g)
{
	struct adv_task *t = adv_task_add(g, &adv_float_splash_kind, ADV_PRIORITY_EFFECT);
	adv_sprite_init(g, &t->sprite, FLOAT_TILES, FLOAT_ANIM, 0, FLOAT_ORDER);
}

/* Original: Task_KnucklesFloatSplash. */
static void step_float(struct game_state *g, const struct game_data *d, struct adv_task *t)
{
	const struct adv_player *p = &g->player[0];
	struct adv_sprite *s = &t->sprite;
	if (p->pose != ADV_POSE_FLOAT) {
		adv_task_remove(g, t);
		return;
	}
	adv_sprite_place(g, s, adv_player_px(p), adv_player_py(p) - FLOAT_DEPTH);
	s->look.priority = p->body.look.priority;
	adv_sprite_set_flag(s, ADV_FLIP_X, !(p->flags & ADV_FACES_LEFT));
	adv_sprite_step(g, d, s);
	if (adv_player_py(p) - DEEPEST_SHOWN < g->water.level)
		adv_show(g, s);
}

const struct adv_kind adv_splash_kind = { .name = "splash", .step = step, .heap_size = 84 };
const struct adv_kind adv_float_splash_kind = { .name = "float-splash", .step = step_float, .heap_size = 84 };

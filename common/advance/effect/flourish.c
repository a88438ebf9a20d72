/* The insta-shield, the tail swipe's arc and the uppercut's flame. Original: CreateMultiplayerSpriteTask. */
#include "advance/effect/effects.h"

enum { ORDER = 8 };

struct flourish {
	uint8_t player;
	bool turns;
};

extern const struct adv_kind adv_flourish_kind;

static void face_like(struct adv_sprite *s, const struct adv_player *p)
{
	adv_sprite_set_flag(s, ADV_FLIP_X, !(p->flags & ADV_FACES_LEFT));
}

void adv_flourish_add(struct game_state *g, const struct adv_player *p, struct adv_flourish flourish)
{
	struct adv_task *t = adv_task_add(g, &adv_flourish_kind, ADV_PRIORITY_EFFECT);
	*ADV_STATE(struct flourish, t) = (struct flourish){ .player = p->index, .turns = flourish.turns };
	adv_sprite_init(g, &t->sprite, flourish.tiles, flourish.anim, flourish.variant, ORDER);
	face_like(&t->sprite, p);
}

static void step(struct game_state *g, const struct game_data *d, struct adv_task *t)
{
	const struct flourish *flourish = ADV_STATE(struct flourish, t);
	const struct adv_player *p = &g->player[flourish->player];
	if (t->sprite.ended) {
		adv_task_remove(g, t);
		return;
	}
	if (flourish->turns)
		face_like(&t->sprite, &g->player[0]);
	adv_sprite_set_flag(&t->sprite, ADV_FLIP_Y, p->upside_down);
	adv_sprite_place(g, &t->sprite, adv_player_px(p), adv_player_py(p));
	adv_step_and_show(g, d, &t->sprite);
}

const struct adv_kind adv_flourish_kind = { .name = "flourish", .step = step, .heap_size = 84 };

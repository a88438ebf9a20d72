/* The dust behind a spin dash. Original: CreateSpindashDustEffect. */
#include "advance/effect/effects.h"

enum { ANIM_SMALL = 746, ANIM_BIG = 747, TILES = 20, ORDER = 8, BIG_CHARGE = Q8(2) };

extern const struct adv_kind adv_spin_dust_kind;

void adv_spin_dust_add(struct game_state *g)
{
	struct adv_task *t = adv_task_add(g, &adv_spin_dust_kind, ADV_PRIORITY_EFFECT);
	adv_sprite_init(g, &t->sprite, TILES, ANIM_SMALL, 0, ORDER);
}

/* QUIRK(leaders-dust): it watches the leader even when the follower raised it. */
static void step(struct game_state *g, const struct game_data *d, struct adv_task *t)
{
	const struct adv_player *p = &g->player[0];
	if ((p->flags & (ADV_REVVING | ADV_DEAD)) != ADV_REVVING) {
		adv_task_remove(g, t);
		return;
	}
	t->sprite.anim = p->charge > BIG_CHARGE ? ANIM_BIG : ANIM_SMALL;
	adv_sprite_place(g, &t->sprite, adv_player_px(p), adv_player_py(p) + adv_downward(p, p->half_height));
	adv_sprite_set_flag(&t->sprite, ADV_FLIP_Y, p->upside_down);
	adv_sprite_set_flag(&t->sprite, ADV_FLIP_X, !(p->flags & ADV_FACES_LEFT));
	adv_step_and_show(g, d, &t->sprite);
}

const struct adv_kind adv_spin_dust_kind = { .name = "spin-dust", .step = step, .heap_size = 48 };

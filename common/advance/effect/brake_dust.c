/* Puffs of dust from braking or sliding feet. Original: CreateBrakingDustEffect. */
#include "advance/effect/effects.h"

enum { ANIM = 748, TILE = 264, ORDER = 8, MOST_AT_ONCE = 20, KEEPER_PRIORITY = 0x4000 };

struct dust {
	int8_t drift;
};

extern const struct adv_kind adv_brake_dust_kind, adv_dust_keeper_kind;

void adv_brake_dust_start(struct game_state *g)
{
	adv_task_add(g, &adv_dust_keeper_kind, KEEPER_PRIORITY);
	g->effects.dust_left = MOST_AT_ONCE;
}

void adv_brake_dust_add(struct game_state *g, int x, int y)
{
	adv_drifting_dust_add(g, x, y, 0);
}

void adv_drifting_dust_add(struct game_state *g, int x, int y, int drift)
{
	if (g->effects.dust_left == 0)
		return;
	g->effects.dust_left--;
	struct adv_task *t = adv_task_add(g, &adv_brake_dust_kind, ADV_PRIORITY_EFFECT);
	t->place = (struct adv_place){ .x = (int16_t)x, .y = (int16_t)y };
	ADV_STATE(struct dust, t)->drift = (int8_t)drift;
	adv_sprite_init_at(&t->sprite, TILE, ANIM, 0, ORDER);
	t->sprite.look.flags = adv_random(g) >> 10 & (ADV_FLIP_X | ADV_FLIP_Y);
}

static void step(struct game_state *g, const struct game_data *d, struct adv_task *t)
{
	if (t->sprite.ended) {
		g->effects.dust_left++;
		adv_task_remove(g, t);
		return;
	}
	adv_sprite_place(g, &t->sprite, t->place.x, t->place.y);
	adv_step_and_show(g, d, &t->sprite);
	t->place.x = (int16_t)(t->place.x + ADV_STATE(struct dust, t)->drift);
}

const struct adv_kind adv_brake_dust_kind = { .name = "brake-dust", .step = step, .heap_size = 56 };
/* It does nothing but hold a place in the list. */
const struct adv_kind adv_dust_keeper_kind = { .name = "dust-keeper", .step = adv_task_idle };

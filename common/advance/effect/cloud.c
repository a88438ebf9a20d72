/* The cloud where an enemy or an item box was. */
#include "advance/effect/effects.h"

enum { ANIM = 407, ORDER = 15 };

extern const struct adv_kind adv_cloud_kind;

void adv_cloud_add(struct game_state *g, int x, int y)
{
	struct adv_task *t = adv_task_add(g, &adv_cloud_kind, ADV_PRIORITY_OBJECT);
	t->place = (struct adv_place){ .x = (int16_t)x, .y = (int16_t)y };
	/* QUIRK(clouds-in-step): all clouds share their tiles, so each shows the frame loaded last. */
	adv_sprite_init_at(&t->sprite, ADV_CLOUD_TILE, ANIM, 0, ORDER);
}

static void step(struct game_state *g, const struct game_data *d, struct adv_task *t)
{
	adv_sprite_place(g, &t->sprite, t->place.x, t->place.y);
	if (!adv_step_and_show(g, d, &t->sprite)) {
		adv_show(g, &t->sprite); /* the last frame is shown twice */
		adv_task_remove(g, t);
	}
}

const struct adv_kind adv_cloud_kind = { .name = "cloud", .step = step, .of_enemy = true, .heap_size = 48 };

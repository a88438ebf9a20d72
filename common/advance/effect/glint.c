/* The glint where a ring was taken. */
#include "advance/effect/effects.h"

enum { ANIM = 708, TILE = 248, ORDER = 15, MOST_AT_ONCE = 8 };

extern const struct adv_kind adv_glint_kind;

/* QUIRK(silent-ring): with eight glints showing, a ring makes no sound either. */
void adv_glint_add(struct game_state *g, const struct game_data *d, int x, int y)
{
	if (g->effects.glints >= MOST_AT_ONCE)
		return;
	g->effects.glints++;
	struct adv_task *t = adv_task_add(g, &adv_glint_kind, ADV_PRIORITY_OBJECT);
	t->place = (struct adv_place){ .x = (int16_t)x, .y = (int16_t)y };
	adv_sprite_init_at(&t->sprite, TILE, ANIM, 0, ORDER);
	adv_audio_ring(&g->audio, &d->audio, g->stage.rings & 1);
}

static void step(struct game_state *g, const struct game_data *d, struct adv_task *t)
{
	adv_sprite_place(g, &t->sprite, t->place.x, t->place.y);
	if (adv_step_and_show(g, d, &t->sprite))
		return;
	adv_show(g, &t->sprite); /* the last frame is shown twice */
	g->effects.glints--;
	adv_task_remove(g, t);
}

const struct adv_kind adv_glint_kind = { .name = "glint", .step = step, .heap_size = 52 };

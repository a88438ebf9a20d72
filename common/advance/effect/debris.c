/* Bolts, explosions and other pieces that fly through everything. */
#include "advance/effect/effects.h"

enum { MARGIN = 32 };

extern const struct adv_kind adv_debris_kind;

struct adv_sprite *adv_debris_add(struct game_state *g, struct adv_debris debris)
{
	struct adv_task *t = adv_task_add(g, &adv_debris_kind, ADV_PRIORITY_OBJECT);
	*ADV_STATE(struct adv_debris, t) = debris;
	return &t->sprite;
}

static void step(struct game_state *g, const struct game_data *d, struct adv_task *t)
{
	struct adv_debris *piece = ADV_STATE(struct adv_debris, t);
	piece->vy = (int16_t)(piece->vy + piece->gravity);
	piece->x += piece->vx;
	piece->y += piece->vy;
	piece->life -= piece->life != 0;
	adv_sprite_place(g, &t->sprite, q8_to_px(piece->x), q8_to_px(piece->y));
	bool lost = !adv_near_screen(&t->sprite, MARGIN, -INT16_MIN, MARGIN, MARGIN);
	if (lost || (!adv_sprite_step(g, d, &t->sprite) && piece->life == 0))
		adv_task_remove(g, t);
	else
		adv_show(g, &t->sprite);
}

const struct adv_kind adv_debris_kind = { .name = "debris", .step = step, .of_enemy = true, .heap_size = 68 };

/* A ring that the magnet has caught. It flies at the leader ever faster, even once the magnet is lost. */
#include "advance/effect/effects.h"
#include "advance/ring/rings.h"
#include "advance/stage/aim.h"
#include "advance/stage/counters.h"

enum { ORDER = 15, ACCELERATION = Q8(0.25), AIM_TO_PIXELS = 22 };

struct pulled_ring {
	int16_t speed;
};

extern const struct adv_kind adv_pulled_ring_kind;

void adv_pulled_ring_add(struct game_state *g, const struct game_data *d, int x, int y)
{
	(void)d;
	struct adv_task *t = adv_task_add(g, &adv_pulled_ring_kind, ADV_PRIORITY_OBJECT);
	t->place = (struct adv_place){ .x = (int16_t)x, .y = (int16_t)y };
	adv_sprite_init_at(&t->sprite, ADV_RING_TILE, ADV_ANIM_RING, 0, ORDER);
	t->sprite.keeps_palette = t->sprite.keeps_tiles = true;
}

static void step(struct game_state *g, const struct game_data *d, struct adv_task *t)
{
	struct pulled_ring *ring = ADV_STATE(struct pulled_ring, t);
	struct adv_place *at = &t->place;
	struct adv_aim aim = adv_aim_at_leader(g, d, at->x, at->y);
	ring->speed = (int16_t)(ring->speed + ACCELERATION);
	at->x = (int16_t)(at->x + (ring->speed * aim.x >> AIM_TO_PIXELS));
	at->y = (int16_t)(at->y + (ring->speed * aim.y >> AIM_TO_PIXELS));
	if (!adv_touches_moving_ring(&g->player[0], at->x, at->y)) {
		adv_sprite_place(g, &t->sprite, at->x, at->y);
		adv_step_and_show(g, d, &t->sprite);
		return;
	}
	if (!(g->player[0].flags & ADV_DEAD)) {
		adv_add_rings(g, 1);
		adv_glint_add(g, d, at->x, at->y);
	}
	adv_task_remove(g, t);
}

const struct adv_kind adv_pulled_ring_kind = { .name = "pulled-ring", .step = step, .heap_size = 52 };

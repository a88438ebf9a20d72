#include "advance/zone/egg_rocket/pellet.h"

enum { PRIORITY = 0x3000, ORDER = 9 };
enum { MARGIN = 20, RIGHT_MARGIN = 16, BOTTOM_MARGIN = 80 };
enum { RISING_HEAP_SIZE = 60 }; /* an Oct's */

extern const struct adv_kind adv_pellet_kind;

void adv_pellet_add(struct game_state *g, const struct game_data *d, struct adv_pellet pellet)
{
	struct adv_task *t = adv_task_add(g, &adv_pellet_kind, PRIORITY);
	if (pellet.vy)
		adv_task_resize(g, t, RISING_HEAP_SIZE);
	*ADV_STATE(struct adv_pellet, t) = pellet;
	adv_sprite_init_at(&t->sprite, pellet.tile, pellet.anim, 0, ORDER);
	t->sprite.look.priority = pellet.priority;
	adv_sprite_step(g, d, &t->sprite);
}

static void step(struct game_state *g, const struct game_data *d, struct adv_task *t)
{
	struct adv_pellet *pellet = ADV_STATE(struct adv_pellet, t);
	pellet->x = (int16_t)(pellet->x + pellet->vx);
	pellet->y = (int16_t)(pellet->y + pellet->vy);
	adv_shot_meets_players(g, d, &t->sprite, pellet->x, pellet->y);
	adv_sprite_place(g, &t->sprite, pellet->x, pellet->y);
	if (adv_near_screen(&t->sprite, MARGIN, MARGIN, RIGHT_MARGIN, BOTTOM_MARGIN))
		adv_step_and_show(g, d, &t->sprite);
	else
		adv_task_remove(g, t);
}

const struct adv_kind adv_pellet_kind = { .name = "pellet", .step = step, .of_enemy = true, .heap_size = 56 };

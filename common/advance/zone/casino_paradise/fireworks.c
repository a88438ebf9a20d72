/* A firework is a sprite that scrolls with the background. Original: Task_UpdateFireworkAnimation. */
#include "advance/zone/casino_paradise/fireworks.h"

#include "advance/engine/task.h"

enum { PERIOD = 4, ODDS = 8, WIDTH = 256, HEIGHT = 128, LEFT = -8, TOP = -32 };
enum { BIG_ANIM = 482, BIG_TILES = 9, SMALL_ANIM = 483, SMALL_TILES = 4, ORDER = 31, PRIORITY = 3 };

extern const struct adv_kind adv_firework_kind;

static int draw(struct game_state *g, unsigned range)
{
	return (int)((adv_random(g) >> 8) % range);
}

void adv_fireworks_chance(struct game_state *g)
{
	if (g->stage.ticks % PERIOD != 0 || draw(g, ODDS) != 0)
		return;
	struct adv_task *t = adv_task_add(g, &adv_firework_kind, ADV_PRIORITY_EFFECT);
	t->place.x = (int16_t)(LEFT + draw(g, WIDTH));
	t->place.y = (int16_t)(TOP + draw(g, HEIGHT));
	bool small = draw(g, 2);
	adv_sprite_init(g, &t->sprite, small ? SMALL_TILES : BIG_TILES, small ? SMALL_ANIM : BIG_ANIM, 0,
	                ORDER);
	t->sprite.look.priority = PRIORITY;
	t->sprite.look.pin = ADV_PIN_MIDDLE;
}

/* Its art is one quarter. */
static void step(struct game_state *g, const struct game_data *d, struct adv_task *t)
{
	struct adv_sprite *s = &t->sprite;
	if (s->ended) {
		adv_task_remove(g, t);
		return;
	}
	s->look.x = (int16_t)(t->place.x - g->video.scenery.sky.x);
	s->look.y = (int16_t)(t->place.y - g->video.scenery.sky.y);
	adv_sprite_step(g, d, s);
	for (unsigned flips = 0; flips <= (ADV_FLIP_X | ADV_FLIP_Y); flips++) {
		s->look.flags = (uint8_t)flips;
		adv_show(g, s);
	}
}

const struct adv_kind adv_firework_kind = { .name = "firework", .step = step, .heap_size = 84 };

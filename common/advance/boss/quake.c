/* The screen shaking: a wave of four frames that dies away. */
#include "advance/boss/boss.h"

enum { PRIORITY = 0xEFF, FRAMES = 32, DECAY = Q8(0.25) };

struct quake {
	uint8_t age;
};

extern const struct adv_kind adv_quake_kind;

void adv_quake_add(struct game_state *g)
{
	adv_task_add(g, &adv_quake_kind, PRIORITY);
}

static void step(struct game_state *g, const struct game_data *d, struct adv_task *t)
{
	int age = ADV_STATE(struct quake, t)->age++;
	if (age == FRAMES)
		adv_task_remove(g, t);
	else
		g->camera.shake_y =
			(int16_t)q8_to_px(q8_mul((FRAMES - age) * DECAY, adv_sin(d, age * ADV_TURN / 4)));
}

static void drop(struct game_state *g, struct adv_task *t)
{
	(void)t;
	g->camera.shake_y = 0;
}

const struct adv_kind adv_quake_kind = { .name = "quake", .step = step, .drop = drop };

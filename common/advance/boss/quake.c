/* The screen shaking, as a wave or at random, until it has died away or its time is up. */
#include "advance/boss/boss.h"

enum { PRIORITY = 0xEFF, NOISE_RANGE = 512, NOISE_MIDDLE = 255 };

struct quake {
	struct adv_quake is;
	uint16_t age;
};

extern const struct adv_kind adv_quake_kind;

void adv_quake_start(struct game_state *g, struct adv_quake quake)
{
	ADV_STATE(struct quake, adv_task_add(g, &adv_quake_kind, PRIORITY))->is = quake;
}

void adv_quake_add(struct game_state *g)
{
	adv_quake_start(g, (struct adv_quake){
				   .size = Q8(8), .decay = Q8(0.25), .speed = ADV_TURN / 4, .down = true });
}

static void shake(struct game_state *g, const struct adv_quake *quake, int offset)
{
	if (quake->across)
		g->camera.shake_x = (int16_t)offset;
	if (quake->down)
		g->camera.shake_y = (int16_t)offset;
}

static void step(struct game_state *g, const struct game_data *d, struct adv_task *t)
{
	struct quake *quake = ADV_STATE(struct quake, t);
	const struct adv_quake *is = &quake->is;
	int age = quake->age++;
	q8 size = is->size - age * is->decay;
	if (size <= 0 || (is->frames && age == is->frames)) {
		adv_task_remove(g, t);
		return;
	}
	q8 part = is->random ? (q8)((adv_random(g) >> 8) % NOISE_RANGE) - NOISE_MIDDLE
	                     : adv_sin(d, age * is->speed);
	shake(g, is, q8_to_px(q8_mul(size, part)));
}

static void drop(struct game_state *g, struct adv_task *t)
{
	shake(g, &ADV_STATE(struct quake, t)->is, 0);
}

const struct adv_kind adv_quake_kind = { .name = "quake", .step = step, .drop = drop, .heap_size = 24 };

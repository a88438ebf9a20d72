#include "sonic1/stage/motions.h"

#include "sonic1/engine/object.h"
#include "sonic1/engine/palette.h"

/* Each speeds towards its middle. One with a first speed starts there, and the others at rest near 0. */
static const struct {
	uint8_t acceleration, middle;
	int16_t first_speed;
} swings[S1_SWINGS] = {
	[SWING_32] = { 2, 16, 0 },
	[SWING_48] = { 2, 24, 0 },
	[SWING_64] = { 2, 32, 0 },
	[SWING_96] = { 2, 48, 0 },
	[SWING_64_QUICK] = { 4, 32, 0 },
	[SWING_16] = { 8, 8, 0 },
	[SWING_128] = { 8, 64, 0 },
	[SWING_128_SLOW] = { 4, 64, 0 },
	[SWING_CIRCLE_X] = { 2, 80, 0 },
	[SWING_CIRCLE_Y] = { 2, 80, 286 },
	[SWING_SQUARES] = { 2, 32, 180 },
	{ 3, 48, 270 },
	{ 5, 80, 450 },
	{ 7, 112, 630 },
};

void s1_start_motions(struct game_state *g)
{
	for (unsigned i = 0; i < S1_SWINGS; i++) {
		bool moving = swings[i].first_speed;
		unsigned fraction = i == SWING_CIRCLE_Y ? 0xF0 : 0x80;
		g->stage.swings[i] =
			(struct s1_oscillator){ (uint16_t)((moving ? swings[i].middle * 256U : 0) + fraction),
			                        swings[i].first_speed, moving };
	}
}

void s1_run_motions(struct game_state *g)
{
	struct s1_stage *stage = &g->stage;
	if (s1_sonic(g)->phase < SONIC_DYING) {
#pragma GCC unroll 16
		for (unsigned i = 0; i < S1_SWINGS; i++) {
			struct s1_oscillator *o = &stage->swings[i];
			o->speed += o->falling ? -swings[i].acceleration : swings[i].acceleration;
			o->value += o->speed;
			o->falling = o->value >> 8 >= swings[i].middle;
		}
	}
	if (s1_cycle_due(&stage->log_spin, 11))
		stage->log_spin.frame = (stage->log_spin.frame + 7) % 8;
	if (s1_cycle_due(&stage->ring_spin, 7))
		stage->ring_spin.frame = (stage->ring_spin.frame + 1) % 4;
	if (stage->lost_ring_timer)
		stage->lost_ring_spin += stage->lost_ring_timer--;
}

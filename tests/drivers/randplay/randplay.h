/* Seeded random play for `make verify`: where a run starts, and what it presses. */
#ifndef RANDPLAY_H
#define RANDPLAY_H

#include "advance/data/level.h"
#include "io/keys.h"

/* SplitMix64. Stored dumps are found by their input, so any change here makes the cache cold. */
struct dice {
	uint64_t state;
};

static inline uint32_t dice_roll(struct dice *dice)
{
	uint64_t z = dice->state += UINT64_C(0x9E3779B97F4A7C15);
	z = (z ^ z >> 30) * UINT64_C(0xBF58476D1CE4E5B9);
	z = (z ^ z >> 27) * UINT64_C(0x94D049BB133111EB);
	return (uint32_t)(z >> 32);
}

/* Both bounds can come up. */
static inline int dice_between(struct dice *dice, int low, int high)
{
	return low + (int)(dice_roll(dice) % (uint32_t)(high - low + 1));
}

static inline bool dice_percent(struct dice *dice, int chance)
{
	return dice_between(dice, 1, 100) <= chance;
}

/* Sets the start position, and returns the direction in which there is something to meet. */
unsigned place_choose(struct run_setup *setup, const struct adv_level *level, bool boss, struct dice *dice);

enum style { STYLE_SENSIBLE, STYLE_BUSY, STYLE_MASHING, STYLE_OPPOSITE, STYLE_FIGHTING };

/* Fills `frames`. */
void moves_play(uint16_t *frames, size_t count, enum style style, unsigned heading, struct dice *dice);

#endif

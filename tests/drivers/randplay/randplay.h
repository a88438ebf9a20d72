/* Seeded random play for `make verify`: where a run starts, and what it presses. */
#ifndef RANDPLAY_H
#define RANDPLAY_H

#include "advance/data/level.h"
#include "advance/game.h"
#include "base/random.h"
#include "io/keys.h"
#include "scan/cartridge.h"

/* The original's dumps are kept by their input, so any change to what a seed gives makes that cache cold. */
static inline uint32_t dice_roll(struct random *dice)
{
	return (uint32_t)(random_next(dice) >> 32);
}

/* Both bounds can come up. */
static inline int dice_between(struct random *dice, int low, int high)
{
	return low + (int)(dice_roll(dice) % (uint32_t)(high - low + 1));
}

static inline bool dice_percent(struct random *dice, int chance)
{
	return dice_between(dice, 1, 100) <= chance;
}

/* Sets the start position, and returns the direction in which there is something to meet. */
unsigned place_choose(struct run_setup *setup, const struct adv_level *level, bool boss, struct random *dice);

enum style { STYLE_SENSIBLE, STYLE_BUSY, STYLE_MASHING, STYLE_OPPOSITE, STYLE_FIGHTING };

/* Fills `frames`. */
void moves_play(uint32_t *frames, size_t count, enum style style, unsigned heading, struct random *dice);

/* Plays the special stage that the setup names, and cuts the run soon after the return to the act. */
bool special_play(struct keys *run, struct cartridge *c, struct random *dice, struct error *err);

/* Fills in the setup and the frames of a run of Sonic 1. */
bool sonic1_play(struct keys *run, struct cartridge *c, enum style style, struct random *dice,
                 struct error *err);

#endif

/* Seeded random numbers that are the same on every machine (SplitMix64). The game has its own. */
#ifndef BASE_RANDOM_H
#define BASE_RANDOM_H

#include <stdint.h>

struct random {
	uint64_t state;
};

/* Also a hash: every bit of the result depends on every bit of `value`. */
static inline uint64_t random_mix(uint64_t value)
{
	value = (value ^ value >> 30) * 0xBF58476D1CE4E5B9U;
	value = (value ^ value >> 27) * 0x94D049BB133111EBU;
	return value ^ value >> 31;
}

static inline struct random random_seeded(uint64_t seed)
{
	return (struct random){ seed };
}

static inline uint64_t random_next(struct random *random)
{
	random->state += 0x9E3779B97F4A7C15U;
	return random_mix(random->state);
}

/* From 0 to `count` - 1. */
static inline uint32_t random_below(struct random *random, uint32_t count)
{
	return (uint32_t)((random_next(random) >> 32) * count >> 32);
}

#endif

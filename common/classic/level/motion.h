/* What moves in an act's scenery: animated tiles and palette cycles. Much of it is driven by a routine for
 * each zone, which names its data itself, so that is looked up there. A hack may have other code: what is not
 * found, or does not fit, is left out. */
#ifndef CLASSIC_LEVEL_MOTION_H
#define CLASSIC_LEVEL_MOTION_H

#include "classic/level/loader.h"

/* Where the word `offset` bytes into a table leads, or 0 if the table was not found. */
size_t classic_routine(const struct classic_loader *l, unsigned id, size_t offset);
/* Whether it does more than return. */
bool classic_routine_works(const struct classic_loader *l, size_t routine);
/* The address in the ROM that a routine's `lea` with this number, from 0, loads; or 0. */
size_t classic_routine_data(const struct classic_loader *l, size_t routine, unsigned number);

/* Its frames lie back to back from `at`. */
void classic_add_frames(const struct classic_loader *l, struct classic_animation shape, size_t at,
                        uint8_t refreshes);
/* A list of scripts, as Sonic 2 and 3 have them. */
void classic_add_scripts(const struct classic_loader *l, size_t at);

void classic_add_cycle(const struct classic_loader *l, struct classic_cycle cycle);

struct classic_cycle_row {
	uint8_t zone, acts; /* a bit for each act */
	uint8_t data;       /* for classic_routine_data; the cycle's `at` counts from there */
	struct classic_cycle cycle;
};
enum { CLASSIC_ALL_ACTS = 0xFF };

/* CYCLE(zone, acts, data, offset, first colour, colours, steps, stride, refreshes) */
#define CYCLE(zone, acts, data, ...)                                                                         \
	{                                                                                                    \
		zone, acts, data,                                                                            \
		{                                                                                            \
			__VA_ARGS__, false                                                                   \
		}                                                                                            \
	}
#define WATER_CYCLE(zone, acts, data, ...)                                                                   \
	{                                                                                                    \
		zone, acts, data,                                                                            \
		{                                                                                            \
			__VA_ARGS__, true                                                                    \
		}                                                                                            \
	}

/* Adds those rows that are for the level's act and for `zone`. */
void classic_add_cycles(const struct classic_loader *l, size_t routine, unsigned zone,
                        const struct classic_cycle_row *rows, size_t count);

#endif

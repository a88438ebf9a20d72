/* Scrap Brain Zone's own settings. Final Zone is its third act. */
#ifndef SONIC1_ZONE_SCRAP_BRAIN_ZONE_H
#define SONIC1_ZONE_SCRAP_BRAIN_ZONE_H

#include "sonic1/player/solid.h"

enum { TRAP_X = 0x2050, ARENA_X = 0x2450, ARENA_Y = 0x510 };

/* What the last boss is doing. */
enum s1_final_stage {
	FINAL_WAITS,
	FINAL_CRUSHES,
	FINAL_SHOCKS,
	FINAL_FALLS,
	FINAL_RUNS,
	FINAL_BOARDS,
	FINAL_TAKES_OFF,
	FINAL_FLIES
};

/* His list of parts has the plasma's source, and then the four cylinders. */
enum { FINAL_PLASMA, FINAL_CYLINDERS };
enum { TILES_MACHINE = 0x300 };

/* Solid only while it shows its first frame. */
static inline void s1_solid_while_shut(struct game_state *g, const struct game_data *d, struct s1_object *o,
                                       int half_width, int half_height)
{
	if (!o->frame)
		s1_solid(g, d, o, half_width, half_height, half_height + 1);
	else if (o->status & BODY_RIDING)
		s1_end_ride(g, o);
}

#endif

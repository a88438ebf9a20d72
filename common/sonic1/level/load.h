/* Sonic 1's acts. */
#ifndef SONIC1_LEVEL_LOAD_H
#define SONIC1_LEVEL_LOAD_H

#include "classic/level/level.h"

/* In the ROM's order. Scrap Brain 3 is Labyrinth's fourth act, and Final Zone is Scrap Brain's third. */
enum s1_zone_number {
	S1_ZONE_GREEN_HILL,
	S1_ZONE_LABYRINTH,
	S1_ZONE_MARBLE,
	S1_ZONE_STAR_LIGHT,
	S1_ZONE_SPRING_YARD,
	S1_ZONE_SCRAP_BRAIN,
};

enum { S1_ACTS_IN_ZONE = 4, S1_LAYOUT_COLUMNS = 64, S1_LAYOUT_ROWS = 8 };

/* It leaves out the animations and cycles; s1_level_load_animated adds them. */
classic_level_loader s1_level_load;
classic_level_loader s1_level_load_animated;

#endif

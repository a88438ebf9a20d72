/* The game's own numbers for its zones and acts. */
#ifndef SONIC1_STATE_ZONES_H
#define SONIC1_STATE_ZONES_H

/* In the ROM's order. Scrap Brain 3 is Labyrinth's fourth act, and Final Zone is Scrap Brain's third. */
enum s1_zone_number {
	S1_ZONE_GREEN_HILL,
	S1_ZONE_LABYRINTH,
	S1_ZONE_MARBLE,
	S1_ZONE_STAR_LIGHT,
	S1_ZONE_SPRING_YARD,
	S1_ZONE_SCRAP_BRAIN,
	S1_ZONE_ENDING,
	S1_ZONE_COUNT
};

/* A table is needed by some zones, or by these screens. The credits count as the ending's zone. */
enum { S1_FOR_TITLE = S1_ZONE_COUNT, S1_FOR_MAZE, S1_FOR_CONTINUE };

enum { S1_BOSS_ACT = 2, S1_SCRAP_BRAIN_3 = 3, S1_ACTS_IN_ZONE = 4 };

#endif

/* A level's two planes at full size, before they are cut into tiles. */
#ifndef SAMPLE_TERRAIN_H
#define SAMPLE_TERRAIN_H

#include "canvas.h"

/* Earth paints itself; the other solids are drawn with shapes, or not at all. */
enum matter { AIR, EARTH, HARD, LEDGE };

enum { NO_ANGLE = 255 /* odd, so the game keeps the player's own */ };

struct plane {
	struct canvas picture, matter;
	struct canvas angles; /* one for each tile */
};

enum { BACK, FRONT, PLANES };

/* Runs the block, which shapes and draws the planes. */
void terrain_build(struct plane built[PLANES], int width, int height, struct block block);
void terrain_free(struct plane built[PLANES]);

#endif

/* Where a map shows an act's water. The game has one surface for the whole act, and moves it as the player
 * goes on, so on a map it is a flight of steps. */
#ifndef CLASSIC_EXTRACT_TIDE_H
#define CLASSIC_EXTRACT_TIDE_H

#include "classic/extract/extract.h"

/* The answer is the same all along a row of one chunk. */
bool tide_covers(const struct classic_assets *game, const struct classic_level *level, int x, int y);

#endif

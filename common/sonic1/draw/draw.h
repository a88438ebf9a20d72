/* Sonic 1's picture. */
#ifndef SONIC1_DRAW_DRAW_H
#define SONIC1_DRAW_DRAW_H

#include "game/picture.h"

extern const struct game_drawing s1_drawing;

void s1_draw_overlays(struct game_picture *picture, const struct game_data *d, const struct game_state *g,
                      unsigned overlays);

#endif

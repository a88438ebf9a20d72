/* Sonic 1's picture. */
#ifndef SONIC1_DRAW_DRAW_H
#define SONIC1_DRAW_DRAW_H

#include "game/picture.h"

struct classic_terrain;

extern const struct game_drawing s1_drawing;

/* Whether the shape of the block in `cell` covers that pixel of the act. */
bool s1_cell_covers(const struct classic_terrain *t, unsigned cell, int x, int y);

void s1_draw_overlays(struct game_picture *picture, const struct game_data *d, const struct game_state *g,
                      unsigned overlays);

#endif

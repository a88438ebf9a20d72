/* The act's planes and background, as far as a step changes them. */
#ifndef ADVANCE_STAGE_SCENERY_H
#define ADVANCE_STAGE_SCENERY_H

#include "advance/state.h"

/* The picture's share of making the camera, and of each of its updates. */
void adv_scenery_start(struct game_state *g, const struct game_data *d);
void adv_scenery_scroll(struct game_state *g, const struct game_data *d, int x, int y);

/* Plays an animation that loads background colours. Original: CreatePaletteLoaderTask. */
void adv_palette_cycle_create(struct game_state *g, unsigned anim, unsigned variant);

#endif

/* The camera, the backgrounds that follow it, and the planes that it keeps filled. */
#ifndef SONIC1_STAGE_CAMERA_H
#define SONIC1_STAGE_CAMERA_H

#include "sonic1/state/state.h"

/* Puts Sonic and the camera at the act's start, or at the last lamppost. */
void s1_place_camera(struct game_state *g, const struct game_data *d);
void s1_move_camera(struct game_state *g, const struct game_data *d);

void s1_fill_planes(struct game_state *g, const struct game_data *d);
void s1_fill_foreground(struct game_state *g, const struct game_data *d);
/* During a vertical blank: draws the blocks that the last move brought into view. */
void s1_fill_plane_edges(struct game_state *g, const struct game_data *d);

/* The title has only the background, and its mountains repeat with the plane. */
void s1_fill_title_background(struct game_state *g, const struct game_data *d);
void s1_fill_title_edges(struct game_state *g, const struct game_data *d);

#endif

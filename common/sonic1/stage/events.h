/* What the zones' events are made of. */
#ifndef SONIC1_STAGE_EVENTS_H
#define SONIC1_STAGE_EVENTS_H

#include "sonic1/engine/zone.h"

/* From each x of the camera on, the lowest that it may go. A list ends with a bottom of 0. */
struct s1_bottom {
	uint16_t x, bottom;
};

static inline bool s1_camera_past(const struct game_state *g, int x)
{
	return (uint16_t)g->stage.camera.view.x >= x;
}

static inline bool s1_camera_below(const struct game_state *g, int y)
{
	return (uint16_t)g->stage.camera.view.y >= y;
}

/* The camera can no longer go back. */
static inline void s1_close_way_back(struct game_state *g)
{
	g->stage.camera.bounds.left = g->stage.camera.view.x;
}

void s1_follow_bottoms(struct game_state *g, const struct s1_bottom *bottoms);
/* Starts the music, locks the arena and goes on to the next event, even if no slot is free for the boss. */
void s1_start_boss(struct game_state *g, const struct game_data *d, enum s1_kind kind, int x, int y);

#endif

/* What a seesaw's own ball and the boss's bombs have in common. Their home is the seesaw, which is their
 * parent. */
#ifndef SONIC1_ZONE_STAR_LIGHT_SEESAW_H
#define SONIC1_ZONE_STAR_LIGHT_SEESAW_H

#include "sonic1/player/solid.h"

/* A seesaw's frame, and what its `tilt` or that of a ball asks for. */
enum s1_tilt { TILT_RIGHT, TILT_LEVEL, TILT_LEFT };

/* The speeds at which a ball is flung: as the seesaw levels, as it tips over, and after a hard landing. */
struct s1_flings {
	int16_t speeds[3][2];
	int16_t hard_landing;
};

/* Keeps it on its end of the seesaw, or flings it and gives true. */
bool s1_ball_is_flung(struct game_state *g, struct s1_object *o, const struct s1_flings *flings);
bool s1_ball_is_down(struct game_state *g, const struct s1_object *o);
/* True when it has come down. */
bool s1_ball_fly(struct game_state *g, struct s1_object *o);
/* Stops it and tips the seesaw. True if that has thrown Sonic. */
bool s1_ball_land(struct game_state *g, struct s1_object *o, enum s1_tilt tilt);

#endif

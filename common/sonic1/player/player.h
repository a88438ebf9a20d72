/* What the rest of the game does to Sonic. */
#ifndef SONIC1_PLAYER_PLAYER_H
#define SONIC1_PLAYER_PLAYER_H

#include "sonic1/engine/object.h"

enum { S1_USUAL_LOOK = 96, S1_POWER_UP_FRAMES = 20 * 60 };

void s1_sonic_land(struct game_state *g);
void s1_sonic_hurt(struct game_state *g, const struct s1_object *cause);
/* `cause` may be NULL. */
void s1_sonic_kill(struct game_state *g, const struct s1_object *cause);
/* Takes the controller away and holds right for him. */
void s1_sonic_run_off(struct game_state *g);

/* The parts of his own frame. */
void s1_sonic_move(struct game_state *g, const struct game_data *d);
void s1_sonic_fall_hurt(struct game_state *g, const struct game_data *d);
void s1_sonic_roll(struct game_state *g);
void s1_sonic_animate(struct game_state *g, const struct game_data *d);
void s1_sonic_touch(struct game_state *g, const struct game_data *d);

struct s1_box {
	int left, top, right, bottom; /* the last two are inside it */
};

struct s1_box s1_sonic_hitbox(const struct s1_object *sonic);
struct s1_box s1_object_hitbox(const struct game_data *d, const struct s1_object *o);

#endif

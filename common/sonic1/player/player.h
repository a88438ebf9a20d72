/* What the rest of the game does to Sonic. */
#ifndef SONIC1_PLAYER_PLAYER_H
#define SONIC1_PLAYER_PLAYER_H

#include "sonic1/engine/ground.h"
#include "sonic1/engine/zone.h"

enum { S1_USUAL_LOOK = 96, S1_POWER_UP_FRAMES = 20 * 60, S1_LOW_AIR = 12 };

void s1_sonic_land(struct game_state *g);
void s1_sonic_hurt(struct game_state *g, const struct s1_object *cause);
/* `cause` may be NULL. */
void s1_sonic_kill(struct game_state *g, const struct s1_object *cause);
/* Takes the controller away and holds right for him. */
void s1_sonic_run_off(struct game_state *g);
/* Gives him the size and look of a ball where he is. */
void s1_sonic_make_ball(struct s1_object *sonic);
void s1_sonic_uncurl(struct s1_object *sonic, enum s1_sonic_anim anim);
/* An object takes him in as a ball. `hold` is what he may not do there. */
void s1_sonic_seize(struct game_state *g, struct s1_object *holder, unsigned hold);
/* Fills his lungs, and ends the drowning music. */
void s1_sonic_breathe(struct game_state *g, const struct game_data *d);

/* The parts of his own frame. */
void s1_sonic_move(struct game_state *g, const struct game_data *d);
void s1_sonic_fall_hurt(struct game_state *g, const struct game_data *d);
void s1_sonic_roll(struct game_state *g);
void s1_sonic_meet_water(struct game_state *g, const struct game_data *d);
void s1_sonic_animate(struct game_state *g, const struct game_data *d);
void s1_sonic_touch(struct game_state *g, const struct game_data *d);

struct s1_box {
	int left, top, right, bottom; /* the last two are inside it */
};

struct s1_box s1_sonic_hitbox(const struct s1_object *sonic);
struct s1_box s1_object_hitbox(const struct game_data *d, const struct s1_object *o);

#endif

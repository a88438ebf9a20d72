/* Objects that Sonic can stand on or push against. */
#ifndef SONIC1_PLAYER_SOLID_H
#define SONIC1_PLAYER_SOLID_H

#include "sonic1/player/player.h"

/* A platform's phases. Landing on one and leaving it move it between them. */
enum { PLATFORM_EMPTY = 1, PLATFORM_RIDDEN = 2 };

enum s1_contact { CONTACT_NONE, CONTACT_SIDE, CONTACT_TOP_OR_BOTTOM };

/* How far Sonic is from the left end of a span about the object, or -1 if he is outside it. */
static inline int s1_along(struct game_state *g, const struct s1_object *o, int left, int width)
{
	int along = (int16_t)(s1_sonic(g)->x - o->x + left);
	return along >= 0 && along < width ? along : -1;
}

/* Lands him on a platform whose surface is at `top`, if he is falling on to it. */
void s1_catch_at(struct game_state *g, struct s1_object *o, int top);
void s1_catch(struct game_state *g, struct s1_object *o, int half_width, int top);
/* Makes it what he stands on, in place of any other. */
void s1_mount(struct game_state *g, struct s1_object *o);
/* As s1_along, for the object that he stands on. If he has left it, it is PLATFORM_EMPTY again. */
int s1_keep_rider(struct game_state *g, struct s1_object *o, int left, int width);
void s1_carry(struct game_state *g, int top, int moved_x);

/* A box, solid from every side. `action` is 1 while he stands on it, `top` pixels above its middle. */
enum s1_contact s1_solid(struct game_state *g, const struct game_data *d, struct s1_object *o, int half_width,
                         int half_height, int top);

/* For the kinds that have a solidity of their own. */
struct s1_overlap {
	int x, y; /* how far he is in from the nearer side: negative from the right or from below */
	int from_top;
};
bool s1_overlaps(struct game_state *g, const struct s1_object *o, int half_width, int half_height, int drop,
                 struct s1_overlap *overlap);
/* Stops him at its side, if he is moving into it, and sets or ends the push. */
void s1_block(struct game_state *g, struct s1_object *o, int overlap_x);
void s1_end_push(struct game_state *g, struct s1_object *o);
/* He is no longer touching it. */
void s1_let_go(struct game_state *g, struct s1_object *o);

#endif

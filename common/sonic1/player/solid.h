/* Objects that Sonic can stand on or push against. */
#ifndef SONIC1_PLAYER_SOLID_H
#define SONIC1_PLAYER_SOLID_H

#include "sonic1/player/player.h"

/* A platform's phases. Landing on one and leaving it move it between them. */
enum { PLATFORM_EMPTY = 1, PLATFORM_RIDDEN = 2 };

enum s1_contact { CONTACT_NONE, CONTACT_SIDE, CONTACT_TOP_OR_BOTTOM };

enum {
	S1_PLATFORM_TOP = 8,  /* above its middle; he stands a pixel higher */
	S1_SOLID_MARGIN = 11, /* what a solid object adds to its half width for his own */
	S1_FOOT_DROP = 4,
};

static inline bool s1_sonic_is_untouchable(const struct game_state *g)
{
	return g->stage.hold & HOLD_NO_TOUCH || g->objects[SLOT_SONIC].phase >= SONIC_DYING;
}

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

/* The height of a sloping platform at `along`, from a table with a byte for each two pixels. */
static inline int s1_slope_top(const struct game_data *d, const struct s1_object *o, enum s1_asset heights,
                               int half_width, int along)
{
	return o->y - s1_byte(d, heights, o->render & BODY_FLIP_X ? half_width - 1 - along / 2 : along / 2);
}

void s1_carry_on_slope(struct game_state *g, int top);

/* Before a plain platform moves: catches him, or sees whether he has left. True if it has to carry him. */
bool s1_begin_platform(struct game_state *g, struct s1_object *o, int half_width);

/* After it has moved. */
static inline void s1_carry_on_platform(struct game_state *g, const struct s1_object *o, int from_x)
{
	s1_carry(g, o->y - S1_PLATFORM_TOP - 1, o->x - from_x);
}

/* He no longer stands on it. */
void s1_end_ride(struct game_state *g, struct s1_object *o);
void s1_throw_off(struct game_state *g, struct s1_object *o, int vy);

/* A box, solid from every side. `action` is 1 while he stands on it, `top` pixels above its middle. */
struct s1_solid_box {
	int half_width, half_height, top;
	int moved_x; /* in this frame */
	bool even_unseen;
};

enum s1_contact s1_solid_box(struct game_state *g, const struct game_data *d, struct s1_object *o,
                             struct s1_solid_box box);

static inline enum s1_contact s1_solid(struct game_state *g, const struct game_data *d, struct s1_object *o,
                                       int half_width, int half_height, int top)
{
	return s1_solid_box(g, d, o, (struct s1_solid_box){ half_width, half_height, top, 0, false });
}

/* A box of the object's own size. */
static inline enum s1_contact s1_solid_block(struct game_state *g, const struct game_data *d,
                                             struct s1_object *o, int from_x)
{
	return s1_solid_box(g, d, o,
	                    (struct s1_solid_box){ o->half_width + S1_SOLID_MARGIN, o->y_radius,
	                                           o->y_radius + 1, o->x - from_x, false });
}

/* For the kinds that have a solidity of their own. */
struct s1_overlap {
	int x, y; /* how far he is in from the nearer side: negative from the right or from below */
	int from_top;
};
bool s1_overlaps(struct game_state *g, const struct s1_object *o, int half_width, int half_height, int drop,
                 struct s1_overlap *overlap);
/* Puts him out of it by the shorter way. `overlap` is NULL if they do not touch. */
enum s1_contact s1_meet(struct game_state *g, const struct game_data *d, struct s1_object *o,
                        const struct s1_overlap *overlap);
/* Stops him at its side, if he is moving into it, and sets or ends the push. */
void s1_block(struct game_state *g, struct s1_object *o, int overlap_x);
void s1_end_push(struct game_state *g, struct s1_object *o);
/* He is no longer touching it. */
void s1_let_go(struct game_state *g, struct s1_object *o);

#endif

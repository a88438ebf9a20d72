/* The way that a known run takes. It guides the search where a distance from the goal would mislead, and the
 * rest of its input can be joined to a run that has got to the same point sooner. */
#ifndef ROUTE_TRACK_H
#define ROUTE_TRACK_H

#include "route/play.h"

/* Where the run is after so many frames. */
struct route_point {
	int16_t x, y;
	uint8_t side, mark; /* as in a verdict; the mark is the last that was not 0 */
	bool fighting;
	uint32_t niche;
	uint32_t post; /* the last that it has passed */
};

/* Posts stand along the way, some pixels apart however fast the run is. */
struct route_post {
	uint32_t frame;
	int32_t left; /* pixels to the last */
	int16_t x, y; /* these four are its point's, kept here so that a look along the posts stays in the
	                 cache */
	uint8_t side, mark;
};

struct route_track {
	struct keys run;
	struct route_point *point; /* one more than the run has frames */
	struct route_post *post;
	size_t post_count;
	uint32_t *by_place, *by_niche; /* the last frame with a hash */
	size_t table_size;
};

/* How another run stands along a track. */
struct route_bearing {
	int16_t x, y;
	uint32_t post;
	uint8_t mark;
};

/* Plays `run` from `start`. Free the track after a failure too. */
bool route_track_make(struct route_track *track, struct route_search *search, const struct game_state *start,
                      const struct keys *run, struct error *err);
void route_track_free(struct route_track *track);

/* Moves a bearing on to where a stride has led. Gives the pixels left along the track, less what that
 * stride's speed will cover in `foresight` frames. */
int32_t route_track_follow(const struct route_track *track, struct route_bearing *at,
                           const struct game_progress *now, const struct route_verdict *verdict,
                           int foresight);

/* The same move of a bearing, for a run that should be just as the track's was at `frame`. Gives how far off
 * it is, in place and in speed. */
int32_t route_track_shadow(const struct route_track *track, struct route_bearing *at,
                           const struct game_progress *now, size_t frame);

/* -1 or 1: the way along x in which the track leads on. */
int route_track_onward(const struct route_track *track, const struct route_bearing *bearing);
/* The frame at which the run was nearest to a bearing. */
size_t route_track_frame(const struct route_track *track, const struct route_bearing *bearing);

/* The frame at which the run was placed and moving much as `g` is, or 0. */
size_t route_track_match(const struct route_track *track, const struct route_search *search,
                         const struct game_state *g);
/* Whether `g` beats the best run by playing the track's input from `frame` on. */
bool route_track_rejoins(const struct route_track *track, struct route_search *search,
                         const struct game_state *g, size_t frame);

#endif

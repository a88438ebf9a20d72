/* What all parts of a search share, and how each of them plays and weighs a move. */
#ifndef ROUTE_PLAY_H
#define ROUTE_PLAY_H

#include "route/route.h"

struct route_search {
	const struct game_rules *rules;
	const struct game_search *guide;
	const struct game_data *data;
	const struct route_options *options;
	unsigned buttons; /* all that the console has */
	struct route_judge *judge;
	size_t memory; /* bytes that are left beside the judge */

	struct keys *fixed;       /* the frames that stay as they are; all others here follow on from them */
	struct game_state *start; /* after those */
	struct game_state *spare; /* for the calling thread */
	struct keys best;         /* the best run yet */
	struct keys furthest;     /* until there is one, the run that came nearest in the last pass */
	bool is_near_end; /* that run has come to a boss, or to the goal in a way that leads nowhere */
	size_t fullest;   /* the most states that any beam has held */
	struct route_progress progress;
	bool stopped;
};

/* How one pass weighs a state. */
struct route_weights {
	struct route_taste taste;
	int fields;   /* in 16ths of a pixel, for each unit that a condition or the prize lacks */
	bool is_wary; /* a verdict's risk counts */
};

struct route_weights route_draw_weights(struct random *random);
struct route_verdict route_assess(const struct route_search *search, const struct route_weights *weights,
                                  const struct game_state *g);
int route_onward(const struct route_search *search, const struct game_state *g);
struct route_stride route_move(const struct route_search *search, const struct game_state *g, int onward,
                               unsigned number, struct random *random);

/* Plays up to `count` frames, and stops at one that settles the run. `played` is how many it took. A run
 * that can no longer beat the best is lost. */
struct route_standing route_play(const struct route_search *search, struct game_state *g,
                                 const uint32_t *frames, size_t count, size_t *played);

/* Puts `g` where the first `count` frames of `run` lead from the start. */
void route_replay(struct route_search *search, struct game_state *g, const struct keys *run, size_t count);

/* Makes `run` the best if it arrives, is better, and leads on to the next act. */
bool route_offer(struct route_search *search, const struct keys *run, struct error *err);

/* False once the budget is spent or the caller has had enough. */
bool route_goes_on(struct route_search *search);

/* Appends `count` frames to `run`. */
bool route_append(struct keys *run, const uint32_t *frames, size_t count, struct error *err);
/* Appends those of `other` from `first` up to `end`. */
static inline bool route_append_part(struct keys *run, const struct keys *other, size_t first, size_t end,
                                     struct error *err)
{
	return first >= end || route_append(run, other->frames + first, end - first, err);
}

static inline struct game_state *route_state_at(const struct route_search *search, uint8_t *states,
                                                size_t index)
{
	return (struct game_state *)(states + index * search->rules->state_size);
}

#endif

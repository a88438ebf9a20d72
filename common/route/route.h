/* Searches for the fastest input that reaches a goal. docs/route-search.md has the method. */
#ifndef ROUTE_ROUTE_H
#define ROUTE_ROUTE_H

#include "io/keys.h"

enum { ROUTE_NO_TIME = INT32_MAX };

struct route_progress {
	uint64_t steps;
	int32_t best;         /* the act's clock on arrival, or ROUTE_NO_TIME */
	unsigned acts_before; /* that the input plays through first; they stay as they are */
};

struct route_options {
	struct route_goal goal;
	bool by_hand; /* only what a hand can press */
	uint32_t seed;
	uint64_t max_steps;
	size_t max_memory; /* bytes */
	unsigned threads;
	/* Asked often, from the calling thread; false ends the search. */
	bool (*goes_on)(void *context, struct route_progress progress);
	void *context;
};

/* Plays `run`, and tells how it does. The goal is in the last act that it plays. */
bool route_time(const struct game *game, const struct game_data *data, const struct route_goal *goal,
                const struct keys *run, struct route_progress *result, struct error *err);

/* If `run` stops short of the goal, continues it; if it gets there, looks for a faster one. `run` changes
 * only for the better. Finding nothing is no failure: `result->best` says so. */
bool route_search(const struct game *game, const struct game_data *data, const struct route_options *options,
                  struct keys *run, struct route_progress *result, struct error *err);

#endif

/* Searches for the fastest input that reaches a goal. docs/route-search.md has the method. */
#ifndef ROUTE_ROUTE_H
#define ROUTE_ROUTE_H

#include "io/keys.h"
#include "route/aim.h"

struct route_progress {
	uint64_t steps;
	struct route_score best;
	unsigned acts_before; /* that the input plays through first; they stay as they are */
	uint32_t rounds;      /* of the search that are done, those before a checkpoint included */
};

struct route_options {
	struct route_aim aim;
	bool by_hand; /* only what a hand can press */
	uint32_t seed;
	uint64_t max_steps;
	size_t max_memory; /* bytes */
	unsigned threads;

	/* The stretch of a run to improve, in frames from 1. A 0 leaves that end open. */
	size_t first, last;
	/* Other runs with the same start. Whatever they gain is joined to the run before the search. */
	const struct keys *others;
	size_t other_count;
	/* A run through the same act, from any start and with anyone, whose way to take; or NULL. */
	const struct keys *model;

	/* What an earlier search of the same run gave to `save`; or NULL and 0. */
	const struct keys *saved;
	uint32_t saved_rounds;
	/* Gets the best run, or else the one that got furthest, after each round. It may be NULL. */
	bool (*save)(void *context, const struct keys *run, struct route_progress progress,
	             struct error *err);
	/* Asked often, from the calling thread; false ends the search. */
	bool (*goes_on)(void *context, struct route_progress progress);
	void *context;
};

/* Plays `run`, and tells how it does. The goal is in the last act that it plays. */
bool route_time(const struct game *game, const struct game_data *data, const struct route_options *options,
                const struct keys *run, struct route_progress *result, struct error *err);

/* If `run` stops short of the goal, continues it; if it gets there, looks for a better one. `run` changes
 * only for the better. Finding nothing is no failure: `result->best` says so. */
bool route_search(const struct game *game, const struct game_data *data, const struct route_options *options,
                  struct keys *run, struct route_progress *result, struct error *err);

#endif

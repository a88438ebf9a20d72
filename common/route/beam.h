/* One pass of the search: a beam of states, all at the same frame, carried forward a stride at a time. */
#ifndef ROUTE_BEAM_H
#define ROUTE_BEAM_H

#include "route/route.h"
#include "route/status.h"

/* What all passes share. */
struct route_search {
	const struct game_rules *rules;
	const struct game_search *guide;
	const struct game_data *data;
	const struct route_options *options;
	unsigned buttons; /* all that the console has */
	struct route_judge *judge;
	struct game_state *start;
	struct keys best; /* the frames after `start` of the fastest run yet */
	struct route_progress progress;
	bool stopped;
};

/* The widest beam that fits a number of bytes. */
size_t route_widest_beam(size_t memory, size_t state_size);

/* Replaces `best` if it finds a faster run. The run in `best` always stays in the beam. */
bool route_beam_pass(struct route_search *search, size_t width, const struct route_taste *taste,
                     uint64_t seed, struct error *err);

#endif

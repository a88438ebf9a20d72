/* One pass of the search: a beam of states, all at the same frame, carried forward a stride at a time. */
#ifndef ROUTE_BEAM_H
#define ROUTE_BEAM_H

#include "route/track.h"

enum { ROUTE_NARROWEST = 24 };

struct route_pass {
	size_t width;
	uint64_t seed;
	struct route_weights weights;
	bool spreads; /* a part of the beam is kept for those who lag, in case the leaders are doomed */

	/* The beam sets out after so many frames of this run. */
	const struct keys *lead;
	size_t lead_count;

	const struct route_track *track; /* or NULL */
	bool follows;                    /* the track stands in for the game's guess at the way */
	bool keeps;                      /* the lead is the track's own run, and that stays in the beam */
	bool rejoins;                    /* the track's input is tried from wherever a state matches it */
	size_t rejoin_from; /* if not 0, only from this frame of it on, and the pass ends once it has */
	bool shadows; /* from there on, the beam tries to keep in step with that run, and not to beat it */
};

/* The widest beam that fits a number of bytes. */
size_t route_widest_beam(size_t memory, size_t state_size);

/* Offers the search each better run that it finds. */
bool route_beam_pass(struct route_search *search, const struct route_pass *pass, struct error *err);

#endif

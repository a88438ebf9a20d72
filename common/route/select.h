/* Chooses which states stay in the beam: the most promising, but no two that are much alike. */
#ifndef ROUTE_SELECT_H
#define ROUTE_SELECT_H

#include "route/track.h"

/* A state that could join the beam, as the way to make it. */
struct route_choice {
	uint32_t from; /* a state of the beam, or with `is_dash` a waiting spin dash */
	struct route_stride stride;
	struct route_verdict verdict;
	struct route_bearing bearing;
	struct route_score score;
	uint8_t status; /* enum route_status */
	uint8_t frames; /* played until the status was settled */
	bool is_dash;
	bool is_kept; /* on a run that is kept: chosen first, whatever its worth */
};

struct route_selector {
	int staleness; /* as in a taste; the caller sets this and the next */
	bool spreads;
	uint16_t *first_layer; /* by place: when anyone was first there, plus one */
	uint32_t *taken;       /* a set of hashes */
	size_t taken_size;
	uint64_t *order;
	struct route_choice *chosen;
	int32_t lowest_cost;
	uint32_t last_gain; /* the last layer that lowered it */
};

bool route_selector_make(struct route_selector *selector, size_t most_choices);
void route_selector_free(struct route_selector *selector);

/* Moves up to `width` of the choices to the front, the best first, and returns how many. */
size_t route_select(struct route_selector *selector, struct route_choice *choice, size_t count, size_t width,
                    uint32_t layer);

#endif

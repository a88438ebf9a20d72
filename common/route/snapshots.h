/* The states at some entries of a trail. Any other is made by playing on from the nearest one before it, so
 * a search may know far more states than fit in memory. */
#ifndef ROUTE_SNAPSHOTS_H
#define ROUTE_SNAPSHOTS_H

#include "route/play.h"
#include "route/trail.h"

struct route_snapshots {
	const struct route_search *search;
	const struct route_trail *trail;
	uint8_t *states;
	uint32_t *slot_of; /* by entry: one more than its slot, or 0 */
	struct route_slot {
		uint32_t entry;
		bool is_ready, was_used;
		bool is_held; /* by a recall under way */
	} * slot;
	size_t slot_count, hand;
};

/* How to get to one entry's state. A long way leaves a snapshot at its middle too. */
struct route_recall {
	uint32_t entry, strides;
	uint32_t from, middle, to; /* one more than the slots that it reads and fills, or 0 */
};

/* Free them after a failure too. There must be more than three slots for each recall of a batch. */
bool route_snapshots_make(struct route_snapshots *s, const struct route_search *search,
                          const struct route_trail *trail, size_t slot_count);
void route_snapshots_free(struct route_snapshots *s);

/* Plan the recalls of a batch on one thread, do each once on any, and then end each. A recall leaves its
 * state in `g`; `path` is room for as many entries as it has strides. */
struct route_recall route_recall_plan(struct route_snapshots *s, uint32_t entry);
void route_recall_do(const struct route_snapshots *s, const struct route_recall *recall, uint32_t *path,
                     struct game_state *g);
void route_recall_end(struct route_snapshots *s, const struct route_recall *recall);

#endif

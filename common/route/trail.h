/* The inputs of many runs as a tree: each entry is one stride further than its parent. */
#ifndef ROUTE_TRAIL_H
#define ROUTE_TRAIL_H

#include "game/search.h"
#include "io/keys.h"

enum { ROUTE_ROOT }; /* the entry from which all runs start */

struct route_step {
	uint32_t parent;
	struct route_stride stride;
};

struct route_trail {
	struct route_step *step;
	size_t count, room;
};

/* Free it after a failure too. */
bool route_trail_make(struct route_trail *trail, size_t room);
void route_trail_free(struct route_trail *trail);

/* Gives the last of the new entries. The caller sees to it that there is room. */
uint32_t route_trail_extend(struct route_trail *trail, uint32_t from, const struct route_stride *strides,
                            size_t count);

/* Appends the frames that lead from the root to `end`. */
bool route_trail_read(const struct route_trail *trail, uint32_t end, struct keys *run, struct error *err);

#endif

/* The parts of a run: the acts before its last, the wait for that act's clock, and the way to the goal. */
#ifndef ROUTE_PARTS_H
#define ROUTE_PARTS_H

#include "route/play.h"

struct route_parts {
	unsigned level, acts_before; /* of the last act in which it presses a button or lets the clock run */
	size_t before;               /* the frames before the first that a search may change */
	size_t end;                  /* the frames up to the goal, or all of them */
	struct route_score score;
	bool is_whole; /* it gets to the goal or to the act's end, whether or not it meets the conditions */
};

/* `first` is the first frame that may change, or 0. `g` is scratch, and is left after frame `end`. */
bool route_find_parts(struct route_parts *parts, const struct game_rules *rules, const struct game_data *data,
                      const struct route_aim *aim, const struct keys *run, size_t first, struct game_state *g,
                      struct error *err);

#endif

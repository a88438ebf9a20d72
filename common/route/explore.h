/* Finds a way through an act that is a maze. It remembers every place that it has come to, and plays at
 * random from the most promising and from the least tried. What it finds is slow, and a beam shortens it. */
#ifndef ROUTE_EXPLORE_H
#define ROUTE_EXPLORE_H

#include "route/play.h"

struct route_explorer;

/* It takes at most so many bytes. NULL, with the cause, on failure. */
struct route_explorer *route_explorer_new(struct route_search *search, size_t memory, uint64_t seed,
                                          struct error *err);
void route_explorer_free(struct route_explorer *e); /* or NULL */

/* Adds the places along a run. */
void route_explorer_learn(struct route_explorer *e, const struct keys *run);

/* Goes on for about so many steps, or until it has come to the goal or to a fight, which is work for a beam.
 * It sets the search's `furthest` and `is_near_end`. */
bool route_explore(struct route_explorer *e, uint64_t steps, struct error *err);

/* Whether it has no room to go on. */
bool route_explorer_is_full(const struct route_explorer *e);

#endif

/* The order of a search's work: find any way, then shorten it with ever wider beams. */
#ifndef ROUTE_ROUNDS_H
#define ROUTE_ROUNDS_H

#include "route/track.h"

/* Works until the search is stopped. `model` is a way to take, or NULL. If `stretch_end` is not 0, the best
 * run is changed only up to that frame of it, and after that as far as it takes to rejoin it. */
bool route_run_rounds(struct route_search *search, const struct route_track *model, size_t stretch_end,
                      struct error *err);

#endif

/* Joins the faster parts of runs that were improved apart. */
#ifndef ROUTE_MERGE_H
#define ROUTE_MERGE_H

#include "route/play.h"

/* Joins to the best run whatever `other`, which also arrives, gains on it before or after some point. */
bool route_merge(struct route_search *search, const struct keys *other, struct error *err);

#endif

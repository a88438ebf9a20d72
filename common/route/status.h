/* Whether a run has reached its goal. */
#ifndef ROUTE_STATUS_H
#define ROUTE_STATUS_H

#include <stdlib.h>

#include "game/search.h"

enum { ROUTE_PLACE_REACH = 16 }; /* pixels */

enum route_status { ROUTE_UNDER_WAY, ROUTE_ARRIVED, ROUTE_LOST };

static inline enum route_status route_status(const struct route_goal *goal, const struct game_progress *now)
{
	if (now->dead || now->ended)
		return ROUTE_LOST;
	bool there = goal->is_place ? abs(now->x - goal->x) <= ROUTE_PLACE_REACH &&
	                                      abs(now->y - goal->y) <= ROUTE_PLACE_REACH
	                            : now->cleared;
	if (there && now->rings >= goal->rings)
		return ROUTE_ARRIVED;
	return now->cleared ? ROUTE_LOST : ROUTE_UNDER_WAY;
}

#endif

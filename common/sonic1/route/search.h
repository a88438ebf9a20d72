/* What guides the route search through Sonic 1. */
#ifndef SONIC1_ROUTE_SEARCH_H
#define SONIC1_ROUTE_SEARCH_H

#include "game/search.h"

extern const struct game_search s1_search;

#endif

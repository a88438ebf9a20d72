/* What the route search makes of a state of Sonic 1, as struct game_search has it. */
#ifndef SONIC1_ROUTE_JUDGE_H
#define SONIC1_ROUTE_JUDGE_H

#include "game/search.h"

size_t s1_route_judge_size(const struct game_data *data, unsigned level);
struct route_judge *s1_route_judge_new(const struct game_data *data, unsigned level,
                                       const struct route_goal *goal, struct error *err);
void s1_route_judge_free(struct route_judge *judge);

struct route_verdict s1_route_assess(const struct route_judge *judge, const struct route_taste *taste,
                                     const struct game_state *g);
int s1_route_onward(const struct route_judge *judge, const struct game_state *g);

#endif

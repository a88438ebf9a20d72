/* What the route search makes of a state of Sonic Advance, as struct game_search has it. */
#ifndef ADVANCE_ROUTE_JUDGE_H
#define ADVANCE_ROUTE_JUDGE_H

#include "game/search.h"

size_t adv_route_judge_size(const struct game_data *data, unsigned level);
struct route_judge *adv_route_judge_new(const struct game_data *data, unsigned level,
                                        const struct route_goal *goal, struct error *err);
void adv_route_judge_free(struct route_judge *judge);

struct route_verdict adv_route_assess(const struct route_judge *judge, const struct route_taste *taste,
                                      const struct game_state *g);
int adv_route_onward(const struct route_judge *judge, const struct game_state *g);

#endif

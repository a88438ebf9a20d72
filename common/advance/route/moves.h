/* The inputs that the route search tries in Sonic Advance, as struct game_search has them. */
#ifndef ADVANCE_ROUTE_MOVES_H
#define ADVANCE_ROUTE_MOVES_H

#include "game/search.h"

struct route_stride adv_route_move(const struct game_state *g, int onward, unsigned number, bool by_hand,
                                   struct random *random);

/* Stop, turn, crouch, rev, let go. */
bool adv_route_can_dash(const struct game_state *g);
size_t adv_route_dash(struct game_state *g, const struct game_data *d, int way, bool by_hand,
                      struct random *random, struct route_stride strides[ROUTE_LONGEST_DASH],
                      uint64_t *steps);

#endif

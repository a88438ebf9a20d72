/* Large things that few frames have. A set of bits elsewhere in the state says which entries of a pool are in
 * use. The others are never read, so a snapshot leaves out a pool that has none. */
#ifndef ADVANCE_STATE_POOLS_H
#define ADVANCE_STATE_POOLS_H

#include "advance/state/effects.h"
#include "advance/state/lost_rings.h"
#include "advance/state/wamu.h"
#include "advance/state/water.h"

struct adv_pools {
	struct adv_lost_ring lost_ring[ADV_MAX_LOST_RINGS]; /* by items.lost_rings */
	struct adv_heart heart[ADV_MAX_HEARTS];             /* by effects.hearts */
	struct adv_wamu_body wamu[ADV_MAX_WAMUS];           /* by objects.wamus */
	struct adv_water_colours water;                     /* by water.has_colours */
};

/* The first entry that is not in use. In a full pool that is its size. */
static inline int adv_first_free(uint64_t in_use)
{
	return __builtin_ctzll(~in_use);
}

#endif

/* Sonic 2's acts, as one player has them. */
#ifndef SONIC2_LEVEL_LOAD_H
#define SONIC2_LEVEL_LOAD_H

#include "classic/level/loader.h"

/* The ROM's numbers. Metropolis 3 has one of its own, and the gaps are zones that were dropped. */
enum s2_zone_number {
	S2_ZONE_EMERALD_HILL = 0,
	S2_ZONE_METROPOLIS = 4,
	S2_ZONE_METROPOLIS_3,
	S2_ZONE_WING_FORTRESS,
	S2_ZONE_HILL_TOP,
	S2_ZONE_OIL_OCEAN = 10,
	S2_ZONE_MYSTIC_CAVE,
	S2_ZONE_CASINO_NIGHT,
	S2_ZONE_CHEMICAL_PLANT,
	S2_ZONE_DEATH_EGG,
	S2_ZONE_AQUATIC_RUIN,
	S2_ZONE_SKY_CHASE,
};

classic_level_loader s2_level_load;

/* The last step of loading: animated tiles and palette cycles. */
void s2_level_add_motion(const struct classic_loader *l);

#endif

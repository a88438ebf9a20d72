/* Each kind's function and each zone's settings, by their numbers. */
#include "sonic1/engine/zone.h"

s1_behaviour *const s1_behaviours[256] = {
#define KIND(name, number, function) [number] = s1_run_##function,
#include "sonic1/state/kinds.def"
#undef KIND
};

extern const struct s1_zone s1_green_hill, s1_labyrinth, s1_marble, s1_star_light, s1_spring_yard,
	s1_scrap_brain, s1_ending;

const struct s1_zone *const s1_zones[S1_ZONE_COUNT] = {
	[S1_ZONE_GREEN_HILL] = &s1_green_hill,   [S1_ZONE_LABYRINTH] = &s1_labyrinth,
	[S1_ZONE_MARBLE] = &s1_marble,           [S1_ZONE_STAR_LIGHT] = &s1_star_light,
	[S1_ZONE_SPRING_YARD] = &s1_spring_yard, [S1_ZONE_SCRAP_BRAIN] = &s1_scrap_brain,
	[S1_ZONE_ENDING] = &s1_ending,
};

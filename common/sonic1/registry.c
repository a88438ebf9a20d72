/* Each kind's function and each zone's settings, by their numbers. */
#include "sonic1/engine/zone.h"

/* The game has a routine for these numbers too, which shows nothing and never frees the slot. */
static void stay(struct game_state *g, const struct game_data *d, struct s1_object *o)
{
	(void)g;
	(void)d;
	(void)o;
}

s1_behaviour *const s1_behaviours[256] = {
	[0x02] = stay, [0x03] = stay, [0x04] = stay, [0x05] = stay, [0x06] = stay,
	[0x07] = stay, [0x10] = stay, [0x19] = stay, [0x4F] = stay,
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

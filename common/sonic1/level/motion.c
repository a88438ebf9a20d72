/* The animated tiles and palette cycles that AnimateLevelGfx and PaletteCycle drive. */
#include "classic/level/motion.h"

#include "sonic1/level/load.h"
#include "sonic1/tables/tables.h"

static const struct {
	uint8_t zone, data;
	uint16_t tile;
	uint8_t tile_count, frame_count, refreshes, row_bytes;
} animations[] = {
	{ S1_ZONE_GREEN_HILL, 0, 0x378, 8, 2, 5, 0 },   /* the waterfall */
	{ S1_ZONE_GREEN_HILL, 1, 0x35C, 16, 2, 15, 0 }, /* the sunflower */
	{ S1_ZONE_GREEN_HILL, 2, 0x36C, 12, 3, 7, 0 },  /* the small flower */
	{ S1_ZONE_MARBLE, 0, 0x2E2, 8, 3, 19, 0 },      /* the lava's surface */
	{ S1_ZONE_MARBLE, 1, 0x2D2, 16, 3, 19, 16 },    /* its depths */
	{ S1_ZONE_MARBLE, 3, 0x2F2, 6, 4, 7, 0 },       /* a torch */
	{ S1_ZONE_SCRAP_BRAIN, 0, 0x448, 12, 7, 7, 0 }, /* two puffs of smoke */
	{ S1_ZONE_SCRAP_BRAIN, 0, 0x454, 12, 7, 7, 0 },
};

enum { FIRST_ACT = 1, LATER_ACTS = 6, THREE_ACTS = 7, FOURTH_ACT = 8, LIGHT_SIZE = 6 };

static const struct classic_cycle_row cycles[] = {
	CYCLE(S1_ZONE_GREEN_HILL, CLASSIC_ALL_ACTS, 0, 0, 0x28, 4, 4, 8, 6),
	CYCLE(S1_ZONE_LABYRINTH, THREE_ACTS, 0, 0, 0x2B, 4, 4, 8, 3),
	WATER_CYCLE(S1_ZONE_LABYRINTH, THREE_ACTS, 0, 0, 0x2B, 4, 4, 8, 3),
	CYCLE(S1_ZONE_LABYRINTH, FOURTH_ACT, 1, 0, 0x2B, 4, 4, 8, 3),
	WATER_CYCLE(S1_ZONE_LABYRINTH, FOURTH_ACT, 1, 0, 0x2B, 4, 4, 8, 3),
	CYCLE(S1_ZONE_LABYRINTH, CLASSIC_ALL_ACTS, 2, 0, 0x3B, 3, 3, 6, 3),
	WATER_CYCLE(S1_ZONE_LABYRINTH, CLASSIC_ALL_ACTS, 3, 0, 0x3B, 3, 3, 6, 3),
	CYCLE(S1_ZONE_STAR_LIGHT, CLASSIC_ALL_ACTS, 0, 0, 0x2B, 1, 6, 6, 8),
	CYCLE(S1_ZONE_STAR_LIGHT, CLASSIC_ALL_ACTS, 0, 2, 0x2D, 2, 6, 6, 8),
	CYCLE(S1_ZONE_SPRING_YARD, CLASSIC_ALL_ACTS, 0, 0, 0x37, 4, 4, 8, 6),
	CYCLE(S1_ZONE_SPRING_YARD, CLASSIC_ALL_ACTS, 1, 0, 0x3B, 1, 4, 4, 6),
	CYCLE(S1_ZONE_SPRING_YARD, CLASSIC_ALL_ACTS, 1, 2, 0x3D, 1, 4, 4, 6),
	CYCLE(S1_ZONE_SCRAP_BRAIN, FIRST_ACT, 2, 0, 0x2C, 3, 3, 2, 2),
	CYCLE(S1_ZONE_SCRAP_BRAIN, LATER_ACTS, 3, 0, 0x2C, 3, 3, 2, 1),
};

/* Scrap Brain lists its lights: a duration, the steps, a short pointer to them, and one to the colour. */
static void add_lights(const struct classic_loader *l, size_t at)
{
	const struct rom *rom = l->source.rom;
	size_t count = at && rom_holds(rom, at, 2) ? be16(rom->bytes + at) + 1U : 0;
	for (at += 2; count > 0 && rom_holds(rom, at, LIGHT_SIZE); count--, at += LIGHT_SIZE) {
		const uint8_t *light = rom->bytes + at;
		classic_add_cycle(l, (struct classic_cycle){ .at = be16(light + 2),
		                                             .first = light[5] / 2,
		                                             .count = 1,
		                                             .steps = light[1],
		                                             .stride = 2,
		                                             .refreshes = (uint8_t)(light[0] + 1) });
	}
}

bool s1_level_load_animated(struct classic_level *level, const struct rom *rom,
                            const struct table_map *tables, struct classic_place place, struct error *err)
{
	const struct classic_loader l = { { &s1_tables, rom, tables }, level, err };
	if (!s1_level_load(level, rom, tables, place, err))
		return false;
	size_t routine = classic_routine(&l, S1_TABLE_ANIMATEDTILES, 2 * (size_t)place.zone);
	for (size_t i = 0; i < COUNT_OF(animations); i++) {
		struct classic_animation shape = { .tile = animations[i].tile,
			                           .tile_count = animations[i].tile_count,
			                           .frame_count = animations[i].frame_count,
			                           .row_bytes = animations[i].row_bytes };
		if (animations[i].zone == place.zone)
			classic_add_frames(&l, shape, classic_routine_data(&l, routine, animations[i].data),
			                   animations[i].refreshes);
	}
	routine = classic_routine(&l, S1_TABLE_CYCLES, 2 * (size_t)place.zone);
	classic_add_cycles(&l, routine, place.zone, cycles, COUNT_OF(cycles));
	if (place.zone == S1_ZONE_SCRAP_BRAIN)
		add_lights(&l, classic_routine_data(&l, routine, place.act > 0));
	return true;
}

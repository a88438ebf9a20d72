#include "sonic2/assets.h"

#include <stdlib.h>

#include "classic/sprites/extract.h"
#include "sonic2/level/kinds.h"
#include "sonic2/level/load.h"
#include "sonic2/level/screens.h"
#include "sonic2/music.h"
#include "sonic2/sprites/list.h"
#include "sonic2/sprites/pipe_map.h"
#include "sonic2/tables/tables.h"

static const struct classic_act acts[] = {
#define ACT(name, title, zone, act) { name, title, { zone, act } },
#include "sonic2/tables/acts.def"
#undef ACT
};

/* Those without a name repeat another. */
static const char *const palette_names[] = {
	"sega",
	"title",
	"old-menu",
	"players",
	"emerald-hill",
	NULL,
	"wood",
	NULL,
	"metropolis",
	NULL,
	"wing-fortress",
	"hill-top",
	"hidden-palace",
	NULL,
	"oil-ocean",
	"mystic-cave",
	"casino-night",
	"chemical-plant",
	"death-egg",
	"aquatic-ruin",
	"sky-chase",
	"hidden-palace-water",
	"chemical-plant-water",
	"aquatic-ruin-water",
	"special-stage",
	"mystic-cave-boss",
	"casino-night-boss",
	"special-stage-1",
	"special-stage-2",
	"special-stage-3",
	"special-stage-4",
	"special-stage-5",
	"special-stage-6",
	"special-stage-7",
	"special-stage-race-1",
	"special-stage-race-2",
	"special-stage-race-3",
	"oil-ocean-boss",
	"menu",
	"results",
};

static const struct classic_scene scenes[] = {
	CLASSIC_BACKDROP(S2_ZONE_EMERALD_HILL, 0, .has_horizon = true),
	CLASSIC_BACKDROP(S2_ZONE_EMERALD_HILL, 1, .has_horizon = true),
	CLASSIC_BACKDROP(S2_ZONE_CHEMICAL_PLANT, 0, .repeat = 5),
	CLASSIC_BACKDROP(S2_ZONE_CHEMICAL_PLANT, 1, .repeat = 5),
	CLASSIC_BACKDROP(S2_ZONE_AQUATIC_RUIN, 0, .repeat = 6),
	CLASSIC_BACKDROP(S2_ZONE_AQUATIC_RUIN, 1, .repeat = 6),
	CLASSIC_BACKDROP(S2_ZONE_CASINO_NIGHT, 0, .has_horizon = true),
	CLASSIC_BACKDROP(S2_ZONE_CASINO_NIGHT, 1, .has_horizon = true),
	CLASSIC_BACKDROP(S2_ZONE_OIL_OCEAN, 0, .has_horizon = true),
	CLASSIC_BACKDROP(S2_ZONE_OIL_OCEAN, 1, .has_horizon = true),
	/* The rest of this background is the lava that rises in the earthquakes. */
	{ { S2_ZONE_HILL_TOP, 0 }, { CLASSIC_EVERYWHERE }, .backdrop = { 0, 0, 8, 2 }, .has_horizon = true },
	{ { S2_ZONE_HILL_TOP, 1 }, { CLASSIC_EVERYWHERE }, .backdrop = { 0, 0, 8, 2 }, .has_horizon = true },
	/* And this one goes on with the wall of cloud that passes as the biplane dives. */
	{ { S2_ZONE_SKY_CHASE, 0 }, { CLASSIC_EVERYWHERE }, .backdrop = { 0, 0, 4, 2 }, .has_horizon = true },
	/* The top right corner of this one is the edge of space, for the act's last scene. */
	{ { S2_ZONE_WING_FORTRESS, 0 }, { { 0, 0, CLASSIC_MAX_COLUMNS, 2 } }, .backdrop = { 0, 0, 1, 2 } },
};

static const struct classic_tide tides[] = { { { S2_ZONE_CHEMICAL_PLANT, 1 }, 0x1DE0, .y = 0x510 } };

static const struct classic_arrival arrivals[] = {
	CLASSIC_ARRIVAL(S2_ZONE_EMERALD_HILL, 1, 0x56, .subtype = 0x81, .x = 0x29D0, .y = 0x426),
	CLASSIC_ARRIVAL(S2_ZONE_CHEMICAL_PLANT, 1, 0x5D, .x = 0x2B30, .y = 0x4C0),
	CLASSIC_ARRIVAL(S2_ZONE_AQUATIC_RUIN, 1, 0x89, .subtype = 1, .x = 0x2A50, .y = 0x488),
	CLASSIC_ARRIVAL(S2_ZONE_AQUATIC_RUIN, 1, 0x89, .subtype = 1, .x = 0x2B70, .y = 0x488, .flip_x = true),
	CLASSIC_ARRIVAL(S2_ZONE_AQUATIC_RUIN, 1, 0x89, .x = 0x2AE0, .y = 0x430),
	CLASSIC_ARRIVAL(S2_ZONE_CASINO_NIGHT, 1, 0x51, .x = 0x29C0, .y = 0x654),
	CLASSIC_ARRIVAL(S2_ZONE_HILL_TOP, 1, 0x52, .x = 0x3040, .y = 0x518),
	CLASSIC_ARRIVAL(S2_ZONE_MYSTIC_CAVE, 1, 0x57, .x = 0x21A0, .y = 0x660),
	CLASSIC_ARRIVAL(S2_ZONE_OIL_OCEAN, 1, 0x55, .x = 0x2940, .y = 0x290),
	CLASSIC_ARRIVAL(S2_ZONE_METROPOLIS_3, 0, 0x54, .x = 0x2B50, .y = 0x4A0),
	CLASSIC_ARRIVAL(S2_ZONE_DEATH_EGG, 0, 0xAF, .subtype = 1, .x = 0x2C0, .y = 0x139),
	CLASSIC_ARRIVAL(S2_ZONE_DEATH_EGG, 0, 0xAF, .subtype = 0x48, .x = 0x348, .y = 0x140),
};

static const char *zone_name(struct classic_place place)
{
	static const char *const names[] = {
		[S2_ZONE_EMERALD_HILL] = "emerald-hill",   [S2_ZONE_METROPOLIS] = "metropolis",
		[S2_ZONE_WING_FORTRESS] = "wing-fortress", [S2_ZONE_HILL_TOP] = "hill-top",
		[S2_ZONE_OIL_OCEAN] = "oil-ocean",         [S2_ZONE_MYSTIC_CAVE] = "mystic-cave",
		[S2_ZONE_CASINO_NIGHT] = "casino-night",   [S2_ZONE_CHEMICAL_PLANT] = "chemical-plant",
		[S2_ZONE_DEATH_EGG] = "death-egg",         [S2_ZONE_AQUATIC_RUIN] = "aquatic-ruin",
		[S2_ZONE_SKY_CHASE] = "sky-chase",
	};
	return names[place.zone == S2_ZONE_METROPOLIS_3 ? S2_ZONE_METROPOLIS : place.zone];
}

static const char *const *kind_names(const struct classic_source *source, struct classic_place place)
{
	(void)source;
	(void)place;
	return s2_kind_names;
}

static void sprites(struct extraction *x, const struct classic_source *source)
{
	sprites_extract(x, source, &s2_classic_assets, &s2_sprites);
}

static void write_chart(const struct act_files *f, const struct classic_source *source)
{
	sprites_chart(f, source, &s2_classic_assets, &s2_sprites, NULL);
}

static void write_special_stage(struct extraction *x, const struct classic_source *source, unsigned number,
                                const char *folder)
{
	struct pipe *pipe = extraction_allocate(x, sizeof *pipe);
	struct error err;
	if (pipe && pipe_read(pipe, source, number, &err)) {
		pipe_write_lists(x, pipe, folder);
		if (extraction_wants(x, EXTRACT_MAP))
			pipe_write_map(x, source, pipe, folder);
	} else if (pipe) {
		classic_special_damaged(x, number, &err);
	}
	free(pipe);
}

const struct classic_assets s2_classic_assets = {
	.id = "sonic2",
	.tables = &s2_tables,
	.acts = acts,
	.sound = s2_extract_sound,
	.act_count = COUNT_OF(acts),
	.load = s2_level_load,
	.zone_name = zone_name,
	.kind_names = kind_names,
	.palette_names = palette_names,
	.palette_count = COUNT_OF(palette_names),
	.scenes = scenes,
	.scene_count = COUNT_OF(scenes),
	.tides = tides,
	.tide_count = COUNT_OF(tides),
	.arrivals = arrivals,
	.arrival_count = COUNT_OF(arrivals),
	.special_stage = write_special_stage,
	.screens = s2_write_screens,
	.sprites = sprites,
	.chart = write_chart,
};

static bool extract(const struct rom *rom, const struct table_map *tables,
                    const struct extract_request *request)
{
	return classic_extract(&s2_classic_assets, rom, tables, request);
}

static void list_objects(FILE *out)
{
	fputs(CLASSIC_KINDS_HEADING, out);
	classic_list_kinds(out, "objects", s2_kind_names);
}

const struct game_assets s2_assets = { .extract = extract, .list_objects = list_objects };

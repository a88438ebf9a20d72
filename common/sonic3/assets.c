#include "sonic3/assets.h"

#include "classic/sprites/extract.h"
#include "sonic3/level/arrivals.h"
#include "sonic3/level/kinds.h"
#include "sonic3/level/load.h"
#include "sonic3/level/scenes.h"
#include "sonic3/level/screens.h"
#include "sonic3/music.h"
#include "sonic3/sprites/list.h"
#include "sonic3/sprites/sphere_map.h"
#include "sonic3/tables/tables.h"

static const struct classic_act acts[] = {
#define ACT(name, title, zone, act) { name, title, { zone, act } },
#include "sonic3/tables/acts.def"
#undef ACT
};

/* Those without a name are left over from Sonic 2, or repeat another. */
static const char *const palette_names[] = {
	NULL,
	NULL,
	NULL,
	"players",
	"menu",
	"knuckles",
	NULL,
	NULL,
	NULL,
	NULL,
	"angel-island-opening",
	"angel-island-2",
	"hydrocity-1",
	"hydrocity-2",
	"marble-garden-1",
	"marble-garden-2",
	"carnival-night-1",
	"carnival-night-2",
	"flying-battery-1",
	"flying-battery-2",
	"icecap-1",
	"icecap-2",
	"launch-base-1",
	"launch-base-2",
	"mushroom-hill-1",
	"mushroom-hill-2",
	"sandopolis-1",
	"sandopolis-2",
	"lava-reef-1",
	"lava-reef-2",
	"sky-sanctuary-1",
	"sky-sanctuary-2",
	"death-egg-1",
	"death-egg-2",
	"doomsday",
	NULL,
	"ending-1",
	"ending-2",
	"azure-lake",
	NULL,
	"balloon-park",
	NULL,
	"angel-island-1",
	"angel-island-1-water",
	"angel-island-2-water",
	"launch-base-1-water",
	"launch-base-2-water",
	"launch-base-deep-water",
	"angel-island-boss",
	"hydrocity-1-water",
	"hydrocity-2-water",
	"gumball",
	"desert-palace",
	"chrome-gadget",
	"endless-mine",
	"pachinko",
	"slot-machine",
	"icecap-2-water",
	"carnival-night-2-water",
};

static const char *const *kind_names(const struct classic_source *source, struct classic_place place)
{
	if (!s3_runs_knuckles(source))
		return s3_alone_kind_names;
	return s3_has_late_objects(place) ? s3_late_kind_names : s3_early_kind_names;
}

static void sprites(struct extraction *x, const struct classic_source *source)
{
	sprites_extract(x, source, &s3_classic_assets,
	                s3_runs_knuckles(source) ? &s3_knuckles_sprites : &s3_sprites);
}

static void write_chart(const struct act_files *f, const struct classic_source *source)
{
	struct classic_assets game = s3_classic_assets;
	s3_add_arrivals(&game, s3_runs_knuckles(source));
	sprites_chart(f, source, &game, s3_runs_knuckles(source) ? &s3_knuckles_sprites : &s3_sprites, NULL);
}

static void write_special_stage(struct extraction *x, const struct classic_source *source, unsigned number,
                                const char *folder)
{
	struct s3_stage stage;
	struct error err;
	if (!s3_read_stage(&stage, source, number, &err)) {
		classic_special_damaged(x, number, &err);
		return;
	}
	s3_write_stage_grid(x, &stage, folder);
	if (extraction_wants(x, EXTRACT_MAP))
		s3_write_sphere_map(x, source, &stage, folder);
}

/* A button in Angel Island 2 lets the water down. In Carnival Night 2 it rises when a cork floor breaks and
 * when Knuckles presses his button, and another button lets it down. */
static const struct classic_tide tides[] = {
	{ { S3_ZONE_ANGEL_ISLAND, 1 }, 0x2700, .y = 0x618 },
	{ { S3_ZONE_HYDROCITY, 0 }, 0x901, .y = 0x680 },
	{ { S3_ZONE_HYDROCITY, 0 }, 0x3501, .y = 0x6A0 },
	{ { S3_ZONE_HYDROCITY, 1 }, 0x3E01, .y = 0x7E0 },
	{ { S3_ZONE_CARNIVAL_NIGHT, 1 }, 0x1900, .y = 0x958 },
	{ { S3_ZONE_CARNIVAL_NIGHT, 1 }, 0x1C00, .y = 0x350 },
	{ { S3_ZONE_CARNIVAL_NIGHT, 1 }, 0x2400, .y = 0xA58 },
};

const struct classic_assets s3_classic_assets = {
	.id = "sonic3",
	.tables = &s3_tables,
	.acts = acts,
	.sound = s3_extract_sound,
	.act_count = COUNT_OF(acts),
	.load = s3_level_load,
	.has_act = s3_has_act,
	.kind_names = kind_names,
	.palette_names = palette_names,
	.palette_count = COUNT_OF(palette_names),
	.scenes = s3_scenes,
	.scene_count = S3_SCENES,
	.tides = tides,
	.tide_count = COUNT_OF(tides),
	.special_stage = write_special_stage,
	.screens = s3_write_screens,
	.sprites = sprites,
	.chart = write_chart,
};

static bool extract(const struct rom *rom, const struct table_map *tables,
                    const struct extract_request *request)
{
	return classic_extract(&s3_classic_assets, rom, tables, request);
}

static void list_objects(FILE *out)
{
	fputs(CLASSIC_KINDS_HEADING, out);
	classic_list_kinds(out, "sonic3", s3_alone_kind_names);
	classic_list_kinds(out, "early", s3_early_kind_names);
	classic_list_kinds(out, "late", s3_late_kind_names);
}

const struct game_assets s3_assets = { .extract = extract, .list_objects = list_objects };

#include "sonic1/assets.h"

#include "classic/sprites/extract.h"
#include "sonic1/level/kinds.h"
#include "sonic1/level/load.h"
#include "sonic1/level/screens.h"
#include "sonic1/music.h"
#include "sonic1/sprites/list.h"
#include "sonic1/studio.h"
#include "sonic1/tables/tables.h"

static const struct classic_act acts[] = {
#define ACT(name, title, zone, act) { name, title, { zone, act } },
#include "sonic1/tables/acts.def"
#undef ACT
};

static const struct classic_scene scenes[] = {
	CLASSIC_BACKDROP(S1_ZONE_GREEN_HILL, 0, .has_horizon = true),
	CLASSIC_BACKDROP(S1_ZONE_GREEN_HILL, 1, .has_horizon = true),
	CLASSIC_BACKDROP(S1_ZONE_GREEN_HILL, 2, .has_horizon = true),
	CLASSIC_BACKDROP(S1_ZONE_MARBLE, 0, .repeat = 3),
	CLASSIC_BACKDROP(S1_ZONE_MARBLE, 1, .repeat = 3),
	CLASSIC_BACKDROP(S1_ZONE_MARBLE, 2, .repeat = 3),
	CLASSIC_BACKDROP(S1_ZONE_SPRING_YARD, 0, .has_horizon = true),
	CLASSIC_BACKDROP(S1_ZONE_SPRING_YARD, 1, .has_horizon = true),
	CLASSIC_BACKDROP(S1_ZONE_SPRING_YARD, 2, .has_horizon = true),
	CLASSIC_BACKDROP(S1_ZONE_STAR_LIGHT, 0, .repeat = 4),
	CLASSIC_BACKDROP(S1_ZONE_STAR_LIGHT, 1, .repeat = 4),
	CLASSIC_BACKDROP(S1_ZONE_STAR_LIGHT, 2, .repeat = 4),
	CLASSIC_BACKDROP(S1_ZONE_SCRAP_BRAIN, 0, .has_horizon = true),
};

/* Scrap Brain 3 is Labyrinth's fourth act. In the first, the water stays high for a player on the upper way.
 */
#define TIDE_ABOVE(act, camera_x, y, above)                                                                  \
	{                                                                                                    \
		{ S1_ZONE_LABYRINTH, act }, camera_x, y, above                                               \
	}
#define TIDE(act, camera_x, y) TIDE_ABOVE(act, camera_x, y, 0)
#define UPPER_TIDE(camera_x, y) TIDE_ABOVE(0, camera_x, y, 0x200)
static const struct classic_tide tides[] = {
	TIDE(0, 0x600, 0x108),    TIDE(0, 0xC00, 0x318),   TIDE(0, 0x1080, 0x5C8), TIDE(0, 0x1380, 0x3A8),
	UPPER_TIDE(0xC00, 0x108), UPPER_TIDE(0xC80, 0xE8), TIDE(0, 0x1500, 0x108), TIDE(1, 0x500, 0x3C8),
	TIDE(1, 0xB00, 0x428),    TIDE(2, 0x600, 0x4C8),   TIDE(2, 0x770, 0x308),  TIDE(2, 0x1400, 0x508),
	TIDE(2, 0x1860, 0x188),   TIDE(2, 0x1AF0, 0x900),  TIDE(2, 0x1BC0, 0x608), TIDE(2, 0x1E00, 0x128),
	TIDE(3, 0xF00, 0x4C8),
};

static const struct classic_arrival arrivals[] = {
	CLASSIC_ARRIVAL(S1_ZONE_GREEN_HILL, 2, 0x3D, .x = 0x2A00, .y = 0x338),
	CLASSIC_ARRIVAL(S1_ZONE_MARBLE, 2, 0x73, .x = 0x1910, .y = 0x22C),
	CLASSIC_ARRIVAL(S1_ZONE_SPRING_YARD, 2, 0x76, .x = 0x2C10, .y = 0x582), /* the blocks that it lifts */
	CLASSIC_ARRIVAL(S1_ZONE_SPRING_YARD, 2, 0x75, .x = 0x2D38, .y = 0x4DA),
	CLASSIC_ARRIVAL(S1_ZONE_LABYRINTH, 2, 0x77, .x = 0x1E10, .y = 0x5C0),
	CLASSIC_ARRIVAL(S1_ZONE_STAR_LIGHT, 2, 0x7A, .x = 0x2120, .y = 0x228),
	CLASSIC_ARRIVAL(S1_ZONE_SCRAP_BRAIN, 1, 0x83, .x = 0x2010, .y = 0x5D0), /* the floor that he drops */
	CLASSIC_ARRIVAL(S1_ZONE_SCRAP_BRAIN, 1, 0x82, .subtype = 1, .x = 0x2130, .y = 0x5BC),
	CLASSIC_ARRIVAL(S1_ZONE_SCRAP_BRAIN, 1, 0x82, .x = 0x2160, .y = 0x5A4),
	CLASSIC_ARRIVAL(S1_ZONE_SCRAP_BRAIN, 2, 0x84, .x = 0x2490, .y = 0x4C0,
	                .flip_y = true), /* three cylinders */
	CLASSIC_ARRIVAL(S1_ZONE_SCRAP_BRAIN, 2, 0x84, .x = 0x2510, .y = 0x4C0, .flip_y = true),
	CLASSIC_ARRIVAL(S1_ZONE_SCRAP_BRAIN, 2, 0x84, .x = 0x24D0, .y = 0x620),
	CLASSIC_ARRIVAL(S1_ZONE_SCRAP_BRAIN, 2, 0x85, .x = 0x2550, .y = 0x576), /* and the fourth, risen */
	CLASSIC_ARRIVAL(S1_ZONE_SCRAP_BRAIN, 2, 0x86, .x = 0x2588, .y = 0x53C), /* the source of the plasma */
};

static const char *const palette_names[] = {
	"sega",
	"title",
	"level-select",
	"sonic",
	"green-hill",
	"labyrinth",
	"marble",
	"star-light",
	"spring-yard",
	"scrap-brain-1",
	"special-stage",
	"labyrinth-water",
	"scrap-brain-3",
	"scrap-brain-3-water",
	"scrap-brain-2",
	"sonic-labyrinth-water",
	"sonic-scrap-brain-3-water",
	"special-stage-results",
	"continue",
	"ending",
};

static const char *zone_name(struct classic_place place)
{
	static const char *const names[] = {
		"green-hill", "labyrinth", "marble", "star-light", "spring-yard", "scrap-brain",
	};
	return names[place.zone];
}

static const char *const *kind_names(const struct classic_source *source, struct classic_place place)
{
	(void)source;
	(void)place;
	return s1_kind_names;
}

static void sprites(struct extraction *x, const struct classic_source *source)
{
	sprites_extract(x, source, &s1_classic_assets, &s1_sprites);
}

static void write_chart(const struct act_files *f, const struct classic_source *source)
{
	struct s1_studio *studio = s1_studio_open(f, source, (unsigned)(f->act - acts));
	sprites_chart(f, source, &s1_classic_assets, &s1_sprites,
	              studio ? &(struct sprite_model){ s1_studio_portray, studio } : NULL);
	s1_studio_close(studio);
}

static void write_special_stage(struct extraction *x, const struct classic_source *source, unsigned number,
                                const char *folder)
{
	s1_write_special_stage(x, source, number, folder);
	if (extraction_wants(x, EXTRACT_MAP))
		s1_studio_chart_maze(x, source, number, folder);
}

const struct classic_assets s1_classic_assets = {
	.id = "sonic1",
	.tables = &s1_tables,
	.acts = acts,
	.sound = s1_extract_sound,
	.act_count = COUNT_OF(acts),
	.load = s1_level_load_animated,
	.scenes = scenes,
	.scene_count = COUNT_OF(scenes),
	.tides = tides,
	.tide_count = COUNT_OF(tides),
	.arrivals = arrivals,
	.arrival_count = COUNT_OF(arrivals),
	.zone_name = zone_name,
	.kind_names = kind_names,
	.palette_names = palette_names,
	.palette_count = COUNT_OF(palette_names),
	.special_stage = write_special_stage,
	.screens = s1_write_screens,
	.sprites = sprites,
	.chart = write_chart,
};

static bool extract(const struct rom *rom, const struct table_map *tables,
                    const struct extract_request *request)
{
	return classic_extract(&s1_classic_assets, rom, tables, request);
}

static void list_objects(FILE *out)
{
	fputs(CLASSIC_KINDS_HEADING, out);
	classic_list_kinds(out, "objects", s1_kind_names);
}

const struct game_assets s1_assets = { .extract = extract, .list_objects = list_objects };

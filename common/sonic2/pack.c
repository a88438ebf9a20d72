#include "sonic2/pack.h"

#include "classic/pack/pack.h"
#include "sonic2/assets.h"
#include "sonic2/level/load.h"
#include "sonic2/tables/tables.h"

/* LoadZoneTiles sends a fixed number of tiles in three zones, and Sky Chase's blocks are Wing Fortress's. The
 * art that all zones share starts with the water's surface. */
static unsigned tile_limit(const struct classic_source *source, struct classic_place place)
{
	enum { WATER_SURFACE = 0x400 };
	(void)source;
	switch (place.zone) {
	case S2_ZONE_HILL_TOP:
	case S2_ZONE_SKY_CHASE:
	case S2_ZONE_WING_FORTRESS:
	case S2_ZONE_DEATH_EGG: return 0;
	default: return WATER_SURFACE;
	}
}

static const struct classic_character characters[] = {
	{ S2_TABLE_SONICMAPPINGS, S2_TABLE_SONICCUES, S2_TABLE_SONICTILES, 32, 0x1000 },
	{ S2_TABLE_TAILSMAPPINGS, S2_TABLE_TAILSCUES, S2_TABLE_TAILSTILES, 16, 0x1000 },
};

static const struct classic_packing packing = {
	.name = "Sonic 2",
	.assets = &s2_classic_assets,
	.driver = &smps_sonic2,
	.song_tables = &s2_game_tables,
	.acts_in_zone = 2,
	.header_size = 12,
	.header_pointers = 3,
	.rings_table = S2_TABLE_RINGS,
	.second_collision_table = S2_TABLE_COLLISION2,
	.columns = 128,
	.rows = 16,
	.most_chunks = 256,
	.most_objects = CLASSIC_MAX_OBJECTS,
	.most_remembered = 189,
	.most_rings = 255,
	.tile_limit = tile_limit,
	.characters = characters,
	.character_count = COUNT_OF(characters),
};

static bool pack(struct rom *image, const char *dir, const struct rom *base, const struct table_map *tables,
                 struct error *err)
{
	return classic_pack(&packing, image, dir, base, tables, err);
}

const struct game_packing s2_packing = { .views = classic_views, .pack = pack };

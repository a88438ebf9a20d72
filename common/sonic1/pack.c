#include "sonic1/pack.h"

#include "classic/pack/pack.h"
#include "sonic1/assets.h"
#include "sonic1/level/load.h"
#include "sonic1/tables/tables.h"

static unsigned tile_limit(const struct classic_source *source, struct classic_place place)
{
	enum { TITLE_CARD = 0x580 };
	(void)source;
	(void)place;
	return TITLE_CARD;
}

static const struct classic_character sonic = { S1_TABLE_SONICMAPPINGS, S1_TABLE_SONICCUES,
	                                        S1_TABLE_SONICTILES, 23, 0x800 };

static const struct classic_packing packing = {
	.name = "Sonic 1",
	.assets = &s1_classic_assets,
	.driver = &smps_sonic1,
	.song_tables = &s1_game_tables,
	.acts_in_zone = S1_ACTS_IN_ZONE,
	.header_size = 16,
	.header_pointers = 3,
	.columns = S1_LAYOUT_COLUMNS,
	.rows = S1_LAYOUT_ROWS,
	.most_chunks = 1 + 0x52, /* chunk 0 takes no room */
	.most_objects = CLASSIC_MAX_OBJECTS,
	.most_remembered = 189,
	.tile_limit = tile_limit,
	.characters = &sonic,
	.character_count = 1,
};

static bool pack(struct rom *image, const char *dir, const struct rom *base, const struct table_map *tables,
                 struct error *err)
{
	return classic_pack(&packing, image, dir, base, tables, err);
}

const struct game_packing s1_packing = { .views = classic_views, .pack = pack };

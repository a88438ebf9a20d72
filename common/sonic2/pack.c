#include "sonic2/pack.h"

#include "classic/pack/pack.h"
#include "sonic2/assets.h"
#include "sonic2/tables/tables.h"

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
};

static bool pack(struct rom *image, const char *dir, const struct rom *base, const struct table_map *tables,
                 struct error *err)
{
	return classic_pack(&packing, image, dir, base, tables, err);
}

const struct game_packing s2_packing = { .views = classic_views, .pack = pack };

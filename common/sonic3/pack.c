#include "sonic3/pack.h"

#include "classic/pack/pack.h"
#include "sonic3/assets.h"
#include "sonic3/tables/tables.h"

static const struct classic_packing packing = {
	.name = "Sonic 3 & Knuckles",
	.assets = &s3_classic_assets,
	.driver = &smps_sonic3,
	.song_tables = &s3_game_tables,
	.acts_in_zone = 2,
	.header_size = 24,
	.header_pointers = 6,
	.rings_table = S3_TABLE_RINGS,
	.columns = CLASSIC_MAX_COLUMNS,
	.rows = CLASSIC_MAX_ROWS,
	.most_chunks = 256,
	.most_objects = 0x300,
	.most_remembered = 0x300,
	.most_rings = 511,
};

static bool pack(struct rom *image, const char *dir, const struct rom *base, const struct table_map *tables,
                 struct error *err)
{
	return classic_pack(&packing, image, dir, base, tables, err);
}

const struct game_packing s3_packing = { .views = classic_views, .pack = pack };

#include "sonic3/pack.h"

#include "classic/pack/pack.h"
#include "sonic3/assets.h"
#include "sonic3/level/load.h"
#include "sonic3/tables/tables.h"

/* What the code of Sonic & Knuckles loads in its own zones is not known. */
static unsigned tile_limit(const struct classic_source *source, struct classic_place place)
{
	enum { SNOWBOARD = 0x320, FIRST_SPLASH = 0x36E, SECOND_SPLASH = 0x344, SHARED_ART = 0x400 };
	if (place.zone == S3_ZONE_ICECAP && place.act == 0 && s3_runs_knuckles(source))
		return SNOWBOARD;
	if (place.zone == S3_ZONE_HYDROCITY)
		return place.act ? SECOND_SPLASH : FIRST_SPLASH;
	return s3_is_in_sonic3(place) ? SHARED_ART : 0;
}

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
	.tile_limit = tile_limit,
};

static bool pack(struct rom *image, const char *dir, const struct rom *base, const struct table_map *tables,
                 struct error *err)
{
	return classic_pack(&packing, image, dir, base, tables, err);
}

const struct game_packing s3_packing = { .views = classic_views, .pack = pack };

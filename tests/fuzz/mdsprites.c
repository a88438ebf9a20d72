/* The sprites of a damaged Mega Drive cartridge. The input is the start of a small image, and its code and
 * tables are found as in any hack. Files are only listed, but every frame's tiles are read. */
#include "fuzz.h"

#include "classic/sprites/extract.h"
#include "sonic1/assets.h"
#include "sonic1/sprites/list.h"
#include "sonic2/assets.h"
#include "sonic2/sprites/list.h"
#include "sonic3/assets.h"
#include "sonic3/sprites/list.h"

static void ignore(void *context, const struct error *err)
{
	(void)context, (void)err;
}

static void ignore_name(const char *path)
{
	(void)path;
}

static bool has_first_act(const struct classic_source *source, struct classic_place place, struct error *err)
{
	(void)source, (void)err;
	return !place.zone && !place.act;
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
	static const struct classic_assets *const games[] = { &s1_classic_assets, &s2_classic_assets,
		                                              &s3_classic_assets };
	static const struct sprite_list *const lists[] = { &s1_sprites, &s2_sprites, &s3_sprites };
	static struct table_scan scan;
	struct rom rom = { fuzz_copy(data, size), size };
	for (size_t i = 0; i < COUNT_OF(games); i++) {
		struct error err;
		memset(&scan, 0, sizeof scan);
		if (!classic_find_tables(games[i]->tables, &scan, &rom, TABLES_QUICKLY, &err) ||
		    !scan.tables.row[CLASSIC_TABLE_LAYOUTS].how)
			continue;
		struct classic_assets game = *games[i];
		game.has_act = has_first_act;
		struct extract_request request = {
			.kinds = 1U << EXTRACT_SPRITES | 1U << EXTRACT_PREVIEWS,
			.list = ignore_name,
			.damaged = ignore,
			.failed = ignore,
		};
		struct extraction x = { .request = &request };
		sprites_extract(&x, &(struct classic_source){ game.tables, &rom, &scan.tables }, &game,
		                lists[i]);
	}
	rom_close(&rom);
	return 0;
}

/* A folder for rompack, alone and over $FUZZ_ROM. What packs must also load. */
#include "fuzz.h"

#include "advance/data/level.h"
#include "advance/data/ui.h"
#include "advance/pack/pack.h"
#include "damage.h"
#include "sources.h"

enum { TILEMAP = 74 /* the one with deep tiles and cells of one byte */ };

static const struct fuzz_source sources[] = {
	{ "levels/0/map.tmj", NULL },
	{ "levels/0/metatiles.txt", "levels/0/tiles.png" },
	{ "levels/0/palette.gpl", NULL },
	{ "levels/0/collision.txt", NULL },
	{ "levels/0/background.txt", "levels/0/background-tiles.png" },
	{ "tilemaps/74/cells.txt", "tilemaps/74/tiles.png" },
	{ "tilemaps/74/palette.gpl", NULL },
	{ "sprites/palettes.gpl", NULL },
	{ "sprites/0.txt", "sprites/0.png" },
	{ "sprites/1.txt", "sprites/1.png" },
	{ "ui/0.txt", "ui/0.png" },
	{ "ui/0.gpl", NULL },
	{ "tables/firstanims.txt", NULL },
	{ "tables/release.txt", NULL },
	{ "songs/a.voices", NULL },
	{ "songs/a.song", NULL },
	{ NULL, NULL },
};

static bool has_entry(const struct rom *image, const struct table_map *tables, enum adv_table_id id,
                      size_t index)
{
	return index < tables->row[id].count && le32(image->bytes + tables->row[id].at + 4 * index);
}

static bool loads(const struct rom *image, struct error *err)
{
	struct table_scan scan = { 0 };
	const struct table_map *tables = &scan.tables;
	struct adv_level level = { 0 };
	struct adv_tilemap tilemap;
	struct adv_ui_graphic graphic;
	bool ok = adv_game_tables.find(&scan, image, TABLES_QUICKLY, err) &&
	          (!has_entry(image, tables, ADV_TABLE_COLLISION, 0) ||
	           adv_level_load(&level, image, tables, 0, err)) &&
	          (!has_entry(image, tables, ADV_TABLE_TILEMAPS, TILEMAP) ||
	           adv_tilemap_load(&tilemap, image, tables, TILEMAP, err)) &&
	          (!has_entry(image, tables, ADV_TABLE_UIGRAPHICS, 0) ||
	           adv_ui_graphic_load(&graphic, image, tables, 0, err));
	adv_level_free(&level);
	return ok;
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
	const struct damaged *base = damaged_cartridge(NULL, 0);
	const char *folder = fuzz_folder();
	struct rom image;
	struct error err;
	write_folder(folder, sources, data, data + size);
	if (!adv_pack(&image, folder, size % 2 ? &base->rom : NULL, &base->tables, &err))
		return 0;
	if (!loads(&image, &err)) {
		fprintf(stderr, "packed, but does not load: %s\n", err.text);
		abort();
	}
	rom_close(&image);
	return 0;
}

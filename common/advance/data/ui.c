#include "advance/data/ui.h"

#include "advance/data/reach.h"
#include "advance/data/tilemap.h"

enum { MAX_GLYPH_SIDE = 8, PALETTE_BYTES = 32 };

static bool read_entry(struct adv_ui_graphic *graphic, const struct rom *rom, size_t at, struct error *err)
{
	const uint8_t *entry = rom->bytes + at;
	if (!le32(entry))
		return true;
	const uint8_t *tiles;
	const uint8_t *palette = rom->bytes;
	if (!adv_reach(rom, "tiles", at, 1, &tiles, err) ||
	    (le32(entry + 4) && !adv_reach(rom, "palette", at + 4, PALETTE_BYTES, &palette, err)))
		return false;
	uint32_t glyph_tiles = le32(entry + 8);
	uint32_t size = le32(entry + 12);
	uint32_t shape = le32(entry + 16);
	uint32_t width = le32(entry + 20);
	uint32_t height = le32(entry + 24);
	if (size > 3 || shape > 2 || !width || !height || width > MAX_GLYPH_SIDE || height > MAX_GLYPH_SIDE ||
	    glyph_tiles > MAX_GLYPH_SIDE * MAX_GLYPH_SIDE)
		return error_set(err, "no sprite has the shape given at 0x%06zX", at + 8);
	*graphic = (struct adv_ui_graphic){
		.tiles_at = (uint32_t)(tiles - rom->bytes),
		.palette_at = (uint32_t)(palette - rom->bytes),
		.glyph_tiles = glyph_tiles,
		.size = (uint8_t)size,
		.shape = (uint8_t)shape,
		.width = (uint8_t)width,
		.height = (uint8_t)height,
	};
	return true;
}

bool adv_ui_graphic_load(struct adv_ui_graphic *graphic, const struct rom *rom,
                         const struct table_map *tables, unsigned number, struct error *err)
{
	*graphic = (struct adv_ui_graphic){ 0 };
	size_t offset = (size_t)number * ADV_UI_ENTRY_BYTES;
	struct slice table;
	if (!adv_table_bytes(tables, rom, ADV_TABLE_UIGRAPHICS, offset + ADV_UI_ENTRY_BYTES, &table, err))
		return false;
	return read_entry(graphic, rom, tables->row[ADV_TABLE_UIGRAPHICS].at + offset, err) ||
	       error_prefix(err, "UI graphic %u", number);
}

/* The table has no sizes, but each graphic's palette follows its tiles. */
size_t adv_ui_glyph_count(const struct rom *rom, const struct adv_ui_graphic *graphic)
{
	size_t each = (size_t)graphic->width * graphic->height * ADV_TILE_BYTES;
	size_t len = graphic->palette_at - graphic->tiles_at;
	if (!graphic->tiles_at)
		return 0;
	if (len >= each && len <= (size_t)ADV_MAX_TILES * ADV_TILE_BYTES)
		return len / each;
	return rom_holds(rom, graphic->tiles_at, each);
}

bool adv_ui_load(struct adv_ui *ui, const struct rom *rom, const struct table_map *tables, struct error *err)
{
	for (unsigned i = 0; i < ADV_UI_COUNT; i++)
		if (!adv_ui_graphic_load(&ui->graphic[i], rom, tables, i, err))
			return false;
	return true;
}

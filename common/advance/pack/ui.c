/* Packs ui/NN-name.txt, .png and .gpl. */
#include "advance/data/ui.h"

#include <string.h>

#include "advance/pack/packer.h"
#include "advance/pack/picture.h"
#include "io/edits.h"
#include "io/sourcetext.h"

enum { PALETTE_BYTES = 2 * ADV_BANK, WIDEST_SHEET = 256 /* as it is extracted */ };

struct glyphs {
	int32_t size[2], count;
	uint8_t palette[PALETTE_BYTES];
	uint8_t tiles[ADV_MAX_TILES * ADV_TILE_BYTES + PALETTE_BYTES]; /* the palette is stored after them */
};

static size_t tile_bytes(const struct glyphs *g)
{
	return (size_t)g->count * (size_t)(g->size[0] * g->size[1] / 64) * ADV_TILE_BYTES;
}

static void take_from_base(struct glyphs *g, const struct packer *p, unsigned number)
{
	struct adv_ui_graphic old;
	struct error unused;
	if (!p->base || !adv_ui_graphic_load(&old, p->base, &p->tables, number, &unused) ||
	    adv_shape_sized(old.width * 8U, old.height * 8U) == ADV_SHAPES)
		return;
	g->size[0] = old.width * 8;
	g->size[1] = old.height * 8;
	g->count = (int32_t)adv_ui_glyph_count(p->base, &old);
	memcpy(g->tiles, p->base->bytes + old.tiles_at, tile_bytes(g));
	if (old.palette_at)
		memcpy(g->palette, p->base->bytes + old.palette_at, PALETTE_BYTES);
}

static bool read_setting(struct text *text, void *context)
{
	struct glyphs *g = context;
	if (text_is(text, "count"))
		return text_numbers(text, 1, 1, ADV_MAX_TILES, &g->count);
	if (!text_is(text, "glyph"))
		return text_unknown(text);
	return text_numbers(text, 2, 8, 64, g->size) &&
	       (adv_shape_sized((unsigned)g->size[0], (unsigned)g->size[1]) < ADV_SHAPES ||
	        error_set(text->err, "the console has no sprite of %d x %d pixels", g->size[0], g->size[1]));
}

static bool cut_glyphs(struct glyphs *g, struct tile_sheet *picture, struct error *err)
{
	int columns = (int)picture->image.width / g->size[0];
	int rows = (int)picture->image.height / g->size[1];
	if ((int64_t)columns * rows < g->count)
		return error_set(err, "%s: too small for %d glyphs", picture->path, g->count);
	int across = g->size[0] / 8;
	int each = across * g->size[1] / 8;
	for (int tile = 0; tile < g->count * each; tile++) {
		int glyph = tile / each;
		struct adv_spot spot = {
			.x = glyph % columns * g->size[0] + tile % across * 8,
			.y = glyph / columns * g->size[1] + tile % each / across * 8,
			.step_x = 1,
			.step_y = 1,
		};
		if (!picture_tile(picture, spot, 0, false, g->tiles + (size_t)tile * ADV_TILE_BYTES, err))
			return false;
	}
	return true;
}

/* A file that is missing is read all the same if the base can't stand in for it, which reports it. */
static bool read_glyphs(struct glyphs *g, const char *stem, struct error *err)
{
	char path[PATH_MAX];
	size_t from_base = tile_bytes(g);
	if ((source_exists(path, stem, ".txt") || !from_base) && !text_read(path, read_setting, g, err))
		return false;
	size_t tiles = tile_bytes(g) / ADV_TILE_BYTES;
	if (!tiles)
		return error_set(err, "%s: needs both glyph and count", path);
	if (tiles > ADV_MAX_TILES)
		return error_set(err, "%s: too many tiles: %zu, where %d fit", path, tiles, ADV_MAX_TILES);

	size_t count = ADV_BANK;
	if ((source_palette_exists(path, stem, ".gpl") || !from_base) &&
	    !picture_read_palette(path, g->palette, ADV_BANK, &count, err))
		return false;
	bool is_untouched = edits_is_untouched(path);
	uint16_t colour[ADV_BANK];
	for (size_t i = 0; i < ADV_BANK; i++)
		colour[i] = le16(g->palette + 2 * i);

	struct tile_sheet picture;
	if (!source_exists(path, stem, ".png") && from_base == tile_bytes(g))
		return true;
	if (!picture_open(&picture, path, colour, (unsigned)count, is_untouched, SHEET_OF_SPRITES, err))
		return false;
	int columns = g->count < WIDEST_SHEET / g->size[0] ? g->count : WIDEST_SHEET / g->size[0];
	tile_sheet_unscale(&picture, (size_t)columns * (size_t)g->size[0],
	                   (size_t)((g->count + columns - 1) / columns) * (size_t)g->size[1]);
	struct sheet_recolouring recolouring = { 0 };
	bool ok = cut_glyphs(g, &picture, err);
	if (ok)
		tile_sheet_finish(&picture, &recolouring);
	picture_recolour(g->palette, 0, ADV_BANK, &recolouring);
	tile_sheet_close(&picture);
	return ok;
}

static bool pack_graphic(struct packer *p, unsigned number, const char *stem, struct error *err)
{
	struct glyphs g = { 0 };
	take_from_base(&g, p, number);
	if (!read_glyphs(&g, stem, err))
		return false;
	size_t len = tile_bytes(&g);
	uint8_t *entry = packer_table(p, ADV_TABLE_UIGRAPHICS, (size_t)number * ADV_UI_ENTRY_BYTES,
	                              ADV_UI_ENTRY_BYTES, err);
	if (!entry)
		return false;
	/* The palette follows the tiles, as in the original: that is all that tells how many there are. */
	memcpy(g.tiles + len, g.palette, PALETTE_BYTES);
	packer_place(p, entry, g.tiles, len + PALETTE_BYTES);
	unsigned width = (unsigned)g.size[0];
	unsigned height = (unsigned)g.size[1];
	unsigned shape = adv_shape_sized(width, height);
	const uint32_t words[] = {
		le32(entry) + (uint32_t)len, width * height / 64, shape % 4, shape / 4, width / 8, height / 8,
	};
	for (size_t i = 0; i < COUNT_OF(words); i++)
		put_le32(entry + 4 + 4 * i, words[i]);
	return true;
}

bool pack_ui(struct packer *p, struct error *err)
{
	static const char *const endings[] = { ".txt", ".png", ".gpl", ".pal", NULL };
	return packer_each(p, "/ui", endings, ADV_UI_COUNT, pack_graphic, err);
}

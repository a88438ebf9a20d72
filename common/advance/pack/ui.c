/* Packs ui/NN-name.txt, .png and .gpl. */
#include "advance/data/ui.h"

#include "advance/pack/packer.h"
#include "advance/pack/picture.h"
#include "advance/pack/text.h"

struct glyphs {
	int32_t size[2], count;
	uint8_t bytes[ADV_MAX_TILES * ADV_TILE_BYTES + 2 * ADV_BANK]; /* the tiles, then the palette */
};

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

static bool cut_glyphs(struct glyphs *g, const struct picture *picture, struct error *err)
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
		if (!picture_tile(picture, spot, 0, false, g->bytes + (size_t)tile * ADV_TILE_BYTES, err))
			return false;
	}
	return true;
}

/* Gives the bytes that the tiles take. */
static bool read_glyphs(struct glyphs *g, const char *stem, size_t *len, struct error *err)
{
	char path[PATH_MAX];
	source_exists(path, stem, ".txt");
	if (!text_read(path, read_setting, g, err))
		return false;
	size_t tiles = (size_t)g->count * (size_t)(g->size[0] * g->size[1] / 64);
	if (!tiles)
		return error_set(err, "%s: needs both glyph and count", path);
	if (tiles > ADV_MAX_TILES)
		return error_set(err, "%s: too many tiles: %zu, where %d fit", path, tiles, ADV_MAX_TILES);
	*len = tiles * ADV_TILE_BYTES;

	size_t count;
	source_exists(path, stem, ".gpl");
	if (!text_read_palette(path, g->bytes + *len, ADV_BANK, &count, err))
		return false;
	uint16_t colour[ADV_BANK];
	for (size_t i = 0; i < ADV_BANK; i++)
		colour[i] = le16(g->bytes + *len + 2 * i);

	struct picture picture;
	source_exists(path, stem, ".png");
	if (!picture_open(&picture, path, colour, (unsigned)count, err))
		return false;
	bool ok = cut_glyphs(g, &picture, err);
	picture_close(&picture);
	return ok;
}

static bool pack_graphic(struct packer *p, size_t number, const char *stem, struct error *err)
{
	struct glyphs g = { 0 };
	size_t len = 0;
	if (!read_glyphs(&g, stem, &len, err))
		return false;
	uint8_t *entry =
		packer_table(p, ADV_TABLE_UIGRAPHICS, number * ADV_UI_ENTRY_BYTES, ADV_UI_ENTRY_BYTES, err);
	if (!entry)
		return false;
	/* The palette follows the tiles, as in the original: that is all that tells how many there are. */
	packer_place(p, entry, g.bytes, len + sizeof(uint16_t[ADV_BANK]));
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
	struct listing listing;
	bool ok = listing_read(&listing, p, "/ui", ".txt", ADV_UI_COUNT, err);
	for (size_t i = 0; ok && i < listing.count; i++)
		ok = !listing.path[i] || pack_graphic(p, i, listing.path[i], err);
	listing_free(&listing);
	return ok;
}

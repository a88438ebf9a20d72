/* The palettes and the collision shapes, which keep their sizes and places. */
#include "classic/pack/packer.h"
#include "io/edits.h"
#include "io/palettefile.h"
#include "io/source.h"
#include "io/sourcetext.h"

static bool pack_palette(struct classic_packer *p, unsigned number, const char *path)
{
	struct classic_palette palette;
	uint16_t colours[MD_COLOURS];
	size_t count;
	if (!classic_palette_read(&palette, &p->base, number, p->err))
		return error_prefix(p->err, "%s", path);
	if (!palette_file_read(path, md_make_colour, colours, MD_COLOURS, &count, p->err))
		return false;
	if (count != palette.colours.len / 2)
		return error_set(p->err, "%s: has %zu colours, but the game loads %zu", path, count,
		                 palette.colours.len / 2);
	p->palettes_are_touched |= !edits_is_untouched(path);
	uint8_t *stored = p->image.bytes + (palette.colours.bytes - p->base.rom->bytes);
	for (size_t i = 0; i < count; i++)
		if (colours[i] != (be16(palette.colours.bytes + 2 * i) & MD_COLOUR_BITS))
			put_be16(stored + 2 * i, colours[i]);
	return true;
}

bool classic_pack_palettes(struct classic_packer *p, const char *dir)
{
	static const char *const endings[] = { ".gpl", ".pal", NULL };
	struct listing listing = { 0 };
	bool ok = listing_read(&listing, dir, "/palettes", endings,
	                       p->base.tables->row[CLASSIC_TABLE_PALETTES].count, p->err);
	for (unsigned number = 0; ok && number < listing.count; number++) {
		char path[PATH_MAX];
		for (size_t i = 0; ok && listing.path[number] && endings[i]; i++)
			if (source_exists(path, listing.path[number], endings[i]))
				ok = pack_palette(p, number, path);
	}
	listing_free(&listing);
	return ok;
}

/* The act's palettes are taken to be all that have just its colours. */
bool classic_recolour(struct classic_packer *p, const uint16_t colours[MD_COLOURS],
                      const struct sheet_recolouring *recolouring)
{
	bool is_taken = false;
	for (unsigned number = 0; number < p->base.tables->row[CLASSIC_TABLE_PALETTES].count; number++) {
		struct classic_palette palette;
		struct error unused;
		if (!classic_palette_read(&palette, &p->base, number, &unused))
			continue;
		uint8_t *stored = p->image.bytes + (palette.colours.bytes - p->base.rom->bytes);
		size_t count = palette.colours.len / 2, same = 0;
		for (size_t i = 0; i < count; i++)
			same += !((be16(palette.colours.bytes + 2 * i) ^ colours[palette.first + i]) &
			          MD_COLOUR_BITS);
		for (size_t i = 0; same == count && i < count; i++) {
			is_taken |= recolouring->is_set[palette.first + i];
			if (recolouring->is_set[palette.first + i])
				put_be16(stored + 2 * i, recolouring->colour[palette.first + i]);
		}
	}
	return is_taken;
}

bool classic_read_text(const char *path, text_handler *handle, void *context, struct error *err)
{
	struct lines lines;
	enum read_result first = lines_open(&lines, path, err) ? lines_next(&lines, err) : READ_FAILED;
	lines_close(&lines);
	if (first == READ_END)
		return error_set(err, "%s: the file is empty; remove it to keep what the base has", path);
	return first == READ_OK ? text_read(path, handle, context, err) : error_prefix(err, "%s", path);
}

struct shape_reader {
	struct classic_packer *p;
	bool seen[CLASSIC_SHAPES];
};

static bool put_numbers(struct classic_packer *p, struct text *text, size_t first_word, unsigned table,
                        size_t shape)
{
	bool is_angle = table == CLASSIC_TABLE_ANGLES;
	size_t count = is_angle ? 1 : CLASSIC_BLOCK_PX;
	const uint8_t *entry = classic_entry(&p->base, table, shape * count, count, p->err);
	for (size_t i = 0; entry && i < count; i++) {
		int32_t value;
		if (!text_number(text, first_word + i, is_angle ? 0 : INT8_MIN,
		                 is_angle ? UINT8_MAX : INT8_MAX, &value))
			return false;
		if (entry[i] == (uint8_t)value)
			continue;
		if (!is_angle && (value < -CLASSIC_BLOCK_PX || value > CLASSIC_BLOCK_PX))
			return error_set(p->err, "a height or width of %d does not fit a block of %d pixels",
			                 value, CLASSIC_BLOCK_PX);
		p->image.bytes[entry + i - p->base.rom->bytes] = (uint8_t)value;
	}
	return entry;
}

static bool read_shape(struct text *text, void *context)
{
	enum { ANGLE = 1, HEIGHTS, WIDTHS = HEIGHTS + CLASSIC_BLOCK_PX, WORDS = WIDTHS + CLASSIC_BLOCK_PX };
	struct shape_reader *r = context;
	int32_t shape;
	if (text->count != WORDS)
		return error_set(text->err,
		                 "has %zu numbers, not the shape's, its angle, 16 heights and 16 widths",
		                 text->count);
	if (!text_number(text, 0, 0, CLASSIC_SHAPES - 1, &shape))
		return false;
	if (r->seen[shape])
		return error_set(text->err, "shape %d is given twice", shape);
	r->seen[shape] = true;
	return put_numbers(r->p, text, ANGLE, CLASSIC_TABLE_ANGLES, shape) &&
	       put_numbers(r->p, text, HEIGHTS, CLASSIC_TABLE_HEIGHTS, shape) &&
	       put_numbers(r->p, text, WIDTHS, CLASSIC_TABLE_WIDTHS, shape);
}

bool classic_pack_shapes(struct classic_packer *p, const char *dir)
{
	char path[PATH_MAX];
	struct shape_reader reader = { .p = p };
	return !source_exists(path, dir, "/shapes.txt") ||
	       classic_read_text(path, read_shape, &reader, p->err);
}

/* A zone's sheet of tiles. */
#include "io/source.h"
#include "io/tilesheet.h"

#include "classic/pack/packer.h"

enum { COLUMNS = 16, TILE_PX = 8 };

struct reader {
	const struct classic_edit *e;
	struct tile_sheet sheet;
	uint16_t line_of[2][MD_TILES]; /* by the base's blocks, and by the folder's */
};

void classic_store_tile(uint8_t stored[MD_TILE_BYTES], const uint8_t pixel[SHEET_TILE_PIXELS])
{
	for (size_t at = 0; at < MD_TILE_BYTES; at++)
		stored[at] = (uint8_t)(pixel[2 * at] << 4 | pixel[2 * at + 1]);
}

/* A sheet that is not indexed may have the base's colours or the folder's. Near colours are sought only among
 * the folder's. */
static bool read_tile(struct reader *r, unsigned tile, uint8_t stored[MD_TILE_BYTES])
{
	const struct classic_level *levels[] = { r->e->before, r->e->edited };
	struct sheet_spot spot = { (int)(tile % COLUMNS * TILE_PX), (int)(tile / COLUMNS * TILE_PX), 1, 1 };
	for (size_t i = 0; i < COUNT_OF(levels); i++) {
		uint8_t pixel[SHEET_TILE_PIXELS];
		for (size_t at = 0; at < SHEET_TILE_PIXELS; at++)
			pixel[at] = at % 2 ? stored[at / 2] & 15 : stored[at / 2] >> 4;
		r->sheet.palette.colour = levels[i]->palette;
		r->sheet.is_exact = i == 0;
		if (!tile_sheet_read(&r->sheet, spot, r->line_of[i][tile] >> MD_CELL_LINE_SHIFT, false, pixel,
		                     r->e->p->err))
			continue;
		classic_store_tile(stored, pixel);
		return true;
	}
	return false;
}

/* Raises `*count` to take in the last tile that is not blank. */
static bool read_tiles(struct reader *r, unsigned *count)
{
	static const uint8_t blank[MD_TILE_BYTES];
	const struct image *image = &r->sheet.image;
	unsigned shown = image->height / TILE_PX * COLUMNS;
	if (image->width != COLUMNS * TILE_PX || image->height % TILE_PX || shown > MD_TILES)
		return error_set(
			r->e->p->err, "%s: is %u by %u pixels, not %d wide and up to %d rows of tiles high",
			r->sheet.path, image->width, image->height, COLUMNS * TILE_PX, MD_TILES / COLUMNS);
	classic_choose_lines(r->line_of[0], r->e->before);
	classic_choose_lines(r->line_of[1], r->e->edited);
	for (unsigned tile = 0; tile < shown; tile++) {
		uint8_t *stored = r->e->edited->vram + (size_t)tile * MD_TILE_BYTES;
		if (!read_tile(r, tile, stored))
			return false;
		if (tile >= *count && memcmp(stored, blank, sizeof blank) != 0)
			*count = tile + 1;
	}
	return true;
}

static void show_colour(uint16_t colour, uint8_t rgb[3])
{
	uint8_t rgba[4];
	md_colour_rgba(rgba, colour);
	memcpy(rgb, rgba, 3);
}

struct sheet_palette classic_sheet_palette(const struct classic_packer *p, const uint16_t colours[MD_COLOURS])
{
	return (struct sheet_palette){ colours,     MD_COLOURS,     md_make_colour,
		                       show_colour, MD_COLOUR_BITS, !p->palettes_are_touched };
}

bool classic_open_sheet(const struct classic_packer *p, struct tile_sheet *sheet, const char *path,
                        const uint16_t colours[MD_COLOURS])
{
	return tile_sheet_open(sheet, path, classic_sheet_palette(p, colours), SHEET_OF_SCENERY, p->err);
}

void classic_finish_sheet(const struct classic_edit *e, const struct tile_sheet *sheet)
{
	struct sheet_recolouring recolouring = { 0 };
	tile_sheet_finish(sheet, &recolouring);
	classic_recolour(e->p, e->before->palette, &recolouring);
}

/* `scale` is set to that of the picture. */
static bool read_sheet(const struct classic_edit *e, const char *path, unsigned *count, unsigned *scale)
{
	struct reader r = { .e = e };
	if (!classic_open_sheet(e->p, &r.sheet, path, e->before->palette))
		return false;
	tile_sheet_unscale(&r.sheet, (size_t)COLUMNS * TILE_PX, TILE_PX);
	*scale = r.sheet.scale;
	bool ok = read_tiles(&r, count);
	if (ok)
		classic_finish_sheet(e, &r.sheet);
	tile_sheet_close(&r.sheet);
	return ok;
}

bool classic_read_tiles(const struct classic_edit *e, unsigned *count)
{
	const struct classic_level *before = e->before;
	size_t own = (size_t)before->tile_count * MD_TILE_BYTES;
	char path[PATH_MAX];
	bool exists = source_exists(path, e->dir, "/tiles.png");
	memset(e->edited->vram + own, 0, sizeof e->edited->vram - own);
	*count = exists && *count > before->tile_count ? *count : before->tile_count;
	if (!exists)
		return true;
	unsigned scale, room = classic_room_for_tiles(e);
	if (!read_sheet(e, path, count, &scale))
		return false;
	return *count <= room ||
	       error_set(e->p->err,
	                 "%s: the zone would have %u tiles, but other art starts after %u, at (%u, %u)", path,
	                 *count, room, room % COLUMNS * TILE_PX * scale, room / COLUMNS * TILE_PX * scale);
}

/* A zone's sheet of tiles. */
#include "io/source.h"
#include "io/tilesheet.h"
#include "md/codec/codec.h"
#include "sonic1/pack/packer.h"

enum { COLUMNS = 16, TILE_PX = 8, TITLE_CARD_TILE = 0x580 };

struct reader {
	const struct s1_edit *e;
	struct tile_sheet sheet;
	uint16_t line_of[2][MD_TILES]; /* by the base's blocks, and by the folder's */
};

/* A sheet that is not indexed may have the base's colours or the folder's. */
static bool read_tile(struct reader *r, unsigned tile, uint8_t stored[MD_TILE_BYTES])
{
	const struct classic_level *levels[] = { r->e->before, r->e->edited };
	struct sheet_spot spot = { (int)(tile % COLUMNS * TILE_PX), (int)(tile / COLUMNS * TILE_PX), 1, 1 };
	for (size_t i = 0; i < COUNT_OF(levels); i++) {
		uint8_t pixel[SHEET_TILE_PIXELS];
		for (size_t at = 0; at < SHEET_TILE_PIXELS; at++)
			pixel[at] = at % 2 ? stored[at / 2] & 15 : stored[at / 2] >> 4;
		r->sheet.palette.colour = levels[i]->palette;
		if (!tile_sheet_read(&r->sheet, spot, r->line_of[i][tile] >> MD_CELL_LINE_SHIFT, false, pixel,
		                     r->e->p->err))
			continue;
		for (size_t at = 0; at < MD_TILE_BYTES; at++)
			stored[at] = (uint8_t)(pixel[2 * at] << 4 | pixel[2 * at + 1]);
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

static bool read_sheet(const struct s1_edit *e, const char *path, unsigned *count)
{
	struct reader r = { .e = e };
	struct sheet_palette palette = { e->before->palette, MD_COLOURS, md_make_colour, MD_COLOUR_BITS };
	bool ok = tile_sheet_open(&r.sheet, path, palette, SHEET_OF_SCENERY, e->p->err) &&
	          read_tiles(&r, count);
	tile_sheet_close(&r.sheet);
	return ok;
}

static void lower_to(unsigned *room, unsigned taken, const struct classic_level *level)
{
	if (taken >= level->tile_count && taken < *room)
		*room = taken;
}

/* The zone's tiles may grow up to the next in video memory that something else loads. */
static unsigned room_for_tiles(const struct s1_edit *e)
{
	const struct classic_level *level = e->before;
	unsigned room = level->tile_count > TITLE_CARD_TILE ? level->tile_count : TITLE_CARD_TILE;
	for (size_t i = 0; i < COUNT_OF(level->cue); i++) {
		struct classic_cue cue;
		if (level->cue[i] && classic_cue_read(&cue, &e->p->base, level->cue[i], e->p->err))
			for (size_t entry = 0; entry < cue.count; entry++)
				lower_to(&room, cue.entry[entry].tile, level);
	}
	for (size_t i = 0; i < level->animation_count; i++)
		lower_to(&room, level->animations[i].tile, level);
	return level->tile_count ? room : 0;
}

/* A later cue may load over a part, so the sheet is compared with video memory, and only what differs from
 * that goes into the part. */
static bool change_part(const struct s1_edit *e, const struct classic_part *part, size_t size)
{
	uint8_t *before = e->p->scratch[0], *edited = e->p->scratch[1];
	struct decoded got;
	if (!md_decode_at(nemesis_decode, e->p->base.rom, "tiles", part->at, before, part->size, &got,
	                  e->p->err))
		return false;
	for (size_t at = 0; at < size; at += MD_TILE_BYTES) {
		const uint8_t *tile = e->edited->vram + part->first + at;
		bool is_kept = at < part->size &&
		               memcmp(tile, e->before->vram + part->first + at, MD_TILE_BYTES) == 0;
		memcpy(edited + at, is_kept ? before + at : tile, MD_TILE_BYTES);
	}
	return s1_change_piece(e, (struct s1_piece){ part, "tile", MD_TILE_BYTES },
	                       (struct slice){ before, part->size }, (struct slice){ edited, size });
}

bool s1_pack_tiles(const struct s1_edit *e, unsigned count)
{
	const struct classic_level *before = e->before;
	size_t own = (size_t)before->tile_count * MD_TILE_BYTES;
	char path[PATH_MAX];
	if (!source_exists(path, e->dir, "/tiles.png"))
		return true;
	memset(e->edited->vram + own, 0, sizeof e->edited->vram - own);
	count = count > before->tile_count ? count : before->tile_count;
	if (!read_sheet(e, path, &count))
		return false;
	if (count > room_for_tiles(e))
		return error_set(e->p->err, "%s: the zone would have %u tiles, but other art starts after %u",
		                 path, count, room_for_tiles(e));
	for (const struct classic_part *part = before->parts; part < before->parts + before->part_count;
	     part++) {
		bool is_last = part->first + part->size == own;
		size_t size = is_last ? (size_t)count * MD_TILE_BYTES - part->first : part->size;
		if (part->role == CLASSIC_PART_TILES && !change_part(e, part, size))
			return false;
	}
	return true;
}

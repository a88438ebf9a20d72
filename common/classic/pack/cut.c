/* New art in an act's blocks.png or chunks.png is cut into tiles and blocks. Objects are drawn with some of a
 * zone's tiles, and other acts share its blocks, so only what is blank, or what the painting itself sets
 * free, is replaced. */
#include <stdlib.h>

#include "classic/extract/act.h"
#include "classic/pack/packer.h"
#include "io/edits.h"
#include "io/source.h"
#include "io/tilecut.h"

enum { CORNERS = 4, BLOCK_COLUMNS = 16, ALL_LINES = 0xF, TILE_FLIPS_SHIFT = 11 };
enum { TILE_FLIPS = MD_CELL_FLIP_X | MD_CELL_FLIP_Y };

struct cutter {
	const struct classic_edit *e;
	const struct classic_level *shown; /* what the picture was drawn from */
	struct tile_sheet sheet;
	unsigned *tile_count, tile_room, new_tiles;
	/* A block's tag is its four cells, then its shapes. A corner's place is 4 times its block's, plus its
	 * own. */
	struct cut_cells blocks, corners;
	struct cut_slot block_slot[CLASSIC_MAX_BLOCKS], tile_slot[MD_TILES];
	struct error *err;
};

static void tag_block(struct cut_tile *out, const struct classic_level *level, unsigned block)
{
	memcpy(out->tag, level->blocks[block], sizeof *level->blocks);
	for (size_t path = 0; path < level->path_count; path++)
		out->tag[sizeof *level->blocks + path] = block ? level->shape_of[path][block] : 0;
}

static uint16_t corner_of(const struct cut_tile *block, size_t corner)
{
	uint16_t word;
	memcpy(&word, block->tag + corner * sizeof word, sizeof word);
	return word;
}

static void set_corner(struct cut_tile *block, size_t corner, unsigned word)
{
	memcpy(block->tag + corner * sizeof(uint16_t), &(uint16_t){ (uint16_t)word }, sizeof(uint16_t));
}

static void unpack_tile(uint8_t *pixel, const struct classic_level *level, unsigned word)
{
	const uint8_t *stored = level->vram + (size_t)(word & MD_CELL_TILE) * MD_TILE_BYTES;
	for (unsigned i = 0; i < SHEET_TILE_PIXELS; i++)
		pixel[cut_flipped(i, word >> TILE_FLIPS_SHIFT)] =
			i % 2 ? stored[i / 2] & 15 : stored[i / 2] >> 4;
}

/* The word that shows in a corner of the picture of a chunk's cell. */
static unsigned word_at(const struct classic_level *level, struct classic_cell cell, unsigned corner)
{
	unsigned flips = cell.flip_x | cell.flip_y << 1U;
	return level->blocks[cell.block][corner ^ flips] ^ flips << TILE_FLIPS_SHIFT;
}

/* A picture that is not indexed may have the base's colours or the folder's. */
static bool read_pixels(struct cutter *c, struct sheet_spot spot, unsigned *line, uint8_t *pixel)
{
	uint8_t tried[SHEET_TILE_PIXELS];
	memcpy(tried, pixel, sizeof tried);
	c->sheet.palette.colour = c->shown->palette;
	c->sheet.is_exact = c->e->p->palettes_are_touched;
	if (tile_sheet_read_any(&c->sheet, spot, ALL_LINES, line, tried, c->err))
		return memcpy(pixel, tried, sizeof tried);
	c->sheet.palette.colour = c->e->edited->palette;
	c->sheet.is_exact = false;
	return c->e->p->palettes_are_touched &&
	       tile_sheet_read_any(&c->sheet, spot, ALL_LINES, line, pixel, c->err);
}

/* Reads the 16 pixels square at x, y, which showed `was` and stands for `now`. */
static bool read_square(struct cutter *c, size_t place, int x, int y, struct classic_cell was,
                        struct classic_cell now)
{
	struct cut_cell *block = NULL;
	for (unsigned corner = 0; corner < CORNERS; corner++) {
		unsigned old = word_at(c->shown, was, corner), word = word_at(c->e->edited, now, corner);
		unsigned old_line = (old & MD_CELL_LINE) >> MD_CELL_LINE_SHIFT, line = old_line;
		int left = x + 8 * (int)(corner % 2), top = y + 8 * (int)(corner / 2);
		uint8_t before[SHEET_TILE_PIXELS], pixel[SHEET_TILE_PIXELS];
		unpack_tile(before, c->shown, old ^ (word & TILE_FLIPS));
		memcpy(pixel, before, sizeof pixel);
		if (!read_pixels(c, sheet_spot_at(left, top, word & MD_CELL_FLIP_X, word & MD_CELL_FLIP_Y),
		                 &line, pixel))
			return false;
		if (line == old_line && memcmp(pixel, before, sizeof pixel) == 0)
			continue;
		if (!block && (block = cut_cells_add(&c->blocks, c->err))) {
			*block = (struct cut_cell){ .place = place,
				                    .x = x * (int)c->sheet.scale,
				                    .y = y * (int)c->sheet.scale,
				                    .number = now.block };
			tag_block(&block->tile, c->e->edited, now.block);
		}
		struct cut_cell *tile = block ? cut_cells_add(&c->corners, c->err) : NULL;
		if (!tile)
			return false;
		size_t own = corner ^ (now.flip_x | now.flip_y << 1U);
		*tile = (struct cut_cell){ .may_flip = true,
			                   .place = CORNERS * (c->blocks.count - 1) + own,
			                   .x = left * (int)c->sheet.scale,
			                   .y = top * (int)c->sheet.scale,
			                   .number = word & MD_CELL_TILE };
		memcpy(tile->tile.pixel, pixel, sizeof pixel);
		set_corner(&block->tile, own,
		           (corner_of(&block->tile, own) & (TILE_FLIPS | MD_CELL_PRIORITY)) |
		                   line << MD_CELL_LINE_SHIFT);
	}
	return true;
}

/* The painted corners have tile 0 so far, which is always kept. */
static void fill_tile_slots(struct cutter *c)
{
	const struct classic_level *level = c->e->edited;
	struct cut_slot *slot = c->tile_slot;
	for (unsigned tile = 0; tile < *c->tile_count; tile++) {
		slot[tile].state = CUT_KEPT;
		unpack_tile(slot[tile].tile.pixel, level, tile);
	}
	for (size_t i = 0; i < c->corners.count; i++)
		if (c->corners.cell[i].number && c->corners.cell[i].number < *c->tile_count)
			slot[c->corners.cell[i].number].state = CUT_FREED;
	for (size_t i = 0; i < CORNERS * (level->block_count + c->blocks.count); i++) {
		size_t block = i / CORNERS;
		const struct cut_tile *words = block < level->block_count
		                                       ? &c->block_slot[block].tile
		                                       : &c->blocks.cell[block - level->block_count].tile;
		struct cut_slot *used = &slot[corner_of(words, i % CORNERS) & MD_CELL_TILE];
		if (used->state == CUT_FREED &&
		    (block >= level->block_count || c->block_slot[block].state != CUT_FREED))
			used->state = CUT_KEPT;
		if (used->state == CUT_ABSENT) /* something else loads it */
			used->state = CUT_LOCKED;
	}
	bool is_taken[MD_TILES];
	classic_find_other_art(c->e, is_taken);
	for (unsigned tile = 0; tile < MD_TILES; tile++)
		if (is_taken[tile])
			slot[tile].state = CUT_LOCKED;
}

static bool cut_tiles(struct cutter *c)
{
	unsigned room = classic_room_for_tiles(c->e);
	c->tile_room = room = room > *c->tile_count ? room : *c->tile_count;
	fill_tile_slots(c);
	if (!tiles_cut(c->tile_slot, room, &c->corners, "tiles", c->err))
		return error_prefix(c->err, "%s", c->sheet.path);
	for (unsigned tile = 0; tile < room; tile++) {
		if (!c->tile_slot[tile].is_new)
			continue;
		classic_store_tile(c->e->edited->vram + (size_t)tile * MD_TILE_BYTES,
		                   c->tile_slot[tile].tile.pixel);
		*c->tile_count = tile < *c->tile_count ? *c->tile_count : tile + 1;
		c->new_tiles++;
	}
	for (size_t i = 0; i < c->corners.count; i++) {
		const struct cut_cell *tile = &c->corners.cell[i];
		struct cut_tile *block = &c->blocks.cell[tile->place / CORNERS].tile;
		set_corner(block, tile->place % CORNERS,
		           (corner_of(block, tile->place % CORNERS) ^ tile->flips << TILE_FLIPS_SHIFT) |
		                   (unsigned)tile->number);
	}
	return true;
}

static void fill_block_slots(struct cutter *c)
{
	for (unsigned block = 0; block < c->e->edited->block_count; block++) {
		c->block_slot[block].state = CUT_KEPT;
		tag_block(&c->block_slot[block].tile, c->e->edited, block);
	}
	for (size_t i = 0; i < c->blocks.count; i++)
		if (c->blocks.cell[i].number && c->blocks.cell[i].number < c->e->edited->block_count)
			c->block_slot[c->blocks.cell[i].number].state = CUT_FREED;
}

/* The picture had `least` squares when it was extracted. */
static bool measure(struct cutter *c, struct cut_squares squares, unsigned least, unsigned *count)
{
	const struct image *image = &c->sheet.image;
	unsigned side = squares.side, width = squares.columns * side;
	unsigned height = (least + squares.columns - 1) / squares.columns * side;
	tile_sheet_unscale(&c->sheet, width, height);
	if (image->width == width && image->height >= height && image->height % side == 0)
		return cut_count_squares(&c->sheet, squares, count, c->err);
	return error_set(c->err, "%s: is %u x %u pixels, but must be %u x %u, or have more rows of %u",
	                 c->sheet.path, image->width, image->height, width, height, side);
}

static bool cut_blocks_picture(struct cutter *c)
{
	struct classic_level *level = c->e->edited;
	unsigned listed = level->block_count;
	const struct cut_squares blocks = { "blocks", CLASSIC_BLOCK_PX, BLOCK_COLUMNS, CLASSIC_MOST_BLOCKS };
	if (!measure(c, blocks, c->shown->block_count, &level->block_count))
		return false;
	for (unsigned block = 0; block < level->block_count; block++) {
		struct classic_cell cell = { .block = (uint16_t)block };
		if (block >= listed && level->generation == CLASSIC_SONIC1)
			level->shape_of[0][block] = 0; /* its list may run on into the next zone's */
		if (!read_square(c, block, (int)(block % BLOCK_COLUMNS * CLASSIC_BLOCK_PX),
		                 (int)(block / BLOCK_COLUMNS * CLASSIC_BLOCK_PX), cell, cell))
			return false;
	}
	fill_block_slots(c);
	if (!cut_tiles(c))
		return false;
	for (size_t i = 0; i < c->blocks.count; i++)
		memcpy(level->blocks[c->blocks.cell[i].place], c->blocks.cell[i].tile.tag,
		       sizeof *level->blocks);
	return true;
}

static bool store_blocks(struct cutter *c)
{
	struct classic_level *level = c->e->edited;
	unsigned room = level->block_count > CLASSIC_MOST_BLOCKS ? level->block_count : CLASSIC_MOST_BLOCKS;
	if (!tiles_cut(c->block_slot, room, &c->blocks, "blocks", c->err))
		return error_prefix(c->err, "%s", c->sheet.path);
	for (unsigned block = 0; block < room; block++) {
		const uint8_t *tag = c->block_slot[block].tile.tag;
		if (!c->block_slot[block].is_new)
			continue;
		memcpy(level->blocks[block], tag, sizeof *level->blocks);
		for (size_t path = 0; path < level->path_count; path++)
			level->shape_of[path][block] = tag[sizeof *level->blocks + path];
		level->block_count = block < level->block_count ? level->block_count : block + 1;
	}
	for (size_t i = 0; i < c->blocks.count; i++) {
		uint16_t *cell = &level->chunks[c->blocks.cell[i].place];
		*cell = (uint16_t)(*cell - *cell % CLASSIC_MAX_BLOCKS + c->blocks.cell[i].number);
	}
	return true;
}

static bool cut_chunks_picture(struct cutter *c)
{
	struct classic_level *level = c->e->edited;
	unsigned side = level->chunk_side, columns = act_sheet_columns(level);
	const struct cut_squares chunks = { "chunks", classic_chunk_px(level), columns,
		                            c->e->p->game->most_chunks };
	if (!measure(c, chunks, act_sheet_chunks(c->shown), &level->chunk_count))
		return false;
	bool is_kept[CLASSIC_MAX_BLOCKS] = { 0 };
	for (unsigned i = 0; i < act_sheet_chunks(level) * side * side; i++) {
		unsigned chunk = i / side / side, x = chunk % columns * side + i % side,
			 y = chunk / columns * side + i / side % side;
		struct classic_cell now = classic_cell_of(level, level->chunks[i]);
		size_t painted = c->blocks.count;
		if (!read_square(c, i, (int)(x * CLASSIC_BLOCK_PX), (int)(y * CLASSIC_BLOCK_PX),
		                 classic_cell_of(level, c->shown->chunks[i]), now))
			return false;
		is_kept[now.block] |= c->blocks.count == painted;
		if (c->blocks.count && !chunk && level->generation == CLASSIC_SONIC1)
			return error_set(c->err, "%s: has paint at (%d, %d), but chunk 0 is always blank",
			                 c->sheet.path, c->blocks.cell->x, c->blocks.cell->y);
	}
	fill_block_slots(c);
	for (unsigned block = 1; block < level->block_count; block++) {
		static const struct cut_tile blank;
		if (is_kept[block])
			c->block_slot[block].state = CUT_KEPT;
		else if (memcmp(&c->block_slot[block].tile, &blank, sizeof blank) == 0)
			c->block_slot[block].state = CUT_SPARE;
	}
	return cut_tiles(c) && store_blocks(c);
}

static bool cut_picture(const struct classic_edit *e, const struct classic_level *shown, const char *path,
                        bool (*cut)(struct cutter *c), unsigned *tile_count)
{
	struct cutter *c = calloc(1, sizeof *c);
	if (!c)
		return error_from_errno(e->p->err);
	c->e = e;
	c->shown = shown;
	c->tile_count = tile_count;
	c->err = e->p->err;
	bool ok = classic_open_sheet(e->p, &c->sheet, path, shown->palette) && cut(c);
	c->sheet.palette.colour = shown->palette;
	if (ok)
		classic_finish_sheet(e, &c->sheet);
	if (ok && c->corners.count)
		edits_remark("%s: %zu painted cells took %u new tiles; there are now %u, and %u fit", path,
		             c->corners.count, c->new_tiles, *tile_count, c->tile_room);
	tile_sheet_close(&c->sheet);
	free(c->blocks.cell);
	free(c->corners.cell);
	free(c);
	return ok;
}

bool classic_cut_pictures(const struct classic_edit *e, const char *folder, struct classic_place place,
                          unsigned *tile_count)
{
	const struct classic_packer *p = e->p;
	char blocks[PATH_MAX], chunks[PATH_MAX];
	bool has_blocks = source_exists_misnamed(blocks, folder, "/blocks.png") && edits_is_changed(blocks);
	bool has_chunks = source_exists_misnamed(chunks, folder, "/chunks.png") && edits_is_changed(chunks);
	if (!has_blocks && !has_chunks)
		return true;
	struct classic_level *shown = malloc(sizeof *shown);
	if (!shown)
		return error_from_errno(p->err);
	bool ok = p->game->assets->load(shown, p->base.rom, p->base.tables, place, p->err) ||
	          error_prefix(p->err, "%s: the base's act", folder);
	if (ok)
		classic_level_animate(shown, p->base.rom);
	ok = ok && (!has_blocks || cut_picture(e, shown, blocks, cut_blocks_picture, tile_count)) &&
	     (!has_chunks || cut_picture(e, shown, chunks, cut_chunks_picture, tile_count));
	free(shown);
	return ok;
}

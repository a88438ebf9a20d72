/* A zone's collision.tmj. A shape belongs to a block, so a cell that is painted with another gets a copy of
 * its block. */
#include "classic/extract/act.h"
#include "classic/pack/packer.h"
#include "io/paintmap.h"

enum { CORNERS = 4, PATHS = 2 };

struct block {
	uint16_t art[CORNERS];
	uint8_t shape[PATHS];
};

static struct block block_of(const struct classic_level *level, unsigned number)
{
	struct block block = { 0 };
	memcpy(block.art, level->blocks[number], sizeof block.art);
	for (size_t path = 0; number && path < PATHS; path++)
		block.shape[path] =
			path && level->generation == CLASSIC_SONIC1 ? 0 : level->shape_of[path][number];
	return block;
}

static bool is_block(const struct classic_level *level, unsigned number, const struct block *block)
{
	struct block own = block_of(level, number);
	return memcmp(&own, block, sizeof own) == 0;
}

static uint16_t word_of(const struct classic_level *level, struct classic_cell cell)
{
	unsigned bits = cell.flip_x + 2U * cell.flip_y + 4U * cell.solid[0] + 16U * cell.solid[1];
	return (uint16_t)(cell.block | bits << (level->generation == CLASSIC_SONIC1 ? 11 : 10));
}

/* One that is blank and in no chunk, or 0. Sonic 2 has such below its animated blocks. */
static unsigned find_spare_block(const struct classic_level *level)
{
	bool is_used[CLASSIC_MAX_BLOCKS] = { 0 };
	for (size_t i = 0; i < (size_t)level->chunk_count * level->chunk_side * level->chunk_side; i++)
		is_used[classic_cell_of(level, level->chunks[i]).block] = true;
	for (unsigned number = 1; number < level->block_count; number++)
		if (!is_used[number] && is_block(level, number, &(struct block){ 0 }))
			return number;
	return 0;
}

/* 0 if there is no room for it. */
static unsigned find_block(struct classic_level *level, const struct block *block)
{
	for (unsigned number = 1; number < level->block_count; number++)
		if (is_block(level, number, block))
			return number;
	unsigned number =
		level->block_count < CLASSIC_MOST_BLOCKS ? level->block_count++ : find_spare_block(level);
	if (!number)
		return 0;
	memcpy(level->blocks[number], block->art, sizeof block->art);
	for (size_t path = 0; path < level->path_count; path++)
		level->shape_of[path][number] = block->shape[path];
	return number;
}

/* The cell takes the flips of the shape, and its picture is flipped to make up for that. */
static bool paint_cell(struct classic_level *level, struct classic_cell *cell, struct tiled_cell painted,
                       unsigned paths, struct error *err)
{
	const struct block old = block_of(level, cell->block);
	struct block new = old;
	uint8_t shape = (uint8_t)(painted.tile % CLASSIC_SHAPES);
	bool flip_x = painted.flips & TILED_FLIP_X, flip_y = painted.flips & TILED_FLIP_Y;
	unsigned turn = shape ? (cell->flip_x != flip_x) + 2U * (cell->flip_y != flip_y) : 0;
	for (unsigned path = 0; path < PATHS; path++) {
		if (paths >> path & 1) {
			cell->solid[path] =
				shape ? (uint8_t)act_painted_solidity(painted.tile / CLASSIC_SHAPES) : 0;
			new.shape[path] = shape ? shape : old.shape[path];
		} else if (turn && cell->solid[path] && old.shape[path]) {
			return error_set(
				err,
				"path %u is solid here with other flips, but both paths have the cell's; "
				"paint them together first",
				path + 1);
		}
	}
	if (!turn && memcmp(new.shape, old.shape, sizeof old.shape) == 0)
		return true;
	for (unsigned corner = 0; corner < CORNERS; corner++)
		new.art[corner] = (uint16_t)(old.art[corner ^ turn] ^ turn * MD_CELL_FLIP_X);
	cell->flip_x = flip_x;
	cell->flip_y = flip_y;
	cell->block = (uint16_t)find_block(level, &new);
	return cell->block || error_set(err, "this picture with this shape would be block %u, where %d fit",
	                                level->block_count + 1, CLASSIC_MOST_BLOCKS);
}

static bool paint(void *edited, unsigned x, unsigned y, struct tiled_cell painted, unsigned paths,
                  struct error *err)
{
	struct classic_level *level = edited;
	unsigned side = level->chunk_side, columns = act_sheet_columns(level),
		 chunk = y / side * columns + x / side;
	unsigned first = level->generation == CLASSIC_SONIC1;
	if (x / side >= columns || chunk < first || chunk >= level->chunk_count)
		return error_set(err, "only chunks %u to %u can be painted", first, level->chunk_count - 1);
	uint16_t *word = &level->chunks[(chunk * side + y % side) * side + x % side];
	struct classic_cell cell = classic_cell_of(level, *word);
	if (!paint_cell(level, &cell, painted, level->generation == CLASSIC_SONIC1 ? 1 : paths, err))
		return false;
	*word = word_of(level, cell);
	return true;
}

bool classic_paint_shapes(const struct classic_edit *e)
{
	static const struct paintmap_form form = { .cell_px = CLASSIC_BLOCK_PX,
		                                   .shapes = ACT_SOLIDITIES * CLASSIC_SHAPES };
	return paintmap_read(e->dir, &form, paint, e->edited, e->p->err);
}

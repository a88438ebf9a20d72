/* The collision.tmj of a zone of Sonic 1. A shape belongs to a block, so a cell that is painted with another
 * gets a copy of its block. */
#include "classic/extract/act.h"
#include "classic/pack/packer.h"
#include "classic/physics/sensor.h"
#include "io/paintmap.h"

enum { SIDE = 16, FLIPS = CELL_FLIP_X | CELL_FLIP_Y, SOLIDITY = CELL_SOLID_TOP | CELL_SOLID_SIDES };

/* The cell takes the flips of the shape, and its picture is flipped to make up for that. */
static bool paint(void *edited, unsigned x, unsigned y, struct tiled_cell painted, struct error *err)
{
	struct classic_level *level = edited;
	unsigned columns = act_sheet_columns(level), chunk = y / SIDE * columns + x / SIDE;
	if (x / SIDE >= columns || chunk == 0 || chunk >= level->chunk_count)
		return error_set(err, "only chunks 1 to %u can be painted", level->chunk_count - 1);
	uint16_t *cell = &level->chunks[(chunk * SIDE + y % SIDE) * SIDE + x % SIDE], art[4];
	unsigned shape = painted.tile % CLASSIC_SHAPES, old = classic_cell_of(level, *cell).block, block = 1;
	unsigned flips = (painted.flips & TILED_FLIP_X ? CELL_FLIP_X : 0) |
	                 (painted.flips & TILED_FLIP_Y ? CELL_FLIP_Y : 0);
	unsigned solidity = act_painted_solidity(painted.tile / CLASSIC_SHAPES) * CELL_SOLID_TOP,
		 turn = (*cell ^ flips) & FLIPS;
	if (!shape || (old && !turn && level->shape_of[0][old] == shape)) {
		*cell = (uint16_t)((*cell & ~SOLIDITY) | (shape ? solidity : 0));
		return true;
	}
	for (unsigned corner = 0; corner < COUNT_OF(art); corner++)
		art[corner] = (uint16_t)(level->blocks[old][corner ^ turn / CELL_FLIP_X] ^ turn);
	while (block < level->block_count &&
	       (level->shape_of[0][block] != shape || memcmp(level->blocks[block], art, sizeof art) != 0))
		block++;
	if (block == level->block_count && block >= CLASSIC_MOST_BLOCKS)
		return error_set(err, "this picture with this shape would be block %u, where %d fit",
		                 block + 1, CLASSIC_MOST_BLOCKS);
	level->block_count += block == level->block_count;
	memcpy(level->blocks[block], art, sizeof art);
	level->shape_of[0][block] = (uint8_t)shape;
	*cell = (uint16_t)(solidity | flips | block);
	return true;
}

bool classic_paint_shapes(const struct classic_edit *e)
{
	static const struct paintmap_form form = { .cell_px = CLASSIC_BLOCK_PX,
		                                   .shapes = ACT_SOLIDITIES * CLASSIC_SHAPES };
	return e->before->generation != CLASSIC_SONIC1 ||
	       paintmap_read(e->dir, &form, paint, e->edited, e->p->err);
}

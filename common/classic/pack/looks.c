#include "classic/pack/looks.h"

#include <zlib.h>

void classic_note_looks(struct classic_looks *looks, const struct classic_level *level)
{
	uint32_t of_block[CLASSIC_MAX_BLOCKS] = { 0 };
	for (size_t block = 0; block < level->block_count; block++) {
		uLong sum = crc32(0, (const uint8_t *)level->blocks[block], sizeof *level->blocks);
		for (size_t i = 0; i < COUNT_OF(*level->blocks); i++)
			sum = crc32(sum,
			            level->vram +
			                    (size_t)(level->blocks[block][i] & MD_CELL_TILE) * MD_TILE_BYTES,
			            MD_TILE_BYTES);
		of_block[block] = (uint32_t)sum;
	}
	size_t cells = (size_t)level->chunk_side * level->chunk_side;
	*looks = (struct classic_looks){ .is_noted = true };
	for (size_t i = 0; i < level->chunk_count * cells && i / cells < COUNT_OF(looks->chunk); i++) {
		uint32_t *sum = &looks->chunk[i / cells];
		*sum = *sum * 31 + level->chunks[i] +
		       of_block[classic_cell_of(level, level->chunks[i]).block];
	}
}

int classic_changed_look(const struct classic_looks *a, const struct classic_looks *b,
                         const struct classic_level *level)
{
	for (const struct classic_layout *plane = level->layout; plane < level->layout + CLASSIC_PLANES;
	     plane++) {
		for (size_t i = 0; i < (size_t)plane->width * plane->height; i++) {
			unsigned chunk =
				classic_chunk_of(level, plane->chunk[i / plane->width][i % plane->width]);
			if (a->chunk[chunk] != b->chunk[chunk])
				return (int)chunk;
		}
	}
	return -1;
}

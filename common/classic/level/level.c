#include "classic/level/level.h"

#include <string.h>

struct classic_cell classic_cell_of(const struct classic_level *level, uint16_t word)
{
	uint16_t block = word % CLASSIC_MAX_BLOCKS;
	if (level->generation == CLASSIC_SONIC1)
		return (struct classic_cell){ block, word >> 11 & 1, word >> 12 & 1, { word >> 13 & 3, 0 } };
	return (struct classic_cell){
		block, word >> 10 & 1, word >> 11 & 1, { word >> 12 & 3, word >> 14 & 3 }
	};
}

void classic_animation_tiles(uint8_t *tiles, const struct classic_animation *animation, unsigned frame,
                             const struct rom *rom)
{
	enum { COLUMNS = 4, TILE_ROW_BYTES = 4 };
	const uint8_t *from = rom->bytes + animation->frame[frame].at;
	size_t size = (size_t)animation->tile_count * MD_TILE_BYTES;
	if (!animation->row_bytes) {
		memcpy(tiles, from, size);
		return;
	}
	for (size_t column = 0; column < COLUMNS; column++)
		for (size_t row = 0; row < size / COLUMNS / TILE_ROW_BYTES; row++, tiles += TILE_ROW_BYTES)
			memcpy(tiles, from + row * animation->row_bytes + column * TILE_ROW_BYTES,
			       TILE_ROW_BYTES);
}

void classic_level_animate(struct classic_level *level, const struct rom *rom)
{
	for (const struct classic_animation *a = level->animations;
	     a < level->animations + level->animation_count; a++)
		classic_animation_tiles(level->vram + (size_t)a->tile * MD_TILE_BYTES, a, 0, rom);
	for (const struct classic_cycle *c = level->cycles; c < level->cycles + level->cycle_count; c++) {
		uint16_t *colours = c->under_water ? level->water_palette : level->palette;
		for (size_t i = 0; i < c->count; i++)
			colours[c->first + i] = be16(rom->bytes + c->at + 2 * i);
	}
}

void classic_choose_lines(uint16_t line_of[MD_TILES], const struct classic_level *level)
{
	enum { LINES = MD_COLOURS / MD_LINE_COLOURS };
	uint16_t uses[MD_TILES][LINES] = { 0 };
	for (size_t i = 0; i < 4 * (size_t)level->block_count; i++) {
		unsigned cell = level->blocks[i / 4][i % 4];
		uses[cell & MD_CELL_TILE][(cell & MD_CELL_LINE) >> MD_CELL_LINE_SHIFT]++;
	}
	for (size_t tile = 0; tile < MD_TILES; tile++) {
		unsigned best = 2;
		for (unsigned line = 0; line < LINES; line++)
			if (uses[tile][line] > uses[tile][best])
				best = line;
		line_of[tile] = (uint16_t)(best << MD_CELL_LINE_SHIFT);
	}
}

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

void classic_level_animate(struct classic_level *level, const struct rom *rom)
{
	for (size_t i = 0; i < level->animation_count; i++) {
		const struct classic_animation *animation = &level->animations[i];
		memcpy(level->vram + (size_t)animation->tile * MD_TILE_BYTES,
		       rom->bytes + animation->frame[0].at, (size_t)animation->tile_count * MD_TILE_BYTES);
	}
	for (const struct classic_cycle *c = level->cycles; c < level->cycles + level->cycle_count; c++) {
		uint16_t *colours = c->under_water ? level->water_palette : level->palette;
		for (size_t i = 0; i < c->count; i++)
			colours[c->first + i] = be16(rom->bytes + c->at + 2 * i);
	}
}

/* What an act leaves of video memory for its zone's tiles. */
#include "classic/pack/packer.h"

enum { NEMESIS_TILE_COUNT = 0x7FFF }; /* of a stream's first word */

static void mark(bool is_taken[MD_TILES], unsigned first, unsigned count)
{
	for (unsigned tile = first; tile < first + count && tile < MD_TILES; tile++)
		is_taken[tile] = true;
}

/* Sonic 1 loads a zone's tiles by a cue. */
static bool is_zones_own(const struct classic_level *level, size_t stream)
{
	for (size_t i = 0; i < level->part_count; i++)
		if (level->parts[i].role == CLASSIC_PART_TILES && level->parts[i].at == stream)
			return true;
	return false;
}

void classic_find_other_art(const struct classic_edit *e, bool is_taken[MD_TILES])
{
	const struct classic_level *level = e->before;
	const struct rom *rom = e->p->base.rom;
	memset(is_taken, 0, MD_TILES * sizeof *is_taken);
	for (size_t i = 0; i < COUNT_OF(level->cue); i++) {
		struct classic_cue cue;
		if (!level->cue[i] || !classic_cue_read(&cue, &e->p->base, level->cue[i], e->p->err))
			continue;
		for (const struct classic_cue_entry *art = cue.entry; art < cue.entry + cue.count; art++)
			if (rom_holds(rom, art->at, 2) && !is_zones_own(level, art->at))
				mark(is_taken, art->tile, be16(rom->bytes + art->at) & NEMESIS_TILE_COUNT);
	}
	for (size_t i = 0; i < level->animation_count; i++)
		mark(is_taken, level->animations[i].tile, level->animations[i].tile_count);
}

unsigned classic_room_for_tiles(const struct classic_edit *e)
{
	bool is_taken[MD_TILES];
	unsigned room = e->before->tile_count, limit = e->p->game->tile_limit(&e->p->base, e->before->place);
	classic_find_other_art(e, is_taken);
	while (room && room < limit && !is_taken[room])
		room++;
	return room;
}

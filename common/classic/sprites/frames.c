#include "classic/sprites/frames.h"

#include "md/bytes.h"

enum { FARTHEST_PIECE = 512 };

size_t offsets_target(const struct rom *rom, size_t table, size_t index)
{
	if (!rom_holds(rom, table, 2 * index + 2))
		return rom->size;
	return table + (size_t)(int16_t)be16(rom->bytes + table + 2 * index);
}

size_t offsets_count(const struct rom *rom, size_t table, size_t most)
{
	size_t count = 0;
	for (; count < most && rom_holds(rom, table, 2 * count + 2); count++) {
		size_t target = offsets_target(rom, table, count);
		if (target > table && target <= table + 2 * count)
			break; /* this is the start of another table's data, which lies before this one's */
		if (target > table && target < table + 2 * most)
			most = (target - table) / 2;
	}
	return count < most ? count : most;
}

/* A list starts with its length: a byte in Sonic 1, and a word later. */
static bool read_length(const struct rom *rom, enum classic_generation generation, size_t *at, size_t *count)
{
	size_t size = generation == CLASSIC_SONIC1 ? 1 : 2;
	if (!rom_holds(rom, *at, size) || *at % size)
		return false;
	*count = size == 1 ? rom->bytes[*at] : be16(rom->bytes + *at);
	*at += size;
	return true;
}

bool frame_read(struct frame *frame, const struct rom *rom, enum classic_generation generation,
                size_t mappings, size_t index)
{
	static const uint8_t piece_bytes[] = {
		[CLASSIC_SONIC1] = 5, [CLASSIC_SONIC2] = 8, [CLASSIC_SONIC3] = 6
	};
	size_t size = piece_bytes[generation];
	size_t at = offsets_target(rom, mappings, index);
	size_t count;
	frame->pieces = 0;
	if (at == mappings)
		return true; /* a gap in the table */
	if (!read_length(rom, generation, &at, &count) || count > MAX_PIECES ||
	    !rom_holds(rom, at, count * size))
		return false;
	for (size_t i = 0; i < count; i++) {
		const uint8_t *p = rom->bytes + at + i * size;
		int x = generation == CLASSIC_SONIC1 ? (int8_t)p[4] : (int16_t)be16(p + size - 2);
		if (p[1] > 0xF || x < -FARTHEST_PIECE || x > FARTHEST_PIECE)
			return false;
		frame->piece[i] = (struct piece){ (int16_t)x, (int8_t)p[0], (uint8_t)((p[1] >> 2) + 1),
			                          (uint8_t)((p[1] & 3) + 1), be16(p + 2) };
	}
	frame->pieces = count;
	return true;
}

static size_t run_of_frame(const uint8_t *tile[MAX_FRAME_TILES], const struct rom *rom,
                           const struct dynamic_cues *dynamic, size_t index)
{
	size_t count = dynamic->cues, from = dynamic->tiles + index * count * MD_TILE_BYTES;
	if (count > MAX_FRAME_TILES || !rom_holds(rom, from, count * MD_TILE_BYTES))
		return 0;
	for (size_t i = 0; i < count; i++)
		tile[i] = rom->bytes + from + i * MD_TILE_BYTES;
	return count;
}

size_t frame_dynamic_tiles(const uint8_t *tile[MAX_FRAME_TILES], const struct rom *rom,
                           enum classic_generation generation, const struct dynamic_cues *dynamic,
                           size_t index)
{
	if (dynamic->form == CUES_RUNS)
		return run_of_frame(tile, rom, dynamic, index);
	bool object = dynamic->form == CUES_OBJECT;
	size_t at = offsets_target(rom, dynamic->cues, index);
	size_t runs;
	if (!read_length(rom, generation, &at, &runs))
		return 0;
	runs += object; /* that form counts from 0 */
	if (!rom_holds(rom, at, 2 * runs))
		return 0;
	size_t count = 0;
	for (size_t i = 0; i < runs; i++) {
		size_t word = be16(rom->bytes + at + 2 * i);
		size_t length = (object ? word & 0xF : word >> 12) + 1;
		size_t from = dynamic->tiles + (object ? word >> 4 : word & 0xFFF) * MD_TILE_BYTES;
		if (count + length > MAX_FRAME_TILES || !rom_holds(rom, from, length * MD_TILE_BYTES))
			return 0;
		for (size_t n = 0; n < length; n++)
			tile[count++] = rom->bytes + from + n * MD_TILE_BYTES;
	}
	return count;
}

/* The words that shapes are written in. Any place may be asked about: past the ROM's end all reads as 0. */
#ifndef ADVANCE_TABLES_PROBE_H
#define ADVANCE_TABLES_PROBE_H

#include "gba/rom.h"
#include "scan/row.h"

enum { MAX_ENTRIES = 4096 };

static inline uint32_t word(const struct rom *rom, size_t at)
{
	return rom_holds(rom, at, 4) ? le32(rom->bytes + at) : 0;
}

static inline unsigned half(const struct rom *rom, size_t at)
{
	return rom_holds(rom, at, 2) ? le16(rom->bytes + at) : 0;
}

static inline bool points(const struct rom *rom, size_t at)
{
	return rom_is_pointer(rom, word(rom, at));
}

/* Where the pointer at `at` leads; the ROM's end if it is none. */
static inline size_t follow(const struct rom *rom, size_t at)
{
	return points(rom, at) ? word(rom, at) - ROM_BASE : rom->size;
}

static inline bool points_at_thumb(const struct rom *rom, size_t at)
{
	return points(rom, at) && word(rom, at) % 2 != 0;
}

/* Whether all of `count` entries of `size` bytes, but for at most `spare`, pass a test. */
static inline bool all_but(size_t spare, const struct rom *rom, size_t at, size_t count, size_t size,
                           table_test *passes)
{
	for (size_t i = 0; i < count; i++)
		if (!passes(rom, at + i * size) && spare-- == 0)
			return false;
	return true;
}

static inline bool halves_within(const struct rom *rom, size_t at, size_t count, unsigned low, unsigned high)
{
	for (size_t i = 0; i < count; i++)
		if (half(rom, at + 2 * i) - low > high - low)
			return false;
	return true;
}

/* Entries up to the last that passes, bridging a few that do not. */
static inline size_t run_of(const struct rom *rom, size_t at, size_t size, table_test *passes)
{
	size_t count = 0;
	for (size_t i = 0; i <= count + TABLE_MAX_DAMAGED && i < MAX_ENTRIES; i++)
		if (passes(rom, at + i * size))
			count = i + 1;
	return count;
}

/* Whether no run that comes from before reaches `at`. */
static inline bool opens_run(const struct rom *rom, size_t at, size_t size, table_test *passes)
{
	for (size_t back = 1; back <= TABLE_MAX_DAMAGED + 1; back++)
		if (passes(rom, at - back * size))
			return false;
	return true;
}

#endif

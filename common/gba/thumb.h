/* Outlines of compiled Thumb routines: whom each calls and which constants it loads. That is enough to
 * tell a game's routines apart wherever a release has put them. Addresses are the bus's. */
#ifndef GBA_THUMB_H
#define GBA_THUMB_H

#include "base/rom.h"

enum { THUMB_MAX_CALLS = 16, THUMB_MAX_LOADS = 32, THUMB_CALL_SIZE = 4, THUMB_CALL_REACH = 1 << 22 };

/* A constant is loaded from a literal pool, which lies at most so many bytes further on. */
enum { THUMB_LOAD_CONSTANT = 0x4800, THUMB_LITERAL_REACH = 1024 };

/* Where the load `op` at `site` finds its constant. */
static inline uint32_t thumb_literal_place(uint32_t site, unsigned op)
{
	return ((site + 4) & ~3u) + (op & UINT8_MAX) * 4;
}

struct thumb_routine {
	uint32_t entry, end;
	size_t call_count, load_count;
	struct thumb_call {
		uint32_t site, target;
	} call[THUMB_MAX_CALLS];
	uint32_t load[THUMB_MAX_LOADS]; /* in the order of the instructions */
};

/* Fails unless a routine that saves its return address starts at `entry`. It fails too for a large
 * routine, but leaves the outline of its beginning. */
bool thumb_outline(const struct rom *rom, uint32_t entry, struct thumb_routine *routine);

bool thumb_loads(const struct thumb_routine *routine, uint32_t value);

/* The halfword at an address, or 0 outside the ROM. */
uint16_t thumb_at(const struct rom *rom, uint32_t address);

/* Encodes a call; fails if the target is out of its reach. */
bool thumb_put_call(uint8_t out[THUMB_CALL_SIZE], uint32_t site, uint32_t target);

#endif

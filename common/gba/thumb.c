#include "gba/thumb.h"
#include "gba/rom.h"

enum {
	MAX_ROUTINE_SIZE = 1024,
	PUSH_WITH_LR = 0xB500,
	POP = 0xBC00,
	BRANCH_EXCHANGE = 0x4700,
	CALL_HIGH = 0xF000,
	CALL_LOW = 0xF800,
	TOP_5 = 0xF800,
	TOP_8 = 0xFF00,
	CALL_BITS = 11,
	CALL_MASK = (1 << CALL_BITS) - 1,
	PIPELINE = 4, /* the program counter is this far ahead of the instruction */
};

uint16_t thumb_at(const struct rom *rom, uint32_t address)
{
	return rom_holds(rom, address - ROM_BASE, 2) ? le16(rom->bytes + (address - ROM_BASE)) : 0;
}

static uint32_t call_target(uint32_t site, unsigned high, unsigned low)
{
	uint32_t distance = ((high & CALL_MASK) << CALL_BITS | (low & CALL_MASK)) * 2;
	return site + PIPELINE + (distance ^ THUMB_CALL_REACH) - THUMB_CALL_REACH;
}

bool thumb_put_call(uint8_t out[THUMB_CALL_SIZE], uint32_t site, uint32_t target)
{
	uint32_t distance = target - site - PIPELINE;
	put_le16(out, (uint16_t)(CALL_HIGH | (distance >> (CALL_BITS + 1) & CALL_MASK)));
	put_le16(out + 2, (uint16_t)(CALL_LOW | (distance >> 1 & CALL_MASK)));
	return call_target(site, le16(out), le16(out + 2)) == target;
}

/* Constants lie in pools between the instructions, always after their first use. */
static bool is_constant(const uint32_t *pool, size_t count, uint32_t address)
{
	for (size_t i = 0; i < count; i++)
		if (pool[i] == (address & ~3u))
			return true;
	return false;
}

bool thumb_outline(const struct rom *rom, uint32_t entry, struct thumb_routine *routine)
{
	if ((thumb_at(rom, entry) & TOP_8) != PUSH_WITH_LR)
		return false;

	uint32_t pool[THUMB_MAX_LOADS] = { 0 };
	*routine = (struct thumb_routine){ .entry = entry };
	for (uint32_t at = entry + 2; at < entry + MAX_ROUTINE_SIZE; at += 2) {
		if (is_constant(pool, routine->load_count, at))
			continue;
		unsigned op = thumb_at(rom, at), next = thumb_at(rom, at + 2);
		if ((op & TOP_8) == PUSH_WITH_LR) { /* the next routine: this one never returns */
			routine->end = at;
			return true;
		}
		if ((op & TOP_8) == POP && (next & TOP_8) == BRANCH_EXCHANGE) {
			routine->end = at + 4;
			return true;
		}
		if ((op & TOP_5) == CALL_HIGH && (next & TOP_5) == CALL_LOW) {
			if (routine->call_count == THUMB_MAX_CALLS)
				return false;
			routine->call[routine->call_count++] =
				(struct thumb_call){ at, call_target(at, op, next) };
			at += 2;
		} else if ((op & TOP_5) == THUMB_LOAD_CONSTANT) {
			if (routine->load_count == THUMB_MAX_LOADS)
				return false;
			uint32_t place = thumb_literal_place(at, op);
			pool[routine->load_count] = place;
			routine->load[routine->load_count++] =
				thumb_at(rom, place) | (uint32_t)thumb_at(rom, place + 2) << 16;
		}
	}
	return false;
}

bool thumb_loads(const struct thumb_routine *routine, uint32_t value)
{
	for (size_t i = 0; i < routine->load_count; i++)
		if (routine->load[i] == value)
			return true;
	return false;
}

/* Tells from a game's code how its copy of the driver is set up, and what it can do. */
#include "gba/rom.h"
#include "gba/sound/bank.h"

enum { RATES = 12, POOL_REACH = 16 /* words on each side of a routine's constant */ };

/* The mixer loads a channel's type, and then tests it for a fixed pitch or, if it is a later one, first for a
 * packed or reversed sample. */
#define ARM_LOAD_TYPE 0xE5D40001U /* ldrb r0, [r4, #1] */
#define ARM_TEST_BITS 0xE3100000U /* tst r0, #0 */

static uint32_t word(const struct rom *rom, size_t at)
{
	return rom_holds(rom, at, 4) ? le32(rom->bytes + at) : 0;
}

static bool sets_rate(uint32_t mode)
{
	return mode >> 24 == 0 && (mode >> 16 & 15) - 1 < RATES;
}

/* As the start-up code has it, with the DAC's bits, the volume and the channels too. */
static bool sets_everything(uint32_t mode)
{
	return sets_rate(mode) && (mode >> 20 & 12) == 8 && (mode >> 12 & 15) != 0 &&
	       (mode >> 8 & 15) - 1 < MP2K_MAX_CHANNELS;
}

/* m4aSoundInit's constants hold the mode, the number of players and their table, in that order. Another
 * compiler still keeps the mode near the table. */
bool mp2k_guess_mode(const struct rom *rom, size_t players_at, uint32_t *mode)
{
	*mode = MP2K_DEFAULT_MODE;
	for (size_t at = 8; at + 4 <= rom->size; at += 4) {
		if (le32(rom->bytes + at) != ROM_BASE + players_at)
			continue;
		if (word(rom, at - 4) - 1 < MP2K_MAX_TABLE_PLAYERS && sets_rate(word(rom, at - 8))) {
			*mode = word(rom, at - 8);
			return true;
		}
		for (size_t away = POOL_REACH; away > 0; away--) {
			if (sets_everything(word(rom, at + 4 * away)))
				*mode = word(rom, at + 4 * away);
			if (sets_everything(word(rom, at - 4 * away)))
				*mode = word(rom, at - 4 * away);
		}
	}
	return false;
}

uint32_t mp2k_find_mode(const struct rom *rom, size_t players_at)
{
	uint32_t mode;
	return mp2k_guess_mode(rom, players_at, &mode) ? mode : MP2K_DEFAULT_MODE;
}

bool mp2k_mixer_is_early(const struct rom *rom)
{
	bool found = false;
	for (size_t at = 0; at + 8 <= rom->size; at += 4) {
		if (le32(rom->bytes + at) != ARM_LOAD_TYPE)
			continue;
		uint32_t next = le32(rom->bytes + at + 4);
		if (next == (ARM_TEST_BITS | MP2K_VOICE_PACKED | MP2K_VOICE_REVERSED) ||
		    next == (ARM_TEST_BITS | MP2K_VOICE_REVERSED))
			return false;
		found |= next == (ARM_TEST_BITS | MP2K_VOICE_FIXED);
	}
	return found;
}

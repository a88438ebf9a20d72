#include "sonic1/original/landmarks.h"

#include <inttypes.h>

#include "md/bytes.h"
#include "md/opcodes.h"
#include "sonic1/original/ram.h"

enum { WATER_LINE = 0xF625, DEFERRAL_LINE = 96 };

/* The first even offset at which the ROM has these words. */
static bool find_words(uint32_t *at, const struct rom *rom, const uint16_t *words, size_t count,
                       const char *what, struct error *err)
{
	for (*at = 0; rom_holds(rom, *at, 2 * count + 2); *at += 2) {
		size_t same = 0;
		while (same < count && be16(rom->bytes + *at + 2 * same) == words[same])
			same++;
		if (same == count)
			return true;
	}
	return error_set(err, "found no %s; this ROM's code is too far from Sonic 1's to follow", what);
}

bool s1_landmarks_find(struct s1_landmarks *marks, const struct rom *rom, struct error *err)
{
	static const uint16_t wait[] = { M68K_MOVE_TO_SR(M68K_SR_INTERRUPTS_ON),
		                         M68K_TST_B(S1_RAM_VBLANK_JOB), M68K_BNE(-6) };
	static const uint16_t deferral[] = { M68K_CMPI_B(DEFERRAL_LINE, WATER_LINE) };
	/* The level makes an index in d0, and the next word has the table's distance from there. */
	static const uint16_t start_index[] = { M68K_MOVE_W_TO_D0(S1_RAM_LEVEL), M68K_LSL_B(6, 0),
		                                M68K_LSR_W(4, 0), M68K_LEA_PC_INDEXED(1) };

	marks->vblank = be32(rom->bytes + M68K_VECTOR_LEVEL_6);
	marks->hblank = be32(rom->bytes + M68K_VECTOR_LEVEL_4);
	uint32_t index;
	if (!find_words(&marks->wait, rom, wait, COUNT_OF(wait), "wait for a vertical blank", err) ||
	    !find_words(&marks->deferral, rom, deferral, COUNT_OF(deferral), "test of the water line", err) ||
	    !find_words(&index, rom, start_index, COUNT_OF(start_index), "read of an act's start", err))
		return false;
	uint32_t operand = index + sizeof start_index;
	marks->starts = operand + (uint32_t)(int8_t)rom->bytes[operand + 1];
	return true;
}

void s1_landmarks_print(const struct s1_landmarks *marks, FILE *out)
{
	fprintf(out, "vblank\t0x%06" PRIx32 "\n", marks->vblank);
	fprintf(out, "hblank\t0x%06" PRIx32 "\n", marks->hblank);
	fprintf(out, "wait\t0x%06" PRIx32 "\n", marks->wait);
	fprintf(out, "deferral\t0x%06" PRIx32 "\n", marks->deferral);
	fprintf(out, "starts\t0x%06" PRIx32 "\n", marks->starts);
}

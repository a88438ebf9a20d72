/* The little that a scan must know of a console's processor: what a pointer looks like, how the common
 * instructions are encoded, and which of them load an address. */
#ifndef SCAN_PROCESSOR_H
#define SCAN_PROCESSOR_H

#include "base/rom.h"

/* An instruction with its registers left open. Instructions are made of 16-bit words. */
struct instruction_form {
	const char *name;    /* as a pattern has it */
	uint16_t bits, mask; /* of its first word */
	uint8_t words;
	/* Its number, if it has one: the bits `number_mask` of the word `number_word`, in units of `scale`.
	 */
	uint8_t number_word, scale;
	uint16_t number_mask;
};

/* An instruction that loads an address in the ROM. Both are file offsets. */
struct address_load {
	uint32_t site, target;
};

struct processor {
	bool big_endian;
	unsigned pointer_alignment;           /* 2 or 4 */
	uint32_t rom_base;                    /* the address of the ROM's first byte */
	uint32_t lowest_target;               /* a lower file offset is taken for a plain number */
	const struct instruction_form *forms; /* ends with one that has no name */
	/* How far before its pointer in a literal pool a load may lie; 0 where instructions hold their own
	 * addresses, absolute or relative, so that all of the ROM is searched for them. */
	size_t literal_reach;
	/* Lists the loads at the even offsets from `from` up to `to`, and returns their number. */
	size_t (*find_loads)(const struct rom *rom, size_t from, size_t to, struct address_load *loads);
};

#endif

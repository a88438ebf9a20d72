/* Assembles the 68000 code that we add to a ROM, so that it stands in the source as readable lines.
 *
 * A line is an optional `label:` and then an instruction in Motorola's syntax, `dc`, or `org address`. A
 * value is a sum of decimal numbers, $hex numbers, labels and symbols. A plain address in the upper half of
 * work RAM takes the short form. A branch has a word's reach unless it ends in `.s`. */
#ifndef MD_ASSEMBLER_H
#define MD_ASSEMBLER_H

#include "base/builder.h"

struct m68k_symbol {
	const char *name;
	uint32_t value;
};

#define M68K_SYMBOL(name)                                                                                    \
	{                                                                                                    \
#name, (name)                                                                                \
	}

/* `lines` ends with NULL, and `symbols` with zeros. The code goes at the image's end, unless `org` moves it
 * over bytes that are there. */
bool m68k_assemble(struct builder *image, const char *const lines[], const struct m68k_symbol symbols[],
                   struct error *err);

#endif

/* Turns one 68000 instruction into its words. It knows the instructions that our own code uses, and leaves it
 * to that code to give each an addressing mode that it has. */
#ifndef MD_ENCODER_H
#define MD_ENCODER_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

/* The first seven are the processor's own numbers. */
enum m68k_mode {
	M68K_DATA,
	M68K_ADDRESS,
	M68K_INDIRECT,
	M68K_POSTINCREMENT,
	M68K_PREDECREMENT,
	M68K_DISPLACED,
	M68K_INDEXED,
	M68K_SHORT,
	M68K_LONG,
	M68K_IMMEDIATE,
	M68K_STATUS,
};

struct m68k_operand {
	enum m68k_mode mode;
	unsigned reg, index; /* the index counts d0 to d7 and then a0 to a7, and is a word */
	uint32_t value;
};

struct m68k_instruction {
	const char *name;
	char size; /* b, w, l, or s for a short branch */
	struct m68k_operand operand[2];
	size_t operand_count;
	uint32_t at;
};

struct m68k_words {
	uint16_t word[5];
	size_t count;
};

/* False for an unknown instruction, and for a value that is out of its reach. The count of words is then
 * still right for a known one. */
bool m68k_encode(const struct m68k_instruction *in, struct m68k_words *out);

#endif

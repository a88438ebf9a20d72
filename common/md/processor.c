#include "md/processor.h"

#include "md/bytes.h"
#include "md/console.h"

/* An operand's mode and register, as the low six bits of an instruction have them. */
enum operand {
	DATA = 0x00,
	ADDRESS = 0x08,
	INDIRECT = 0x10,
	POSTINCREMENT = 0x18,
	PREDECREMENT = 0x20,
	DISPLACED = 0x28,
	INDEXED = 0x30,
	SHORT = 0x38,
	LONG = 0x39,
	RELATIVE = 0x3A,
	RELATIVE_INDEXED = 0x3B,
	NUMBER = 0x3C,
	OPERAND_BITS = 0x3F,
};

enum {
	MOVE_B = 0x1000,
	MOVE_L = 0x2000,
	MOVE_W = 0x3000,
	LEA = 0x41C0,
	PEA = 0x4840,
	JSR = 0x4E80,
	JMP = 0x4EC0,
	ADD_W = 0xD040,
	ADDI_L = 0x0680,
	ANY_REGISTER = 0xF1FF,
	LONGEST_LOAD = 6,
};

#define EXTRA_WORDS(mode) ((mode) == LONG ? 2 : (mode) >= DISPLACED)
#define SOURCE_MASK(mode) ((mode) >= SHORT ? 0x3F : 0x38)
#define AS_DESTINATION(mode) (((mode)&7) << 9 | ((mode)&0x38) << 3)
#define LAST_WORD(count) .words = (count), .number_word = (count)-1, .scale = 1, .number_mask = 0xFFFF

/* A form's number is its last word, but that of a move of a word's number is that number. */
#define MOVE(name, size, from, to)                                                                           \
	{                                                                                                    \
		name, (size) | AS_DESTINATION(to) | (from),                                                  \
			0xF000 | AS_DESTINATION(SOURCE_MASK(to)) | SOURCE_MASK(from),                        \
			LAST_WORD(1 + EXTRA_WORDS(from) + EXTRA_WORDS(to))                                   \
	}
#define MOVE_NUMBER(name, size, to)                                                                          \
	{                                                                                                    \
		name, (size) | AS_DESTINATION(to) | NUMBER, 0xF03F | AS_DESTINATION(SOURCE_MASK(to)),        \
			.words = 2 + ((size) == MOVE_L) + EXTRA_WORDS(to),                                   \
			.number_word = 1 + ((size) == MOVE_L), .scale = 1, .number_mask = 0xFFFF             \
	}
#define TO_REGISTER(name, bits, from)                                                                        \
	{                                                                                                    \
		name, (bits) | (from), 0xF1C0 | SOURCE_MASK(from), LAST_WORD(1 + EXTRA_WORDS(from))          \
	}
#define SINGLE(name, bits, mode)                                                                             \
	{                                                                                                    \
		name, (bits) | (mode), 0xFFC0 | SOURCE_MASK(mode), LAST_WORD(1 + EXTRA_WORDS(mode))          \
	}
#define IMMEDIATE(name, bits, mode)                                                                          \
	{                                                                                                    \
		name, (bits) | (mode), 0xFFC0 | SOURCE_MASK(mode),                                           \
			.words = 2 + EXTRA_WORDS(mode), .number_word = 1, .scale = 1, .number_mask = 0xFFFF  \
	}
/* Its number is from 1 to 7, or 0 for 8. */
#define QUICK(name, bits)                                                                                    \
	{                                                                                                    \
		name, bits, 0xF1F8, .words = 1, .scale = 1, .number_mask = 0x0E00                            \
	}

const struct instruction_form md_forms[] = {
	TO_REGISTER("lea", LEA, LONG),
	TO_REGISTER("lea:w", LEA, SHORT),
	TO_REGISTER("lea:pc", LEA, RELATIVE),
	TO_REGISTER("lea:pcx", LEA, RELATIVE_INDEXED),
	TO_REGISTER("lea:o", LEA, DISPLACED),
	TO_REGISTER("lea:x", LEA, INDEXED),
	{ "moveq", 0x7000, 0xF100, .words = 1, .scale = 1, .number_mask = 0x00FF },
	MOVE("move.b:w,d", MOVE_B, SHORT, DATA),
	MOVE("move.b:(),d", MOVE_B, INDIRECT, DATA),
	MOVE("move.b:x,d", MOVE_B, INDEXED, DATA),
	MOVE("move.b:x,()", MOVE_B, INDEXED, INDIRECT),
	MOVE("move.b:pcx,d", MOVE_B, RELATIVE_INDEXED, DATA),
	MOVE("move.b:o,d", MOVE_B, DISPLACED, DATA),
	MOVE("move.b:d,w", MOVE_B, DATA, SHORT),
	MOVE("move.b:pcx,o", MOVE_B, RELATIVE_INDEXED, DISPLACED),
	MOVE("move.w:d,d", MOVE_W, DATA, DATA),
	MOVE("move.w:d,w", MOVE_W, DATA, SHORT),
	MOVE("move.w:w,d", MOVE_W, SHORT, DATA),
	MOVE("move.w:+,d", MOVE_W, POSTINCREMENT, DATA),
	MOVE("move.w:+,w", MOVE_W, POSTINCREMENT, SHORT),
	MOVE("move.w:x,d", MOVE_W, INDEXED, DATA),
	MOVE("move.w:pcx,d", MOVE_W, RELATIVE_INDEXED, DATA),
	MOVE("move.w:pcx,w", MOVE_W, RELATIVE_INDEXED, SHORT),
	MOVE("move.l:(),d", MOVE_L, INDIRECT, DATA),
	MOVE("move.l:+,d", MOVE_L, POSTINCREMENT, DATA),
	MOVE("move.l:d,w", MOVE_L, DATA, SHORT),
	MOVE("move.l:a,w", MOVE_L, ADDRESS, SHORT),
	MOVE("move.l:pcx,w", MOVE_L, RELATIVE_INDEXED, SHORT),
	MOVE("move.l:a,a", MOVE_L, ADDRESS, ADDRESS),
	MOVE("move.l:+,a", MOVE_L, POSTINCREMENT, ADDRESS),
	MOVE("move.l:x,a", MOVE_L, INDEXED, ADDRESS),
	MOVE("move.l:pcx,a", MOVE_L, RELATIVE_INDEXED, ADDRESS),
	MOVE("move.w:+,a", MOVE_W, POSTINCREMENT, ADDRESS),
	MOVE_NUMBER("movea.w:n", MOVE_W, ADDRESS),
	MOVE_NUMBER("move.w:n,d", MOVE_W, DATA),
	MOVE_NUMBER("move.w:n,()", MOVE_W, INDIRECT),
	MOVE_NUMBER("move.b:n,w", MOVE_B, SHORT),
	MOVE_NUMBER("move.w:n,w", MOVE_W, SHORT),
	MOVE_NUMBER("move.b:n,o", MOVE_B, DISPLACED),
	MOVE_NUMBER("move.w:n,o", MOVE_W, DISPLACED),
	MOVE_NUMBER("move.l:n,d", MOVE_L, DATA),
	MOVE_NUMBER("move.l:n,()", MOVE_L, INDIRECT),
	MOVE_NUMBER("move.l:n,o", MOVE_L, DISPLACED),
	MOVE_NUMBER("move.l:n,w", MOVE_L, SHORT),
	MOVE_NUMBER("move.l:n,l", MOVE_L, LONG),
	TO_REGISTER("add.w", ADD_W, DATA),
	TO_REGISTER("adda.w", 0xD0C0, DATA),
	TO_REGISTER("adda.w:x", 0xD0C0, INDEXED),
	TO_REGISTER("adda.l", 0xD1C0, DATA),
	TO_REGISTER("eor.w", 0xB140, DATA),
	{ "addi.l", ADDI_L, 0xFFF8, .words = 3 },
	IMMEDIATE("andi.w", 0x0240, DATA),
	IMMEDIATE("subi.w", 0x0440, DATA),
	IMMEDIATE("subi.b:()", 0x0400, INDIRECT),
	IMMEDIATE("cmpi.b:w", 0x0C00, SHORT),
	IMMEDIATE("cmpi.b", 0x0C00, DATA),
	IMMEDIATE("cmpi.w", 0x0C40, DATA),
	IMMEDIATE("cmpi.w:w", 0x0C40, SHORT),
	IMMEDIATE("btst", 0x0800, DATA),
	SINGLE("neg.b:()", 0x4400, INDIRECT),
	SINGLE("ext.w", 0x4880, DATA),
	SINGLE("tst.b:w", 0x4A00, SHORT),
	SINGLE("tst.w:w", 0x4A40, SHORT),
	QUICK("addq.w", 0x5040),
	QUICK("lsl.b", 0xE108),
	QUICK("lsl.w", 0xE148),
	QUICK("lsr.w", 0xE048),
	QUICK("ror.b", 0xE018),
	SINGLE("jsr", JSR, LONG),
	SINGLE("jsr:()", JSR, INDIRECT),
	SINGLE("jmp", JMP, LONG),
	SINGLE("jmp:pcx", JMP, RELATIVE_INDEXED),
	/* A command to the video chip, as a move of a long number; its number is the upper word. */
	{ "vram", MOVE_L | AS_DESTINATION(LONG) | NUMBER, 0xFFFF, .words = 5, .number_word = 1, .scale = 1,
	  .number_mask = 0xFFFF },
	{ "bsr.w", 0x6100, 0xFFFF, .words = 2 },
	{ "bra.w", 0x6000, 0xFFFF, .words = 2 },
	{ "beq", 0x6700, 0xFF00, .words = 1 },
	{ "bne", 0x6600, 0xFF00, .words = 1 },
	{ "rts", 0x4E75, 0xFFFF, .words = 1 },
	{ 0 },
};

static inline bool is_load(unsigned op)
{
	unsigned source = op & OPERAND_BITS, without_source = op & ~(unsigned)OPERAND_BITS;
	if (source - LONG > NUMBER - LONG)
		return (op & 0xFFF8) == ADDI_L;
	if (source == NUMBER)
		return (op & 0xF000) == MOVE_L;
	unsigned without_register = without_source & ANY_REGISTER;
	return (op >= MOVE_B && op < 0x4000) || without_register == LEA || without_register == ADD_W ||
	       without_source == PEA || without_source == JSR || without_source == JMP;
}

static inline uint32_t target_of(const uint8_t *code, uint32_t site)
{
	switch (code[1] & OPERAND_BITS) {
	case RELATIVE: return site + 2 + (uint32_t)(int16_t)be16(code + 2);
	case RELATIVE_INDEXED: return site + 2 + (uint32_t)(int8_t)code[3];
	default: return be32(code + 2);
	}
}

size_t md_load_target(const struct rom *rom, size_t site)
{
	if (!rom_holds(rom, site, LONGEST_LOAD) || !is_load(be16(rom->bytes + site)))
		return 0;
	return target_of(rom->bytes + site, (uint32_t)site);
}

size_t md_find_loads(const struct rom *rom, size_t from, size_t to, struct address_load *loads)
{
	size_t count = 0;
	for (uint32_t site = (uint32_t)from; site + LONGEST_LOAD <= to; site += 2) {
		const uint8_t *code = rom->bytes + site;
		if (!is_load(be16(code)))
			continue;
		uint32_t target = target_of(code, site);
		if (target >= MD_HEADER_END && target < rom->size)
			loads[count++] = (struct address_load){ site, target };
	}
	return count;
}

const struct processor md_processor = {
	.big_endian = true,
	.pointer_alignment = 2,
	.lowest_target = MD_HEADER_END,
	.forms = md_forms,
	.find_loads = md_find_loads,
};

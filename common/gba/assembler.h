/* Just enough of a Thumb assembler to patch a game, so that building needs no ARM toolchain. Run a program
 * through it twice: a label is known only from the second pass on. */
#ifndef GBA_ASSEMBLER_H
#define GBA_ASSEMBLER_H

#include "gba/rom.h"
#include "gba/thumb.h"

enum { R0, R1, R2, R3, R4, LR = 14 };
enum { THUMB_BIT = 1, ASM_MAX_LABELS = 32 };
enum condition { IF_EQUAL = 0, ALWAYS = 14 };

/* Loads and stores take the address from a register, with no offset. */
#define MOVS(to, number) (0x2000 | (to) << 8 | (number))
#define CMP_NUMBER(reg, number) (0x2800 | (reg) << 8 | (number))
#define ADDS(to, number) (0x3000 | (to) << 8 | (number))
#define CMP(left, right) (0x4280 | (right) << 3 | (left))
#define BX(target) (0x4700 | (target) << 3)
#define STR(from, address) (0x6000 | (address) << 3 | (from))
#define LDR(to, address) (0x6800 | (address) << 3 | (to))
#define STRB(from, address) (0x7000 | (address) << 3 | (from))
#define LDRH(to, address) (0x8800 | (address) << 3 | (to))
#define PUSH_WITH_LR(set) (0xB500 | (set))
#define POP_WITH_PC(set) (0xBD00 | (set))
#define LDMIA(address, set) (0xC800 | (address) << 8 | (set))

struct assembler {
	uint8_t *image; /* of a cartridge */
	size_t size;
	uint32_t at, label[ASM_MAX_LABELS]; /* bus addresses */
	bool failed;                        /* something fell outside the image, or out of a call's reach */
};

static inline void asm_op(struct assembler *a, unsigned halfword)
{
	if (a->image && a->at - ROM_BASE + (size_t)2 <= a->size)
		put_le16(a->image + (a->at - ROM_BASE), (uint16_t)halfword);
	else
		a->failed = true;
	a->at += 2;
}

static inline void asm_word(struct assembler *a, uint32_t word)
{
	asm_op(a, word & UINT16_MAX);
	asm_op(a, word >> 16);
}

static inline void asm_align(struct assembler *a)
{
	if (a->at & 2)
		asm_op(a, 0);
}

static inline void asm_label(struct assembler *a, unsigned label)
{
	a->label[label] = a->at;
}

static inline void asm_constant(struct assembler *a, unsigned label, uint32_t value)
{
	asm_align(a);
	asm_label(a, label);
	asm_word(a, value);
}

/* The constant must follow within 1 KiB. */
static inline void asm_load(struct assembler *a, unsigned to, unsigned label)
{
	asm_op(a, 0x4800 | to << 8 | ((a->label[label] - ((a->at + 4) & ~3u)) / 4 & 0xFF));
}

/* The label must lie within 256 bytes. */
static inline void asm_branch(struct assembler *a, enum condition when, unsigned label)
{
	uint32_t halfwords = (a->label[label] - (a->at + 4)) / 2;
	asm_op(a, when == ALWAYS ? 0xE000 | (halfwords & 0x7FF) : 0xD000 | when << 8 | (halfwords & 0xFF));
}

static inline void asm_call(struct assembler *a, uint32_t target)
{
	uint8_t call[THUMB_CALL_SIZE];
	a->failed |= !thumb_put_call(call, a->at, target);
	asm_word(a, le32(call));
}

#endif

#include "md/encoder.h"

#include <string.h>

#include "base/bytes.h"

enum form {
	PLAIN,
	DATA_WORD,
	MOVE,
	MOVE_QUICK,
	ARITHMETIC,
	QUICK,
	UNARY,
	ADDRESSED,
	LOAD_ADDRESS,
	BRANCH,
	LOOP,
	SHIFT,
	BIT,
	REGISTER,
	EXCHANGE
};

static const struct opcode {
	const char *name;
	enum form form;
	uint16_t bits;
	uint16_t immediate; /* of ARITHMETIC: the bits of the instruction that takes a constant */
} opcodes[] = {
	/* clang-format off */
	{ "rts", PLAIN, 0x4E75, 0 },           { "rte", PLAIN, 0x4E73, 0 },          { "nop", PLAIN, 0x4E71, 0 },
	{ "dc", DATA_WORD, 0, 0 },             { "move", MOVE, 0, 0 },               { "moveq", MOVE_QUICK, 0x7000, 0 },
	{ "add", ARITHMETIC, 0xD000, 0x0600 }, { "sub", ARITHMETIC, 0x9000, 0x0400 }, { "cmp", ARITHMETIC, 0xB000, 0x0C00 },
	{ "and", ARITHMETIC, 0xC000, 0x0200 }, { "or", ARITHMETIC, 0x8000, 0x0000 },  { "eor", ARITHMETIC, 0xB100, 0x0A00 },
	{ "addq", QUICK, 0x5000, 0 },          { "subq", QUICK, 0x5100, 0 },         { "clr", UNARY, 0x4200, 0 },
	{ "neg", UNARY, 0x4400, 0 },           { "not", UNARY, 0x4600, 0 },          { "tst", UNARY, 0x4A00, 0 },
	{ "jmp", ADDRESSED, 0x4EC0, 0 },       { "jsr", ADDRESSED, 0x4E80, 0 },      { "st", ADDRESSED, 0x50C0, 0 },
	{ "lea", LOAD_ADDRESS, 0x41C0, 0 },    { "bra", BRANCH, 0x6000, 0 },         { "bsr", BRANCH, 0x6100, 0 },
	{ "bhs", BRANCH, 0x6400, 0 },          { "blo", BRANCH, 0x6500, 0 },         { "bne", BRANCH, 0x6600, 0 },
	{ "beq", BRANCH, 0x6700, 0 },          { "bpl", BRANCH, 0x6A00, 0 },         { "bmi", BRANCH, 0x6B00, 0 },
	{ "bge", BRANCH, 0x6C00, 0 },          { "blt", BRANCH, 0x6D00, 0 },         { "bgt", BRANCH, 0x6E00, 0 },
	{ "ble", BRANCH, 0x6F00, 0 },          { "dbf", LOOP, 0x51C8, 0 },           { "asr", SHIFT, 0xE000, 0 },
	{ "asl", SHIFT, 0xE100, 0 },           { "lsr", SHIFT, 0xE008, 0 },          { "lsl", SHIFT, 0xE108, 0 },
	{ "ror", SHIFT, 0xE018, 0 },           { "btst", BIT, 0x0800, 0 },           { "swap", REGISTER, 0x4840, 0 },
	{ "ext", REGISTER, 0x4880, 0 },        { "exg", EXCHANGE, 0xC140, 0 },
	/* clang-format on */
};

enum { MOVE_TO_STATUS = 0x46C0, TO_MEMORY = 0x100, TO_ADDRESS_WORD = 0xC0, TO_ADDRESS_LONG = 0x1C0 };

static void put(struct m68k_words *out, uint32_t word)
{
	out->word[out->count++] = (uint16_t)word;
}

static unsigned size_bits(char size)
{
	return size == 'b' ? 0 : size == 'w' ? 0x40 : 0x80;
}

/* The mode in three bits, and the register in three below them. */
static unsigned field_of(const struct m68k_operand *operand)
{
	switch (operand->mode) {
	case M68K_SHORT: return 070;
	case M68K_LONG: return 071;
	case M68K_IMMEDIATE: return 074;
	default: return (unsigned)operand->mode << 3 | operand->reg;
	}
}

static void put_extension(struct m68k_words *out, const struct m68k_operand *operand, char size)
{
	if (operand->mode == M68K_LONG || (operand->mode == M68K_IMMEDIATE && size == 'l'))
		put(out, operand->value >> 16);
	if (operand->mode == M68K_INDEXED)
		put(out, operand->index << 12 | (operand->value & 0xFF));
	else if (operand->mode == M68K_IMMEDIATE && size == 'b')
		put(out, operand->value & 0xFF);
	else if (operand->mode >= M68K_DISPLACED && operand->mode != M68K_STATUS)
		put(out, operand->value);
}

static void put_with_operands(struct m68k_words *out, unsigned bits, const struct m68k_instruction *in)
{
	put(out, bits);
	for (size_t i = 0; i < in->operand_count; i++)
		put_extension(out, &in->operand[i], in->size);
}

static unsigned move_bits(const struct m68k_instruction *in)
{
	if (in->operand[1].mode == M68K_STATUS)
		return MOVE_TO_STATUS | field_of(&in->operand[0]);
	unsigned size = in->size == 'b' ? 0x1000 : in->size == 'w' ? 0x3000 : 0x2000;
	unsigned to = field_of(&in->operand[1]);
	return size | (to & 7) << 9 | (to >> 3) << 6 | field_of(&in->operand[0]);
}

static unsigned arithmetic_bits(const struct opcode *op, const struct m68k_instruction *in)
{
	const struct m68k_operand *from = &in->operand[0];
	const struct m68k_operand *to = &in->operand[1];
	if (to->mode == M68K_ADDRESS)
		return op->bits | to->reg << 9 | (in->size == 'l' ? TO_ADDRESS_LONG : TO_ADDRESS_WORD) |
		       field_of(from);
	if (from->mode == M68K_IMMEDIATE)
		return op->immediate | size_bits(in->size) | field_of(to);
	if (to->mode == M68K_DATA && !(op->bits & TO_MEMORY))
		return op->bits | to->reg << 9 | size_bits(in->size) | field_of(from);
	return op->bits | TO_MEMORY | from->reg << 9 | size_bits(in->size) | field_of(to);
}

static bool put_branch(struct m68k_words *out, unsigned bits, const struct m68k_instruction *in)
{
	int32_t reach = (int32_t)(in->operand[in->operand_count > 1].value - in->at - 2);
	if (in->size == 's') {
		put(out, bits | ((uint32_t)reach & 0xFF));
		return reach != 0 && reach == (int8_t)reach;
	}
	put(out, bits);
	put(out, (uint32_t)reach);
	return reach == (int16_t)reach;
}

static bool encode(const struct opcode *op, const struct m68k_instruction *in, struct m68k_words *out)
{
	const struct m68k_operand *first = &in->operand[0];
	const struct m68k_operand *second = &in->operand[1];
	unsigned count = (first->value & 7) << 9;
	switch (op->form) {
	case PLAIN: put(out, op->bits); return true;
	case DATA_WORD:
		if (in->size == 'l')
			put(out, first->value >> 16);
		put(out, first->value);
		return true;
	case MOVE: put_with_operands(out, move_bits(in), in); return true;
	case MOVE_QUICK:
		put(out, op->bits | second->reg << 9 | (first->value & 0xFF));
		return (int32_t)first->value == (int8_t)first->value;
	case ARITHMETIC: put_with_operands(out, arithmetic_bits(op, in), in); return true;
	case QUICK:
		put(out, op->bits | count | size_bits(in->size) | field_of(second));
		put_extension(out, second, in->size);
		return first->value - 1 < 8;
	case UNARY: put_with_operands(out, op->bits | size_bits(in->size) | field_of(first), in); return true;
	case ADDRESSED: put_with_operands(out, op->bits | field_of(first), in); return true;
	case LOAD_ADDRESS:
		put_with_operands(out, op->bits | second->reg << 9 | field_of(first), in);
		return true;
	case BRANCH: return put_branch(out, op->bits, in);
	case LOOP: return put_branch(out, op->bits | first->reg, in);
	case SHIFT:
		put(out, op->bits | count | size_bits(in->size) | second->reg);
		return first->value - 1 < 8;
	case BIT: put_with_operands(out, op->bits | field_of(second), in); return true;
	case REGISTER: put(out, op->bits | first->reg); return in->size == 'w';
	case EXCHANGE: put(out, op->bits | first->reg << 9 | second->reg); return true;
	}
	return false;
}

bool m68k_encode(const struct m68k_instruction *in, struct m68k_words *out)
{
	for (size_t i = 0; i < COUNT_OF(opcodes); i++)
		if (strcmp(in->name, opcodes[i].name) == 0)
			return encode(&opcodes[i], in, out);
	return false;
}

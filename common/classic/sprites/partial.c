#include "classic/sprites/partial.h"

enum { BYTE = 1, WORD = 2, LONG = 4 };
enum mode { DATA, ADDRESS, INDIRECT, AFTER, BEFORE, OFFSET, INDEXED, OTHER };
enum { SHORT_ADDRESS, LONG_ADDRESS, PC_OFFSET, PC_INDEXED, IMMEDIATE };
enum operation { OR, AND, SUB, ADD, EOR = 5, CMP }; /* as the immediate instructions number them */

static const struct known unknown;

struct work {
	struct partial *cpu;
	const struct partial_memory *memory;
	struct partial_step step;
	unsigned op;
};

struct operand {
	enum { IN_REGISTER, IN_CODE, IN_MEMORY } kind;
	unsigned reg;
	struct known value; /* IN_CODE; or an indexed operand's address without the index */
	struct partial_place place;
};

static uint32_t mask_of(unsigned size)
{
	return size == LONG ? UINT32_MAX : (1U << 8 * size) - 1;
}

static struct known cut(struct known k, unsigned size)
{
	return (struct known){ k.value & mask_of(size), k.mask | ~mask_of(size) };
}

static struct known extend(struct known k, unsigned size)
{
	uint32_t sign = 1U << (8 * size - 1);
	k = cut(k, size);
	return known_whole(k) ? known_as((k.value ^ sign) - sign) : unknown;
}

static struct known sum(struct known a, struct known b)
{
	return known_whole(a) && known_whole(b) ? known_as(a.value + b.value) : unknown;
}

static struct known from_rom(const struct rom *rom, uint32_t at, unsigned size)
{
	uint32_t value = 0;
	for (unsigned i = 0; i < size; i++)
		value = value << 8 | rom->bytes[at + i];
	return known_as(value);
}

static struct known fetch(struct work *w, unsigned size)
{
	uint32_t at = w->cpu->pc;
	w->cpu->pc += size;
	if (rom_holds(w->memory->rom, at, size))
		return from_rom(w->memory->rom, at, size);
	w->step.flow = FLOW_LOST;
	return unknown;
}

static void add_index(struct work *w, struct operand *o, struct known base)
{
	struct known word = fetch(w, WORD);
	struct known index = w->cpu->reg[word.value >> 12];
	o->value = sum(base, extend(word, BYTE));
	o->place.address = sum(o->value, word.value & 0x800 ? index : extend(index, WORD));
}

static void decode_other(struct work *w, struct operand *o, unsigned form)
{
	struct known pc = known_as(w->cpu->pc);
	switch (form) {
	case SHORT_ADDRESS: o->place.address = extend(fetch(w, WORD), WORD); break;
	case LONG_ADDRESS: o->place.address = fetch(w, LONG); break;
	case PC_OFFSET: o->place.address = sum(pc, extend(fetch(w, WORD), WORD)); break;
	case PC_INDEXED: add_index(w, o, pc); break;
	case IMMEDIATE:
		o->kind = IN_CODE;
		o->value = fetch(w, o->place.size == LONG ? LONG : WORD);
		break;
	default: w->step.flow = FLOW_LOST;
	}
}

/* `field` is the six bits of mode and register. */
static struct operand decode(struct work *w, unsigned field, unsigned size)
{
	unsigned number = field & 7;
	struct known *base = &w->cpu->reg[PARTIAL_A0 + number];
	struct operand o = { .kind = IN_MEMORY, .place = { *base, PARTIAL_NO_BASE, 0, size } };
	switch ((enum mode)(field >> 3 & 7)) {
	case DATA:
	case ADDRESS:
		o.kind = IN_REGISTER;
		o.reg = field & 15;
		break;
	case AFTER: *base = sum(*base, known_as(size)); break;
	case BEFORE: o.place.address = *base = sum(*base, known_as(0 - size)); break;
	case OFFSET:
		o.place.offset = (int16_t)fetch(w, WORD).value;
		o.place.address = sum(*base, known_as((uint32_t)o.place.offset));
		o.place.base = (int)(PARTIAL_A0 + number);
		break;
	case INDIRECT: o.place.base = (int)(PARTIAL_A0 + number); break;
	case INDEXED: add_index(w, &o, *base); break;
	case OTHER: decode_other(w, &o, number); break;
	}
	return o;
}

static struct known get(struct work *w, const struct operand *o)
{
	unsigned size = o->place.size;
	uint32_t at = o->place.address.value & PARTIAL_BUS;
	if (o->kind != IN_MEMORY)
		return cut(o->kind == IN_CODE ? o->value : w->cpu->reg[o->reg], size);
	if (known_whole(o->place.address) && rom_holds(w->memory->rom, at, size))
		return from_rom(w->memory->rom, at, size);
	return cut(w->memory->read(w->memory->context, &o->place), size);
}

static struct known source(struct work *w, unsigned size)
{
	struct operand o = decode(w, w->op, size);
	return get(w, &o);
}

static void set_register(struct work *w, unsigned number, struct known k, unsigned size)
{
	struct known *reg = &w->cpu->reg[number];
	uint32_t mask = mask_of(size);
	if (number >= PARTIAL_A0)
		*reg = extend(k, size);
	else
		*reg = (struct known){ (reg->value & ~mask) | (k.value & mask),
			               (reg->mask & ~mask) | (k.mask & mask) };
	w->step.loaded |= 1U << number;
}

static void put(struct work *w, const struct operand *o, struct known k)
{
	if (o->kind == IN_REGISTER)
		set_register(w, o->reg, k, o->place.size);
	else if (o->kind == IN_MEMORY)
		w->memory->write(w->memory->context, &o->place, cut(k, o->place.size));
}

static struct known set_flags(struct work *w, struct known k, unsigned size)
{
	k = cut(k, size);
	w->cpu->flags_known = known_whole(k);
	w->cpu->negative = k.value >> (8 * size - 1) & 1;
	w->cpu->zero = !k.value;
	w->cpu->overflow = w->cpu->carry = false;
	return k;
}

static struct known calculate(struct work *w, enum operation how, struct known a, struct known b,
                              unsigned size)
{
	uint32_t both = a.mask & b.mask;
	if (how == AND)
		return set_flags(
			w,
			(struct known){ a.value & b.value, both | (a.mask & ~a.value) | (b.mask & ~b.value) },
			size);
	if (both != UINT32_MAX)
		return set_flags(w, unknown, size);
	if (how == OR || how == EOR)
		return set_flags(w, known_as(how == OR ? a.value | b.value : a.value ^ b.value), size);
	bool adds = how == ADD;
	struct known result = set_flags(w, known_as(adds ? a.value + b.value : a.value - b.value), size);
	uint32_t unlike = adds ? ~(a.value ^ b.value) : a.value ^ b.value;
	w->cpu->carry = adds ? result.value < a.value : a.value < b.value;
	w->cpu->overflow = (unlike & (a.value ^ result.value)) >> (8 * size - 1) & 1;
	return result;
}

static void apply(struct work *w, enum operation how, struct operand to, struct known with)
{
	if (to.kind == IN_REGISTER && to.reg >= PARTIAL_A0) {
		with = extend(with, to.place.size);
		to.place.size = LONG;
	}
	struct known result = calculate(w, how, get(w, &to), with, to.place.size);
	if (how != CMP)
		put(w, &to, result);
}

static unsigned size_field(unsigned op)
{
	return 1U << (op >> 6 & 3); /* 8 marks another instruction */
}

static unsigned high_register(unsigned op)
{
	return op >> 9 & 7;
}

static void bit_instruction(struct work *w)
{
	struct known number = w->op & 0x100 ? cut(w->cpu->reg[high_register(w->op)], BYTE) : fetch(w, WORD);
	if ((w->op >> 3 & 7) == ADDRESS) { /* MOVEP */
		fetch(w, WORD);
		return;
	}
	struct operand o = decode(w, w->op, w->op & 0x38 ? BYTE : LONG);
	struct known k = known_whole(number) ? get(w, &o) : unknown;
	uint32_t bit = known_whole(number) ? 1U << (number.value & (8 * o.place.size - 1)) : 0;
	set_flags(w, k.mask & bit ? known_as(k.value & bit) : unknown, LONG);
	switch (w->op >> 6 & 3) {
	case 1: put(w, &o, (struct known){ k.value ^ (bit & k.mask), k.mask }); break;
	case 2: put(w, &o, (struct known){ k.value & ~bit, k.mask }); break;
	case 3: put(w, &o, (struct known){ k.value | bit, k.mask | bit }); break;
	default: break;
	}
}

static void immediate_instruction(struct work *w)
{
	unsigned size = size_field(w->op);
	if (w->op & 0x100 || high_register(w->op) == 4) {
		bit_instruction(w);
	} else if (size > LONG || high_register(w->op) == 7 || !w->op) {
		w->step.flow = FLOW_LOST;
	} else {
		struct known with = cut(fetch(w, size == LONG ? LONG : WORD), size);
		if ((w->op & 0x3F) == 0x3C) /* to the status register */
			w->cpu->flags_known = false;
		else
			apply(w, (enum operation)high_register(w->op), decode(w, w->op, size), with);
	}
}

static void move(struct work *w, unsigned size)
{
	struct known k = source(w, size);
	struct operand to = decode(w, (w->op >> 3 & 0x38) | high_register(w->op), size);
	if (to.kind != IN_REGISTER || to.reg < PARTIAL_A0)
		set_flags(w, k, size);
	put(w, &to, k);
}

static void jump(struct work *w)
{
	struct operand o = decode(w, w->op, LONG);
	w->step.call = !(w->op & 0x40);
	if (known_whole(o.place.address)) {
		w->step.flow = FLOW_JUMP;
		w->step.target = o.place.address.value & PARTIAL_BUS;
	} else {
		w->step.flow = known_whole(o.value) ? FLOW_TABLE : FLOW_LOST;
		w->step.target = o.value.value & PARTIAL_BUS;
	}
}

static void move_multiple(struct work *w)
{
	uint32_t list = fetch(w, WORD).value;
	decode(w, w->op, LONG);
	for (unsigned i = 0; w->op & 0x400 && i < PARTIAL_REGISTERS; i++)
		if (list >> i & 1)
			set_register(w, i, unknown, LONG);
}

/* CLR, NEG, NOT, TST, and those that yield nothing of use. */
static void single_operand(struct work *w)
{
	unsigned size = size_field(w->op);
	unsigned kind = size > LONG ? 0 : w->op >> 8 & 15;
	struct operand o = decode(w, w->op, size > LONG ? WORD : size);
	struct known k = get(w, &o);
	switch (kind) {
	case 0x2: put(w, &o, set_flags(w, known_as(0), size)); break;
	case 0x4: put(w, &o, calculate(w, SUB, known_as(0), k, size)); break;
	case 0x6: put(w, &o, calculate(w, EOR, known_as(UINT32_MAX), k, size)); break;
	case 0xA: set_flags(w, k, size); break;
	default: w->cpu->flags_known = false;
	}
}

static void miscellaneous(struct work *w)
{
	unsigned op = w->op;
	struct known low = w->cpu->reg[op & 7];
	if (op == 0x4E75) {
		w->step.flow = FLOW_RETURN;
	} else if ((op & 0xFF80) == 0x4E80) {
		jump(w);
	} else if ((op & 0xFF00) == 0x4E00 || op == 0x4AFC) {
		w->step.flow = op == 0x4E71 ? FLOW_NEXT : FLOW_LOST; /* NOP; traps and the like */
	} else if ((op & 0x1C0) == 0x1C0) {                          /* LEA */
		set_register(w, PARTIAL_A0 + high_register(op), decode(w, op, LONG).place.address, LONG);
	} else if ((op & 0xFFF8) == 0x4840) { /* SWAP */
		struct known k = { low.value << 16 | low.value >> 16, low.mask << 16 | low.mask >> 16 };
		set_register(w, op & 7, set_flags(w, k, LONG), LONG);
	} else if ((op & 0xFFB8) == 0x4880) { /* EXT */
		unsigned size = op & 0x40 ? LONG : WORD;
		set_register(w, op & 7, set_flags(w, extend(low, size / 2), size), size);
	} else if ((op & 0xFB80) == 0x4880) {
		move_multiple(w);
	} else {
		single_operand(w);
	}
}

enum answer { NO, YES, MAYBE };

static enum answer condition(const struct work *w)
{
	const struct partial *c = w->cpu;
	unsigned code = w->op >> 8 & 15;
	bool less = c->negative != c->overflow;
	const bool holds[] = { true,         !c->carry && !c->zero, !c->carry, !c->zero,
		               !c->overflow, !c->negative,          !less,     !less && !c->zero };
	if (code > 1 && !c->flags_known)
		return MAYBE;
	return holds[code / 2] != (code & 1) ? YES : NO;
}

static void branch_if(struct work *w, enum answer taken, uint32_t target)
{
	w->step.target = target & PARTIAL_BUS;
	if (taken == YES)
		w->cpu->pc = w->step.target;
	else if (taken == MAYBE)
		w->step.flow = FLOW_EITHER;
}

static void branch(struct work *w)
{
	uint32_t target = w->cpu->pc;
	target += (w->op & 0xFF ? extend(known_as(w->op), BYTE) : extend(fetch(w, WORD), WORD)).value;
	if ((w->op >> 8 & 15) == 1) /* BSR */
		w->step = (struct partial_step){ FLOW_JUMP, true, target & PARTIAL_BUS, 0 };
	else
		branch_if(w, condition(w), target);
}

static void count_and_branch(struct work *w)
{
	uint32_t target = w->cpu->pc;
	target += extend(fetch(w, WORD), WORD).value;
	enum answer ends = condition(w);
	if (ends == YES)
		return;
	struct known count = cut(w->cpu->reg[w->op & 7], WORD);
	if (ends == MAYBE)
		count = unknown;
	set_register(w, w->op & 7, sum(count, known_as(UINT32_MAX)), WORD);
	if (known_whole(count))
		branch_if(w, count.value ? YES : NO, target);
	else
		branch_if(w, MAYBE, target);
}

static void quick(struct work *w)
{
	unsigned size = size_field(w->op);
	if (size <= LONG) {
		apply(w, w->op & 0x100 ? SUB : ADD, decode(w, w->op, size),
		      known_as((high_register(w->op) + 7) % 8 + 1));
	} else if ((w->op >> 3 & 7) == ADDRESS) {
		count_and_branch(w);
	} else {
		struct operand o = decode(w, w->op, BYTE);
		put(w, &o, unknown);
	}
}

static void multiply_or_divide(struct work *w, bool multiplies)
{
	struct known a = source(w, WORD);
	struct known b = cut(w->cpu->reg[high_register(w->op)], WORD);
	bool sure = multiplies && known_whole(a) && known_whole(b) && (a.value | b.value) <= INT16_MAX;
	set_register(w, high_register(w->op),
	             set_flags(w, sure ? known_as(a.value * b.value) : unknown, LONG), LONG);
}

static void arithmetic(struct work *w, enum operation how)
{
	unsigned size = size_field(w->op);
	unsigned reg = high_register(w->op);
	bool to_operand = w->op & 0x100;
	if (size > LONG && (how == OR || how == AND)) {
		multiply_or_divide(w, how == AND);
	} else if (size > LONG) {
		size = to_operand ? LONG : WORD;
		struct known with = source(w, size);
		apply(w, how, decode(w, PARTIAL_A0 + reg, size), with);
	} else if (!to_operand) {
		struct known with = source(w, size);
		apply(w, how, decode(w, reg, size), with);
	} else if ((w->op >> 3 & 7) > ADDRESS || (how == CMP && !(w->op & 0x38))) {
		apply(w, how == CMP ? EOR : how, decode(w, w->op, size), cut(w->cpu->reg[reg], size));
	} else { /* EXG, and the decimal and extended forms */
		set_register(w, reg, set_flags(w, unknown, LONG), LONG);
		set_register(w, w->op & 15, unknown, LONG);
	}
}

enum { ARITHMETIC, LOGICAL, THROUGH_EXTEND, ROTATE };

static uint32_t shifted(uint32_t bits, unsigned kind, bool left, unsigned count, unsigned size)
{
	if (kind == ARITHMETIC && !left)
		return (uint32_t)((int32_t)extend(known_as(bits), size).value >> count);
	uint32_t wrapped = left ? bits >> (8 * size - count) : bits << (8 * size - count);
	return (left ? bits << count : bits >> count) | (kind == ROTATE ? wrapped : 0);
}

static void shift(struct work *w)
{
	unsigned size = size_field(w->op);
	w->cpu->flags_known = false;
	if (size > LONG) {
		struct operand o = decode(w, w->op, WORD);
		put(w, &o, unknown);
		return;
	}
	unsigned count = (high_register(w->op) + 7) % 8 + 1;
	unsigned kind = w->op >> 3 & 3;
	bool left = w->op & 0x100;
	struct known k = cut(w->cpu->reg[w->op & 7], size);
	/* Bits that are not known move along with the rest. */
	uint32_t value = shifted(k.value, kind, left, count, size);
	uint32_t doubt = shifted(~k.mask, kind, left, count, size);
	bool by_register = w->op & 0x20;
	set_register(w, w->op & 7,
	             by_register || kind == THROUGH_EXTEND ? unknown : (struct known){ value, ~doubt }, size);
}

struct partial_step partial_step(struct partial *cpu, const struct partial_memory *memory)
{
	struct work w = { .cpu = cpu, .memory = memory };
	if (cpu->pc & 1)
		return (struct partial_step){ .flow = FLOW_LOST };
	w.op = fetch(&w, WORD).value;
	switch (w.op >> 12) {
	case 0x0: immediate_instruction(&w); break;
	case 0x1: move(&w, BYTE); break;
	case 0x2: move(&w, LONG); break;
	case 0x3: move(&w, WORD); break;
	case 0x4: miscellaneous(&w); break;
	case 0x5: quick(&w); break;
	case 0x6: branch(&w); break;
	case 0x7:
		set_register(&w, high_register(w.op), set_flags(&w, extend(known_as(w.op), BYTE), LONG),
		             LONG);
		break;
	case 0x8: arithmetic(&w, OR); break;
	case 0x9: arithmetic(&w, SUB); break;
	case 0xB: arithmetic(&w, CMP); break;
	case 0xC: arithmetic(&w, AND); break;
	case 0xD: arithmetic(&w, ADD); break;
	case 0xE: shift(&w); break;
	default: w.step.flow = FLOW_LOST;
	}
	return w.step;
}

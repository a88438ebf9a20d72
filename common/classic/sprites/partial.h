/* What a 68000 instruction does to values that are only partly known. It follows constants from an
 * instruction or a table to the place that they are stored in; it cannot run a program. */
#ifndef CLASSIC_SPRITES_PARTIAL_H
#define CLASSIC_SPRITES_PARTIAL_H

#include "base/rom.h"

enum {
	PARTIAL_A0 = 8,
	PARTIAL_A1,
	PARTIAL_A2,
	PARTIAL_A3,
	PARTIAL_SP = 15,
	PARTIAL_REGISTERS = 16,
	PARTIAL_NO_BASE = -1
};
enum { PARTIAL_BUS = 0xFFFFFF };

struct known {
	uint32_t value, mask; /* the bits that are not in the mask are unknown, and 0 in the value */
};

static inline struct known known_as(uint32_t value)
{
	return (struct known){ value, UINT32_MAX };
}

static inline bool known_whole(struct known k)
{
	return k.mask == UINT32_MAX;
}

/* An operand in memory. `base` is the register of a plain (An) or d(An). */
struct partial_place {
	struct known address;
	int base, offset;
	unsigned size;
};

struct partial {
	uint32_t pc;
	struct known reg[PARTIAL_REGISTERS];
	bool flags_known, negative, zero, overflow, carry;
};

/* Memory other than the ROM. */
struct partial_memory {
	const struct rom *rom;
	void *context;
	struct known (*read)(void *context, const struct partial_place *place);
	void (*write)(void *context, const struct partial_place *place, struct known value);
};

struct partial_step {
	enum partial_flow {
		FLOW_NEXT,   /* pc is the next instruction, which may be a branch's target */
		FLOW_EITHER, /* a branch to `target` that may or may not be taken */
		FLOW_JUMP,
		FLOW_TABLE, /* a jump through the table at `target`, with an unknown index */
		FLOW_RETURN,
		FLOW_LOST, /* a jump to an unknown place, or no instruction */
	} flow;
	bool call; /* the jump comes back to pc */
	uint32_t target;
	unsigned loaded; /* a bit for each register that was given a new value */
};

struct partial_step partial_step(struct partial *cpu, const struct partial_memory *memory);

#endif

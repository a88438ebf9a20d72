/* What the parts of the tracer share. */
#ifndef CLASSIC_SPRITES_TRACER_H
#define CLASSIC_SPRITES_TRACER_H

#include "classic/sprites/slot.h"
#include "classic/sprites/trace.h"

enum {
	MAX_STEPS = 100000,
	MAX_DEPTH = 6,
	MAX_WAITING = 512,
	MAX_ENTRIES = 256,
	MAX_CASES = 64,
	STACK_WORDS = 8
};
enum { SEEN_BITS = 15, SEEN_SIZE = 1 << SEEN_BITS };

enum { STACK = 0xE10000 }; /* where nothing else is */

struct path {
	struct partial cpu;
	struct slot own, other; /* the other is the slot that it is filling for a new object */
	uint32_t back[MAX_DEPTH];
	unsigned depth;
	uint32_t cues; /* the dynamic load cues that are being read */
	struct loaded loaded;
	struct known shield_tiles, shield_cues;
	bool after_init; /* it starts at a later case of a jump table than the first */
	bool running;    /* it has passed through such a case */
	struct known stack[STACK_WORDS];
};

struct tracer {
	struct partial_memory memory;
	enum classic_generation generation;
	unsigned zone, act, id;
	struct trace *found;
	struct path path, waiting[MAX_WAITING];
	struct entry {
		uint32_t code;
		struct slot slot;
		struct loaded loaded;
	} entry[MAX_ENTRIES];
	size_t waits, entries, steps, seen_count;
	struct slot start, settled; /* of the entry at hand: as it began, and as its first routine left it */
	struct loaded settled_loads;
	bool reads_clock;
	uint32_t seen[SEEN_SIZE];
};

/* The object is given a slot in the middle of those that the game hands out. */
struct known tracer_own_slot(const struct tracer *t);
struct known tracer_read_memory(void *context, const struct partial_place *place);
void tracer_write_memory(void *context, const struct partial_place *place, struct known value);
struct look *tracer_find_look(struct tracer *t, const struct slot *slot);
void tracer_note_script(struct tracer *t, enum script_form form, struct known at);
void tracer_add_entry(struct tracer *t, struct known code, const struct slot *slot);
/* The slot's fields are final: it is drawn so, or it runs other code next. */
void tracer_close_slot(struct tracer *t, const struct slot *slot);
/* The games' shared subroutines are known by one telling instruction each, wherever they lie. */
void tracer_notice_subroutine(struct tracer *t, const uint8_t *code);
/* True the first time that a path is here with these slots. In a subroutine, its arguments count too. */
bool tracer_first_visit(struct tracer *t, const struct path *p);

#endif

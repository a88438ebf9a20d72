/* The walk through every path of a routine. */
#include <stdlib.h>
#include <string.h>

#include "classic/sprites/tracer.h"
#include "md/processor.h"

/* Sonic 1's last boss makes its parts in a loop, from a table in a2 and with a count in d1. */
static bool counts_through_table(const struct tracer *t, const struct path *p)
{
	struct known table = p->cpu.reg[PARTIAL_A2];
	return t->generation == CLASSIC_SONIC1 && known_whole(table) && table.value < t->memory.rom->size &&
	       p->cpu.reg[1].mask;
}

bool tracer_first_visit(struct tracer *t, const struct path *p)
{
	uint32_t key[2 * SLOT_FIELDS + 3] = { p->cpu.pc };
	for (size_t i = 0; i < SLOT_FIELDS; i++) {
		key[1 + 2 * i] = p->own.field[i].value;
		key[2 + 2 * i] = p->other.field[i].value;
	}
	for (size_t i = 0; p->depth && i < 2; i++)
		if (p->cpu.reg[PARTIAL_A1 + i].value < t->memory.rom->size)
			key[1 + 2 * SLOT_FIELDS + i] = p->cpu.reg[PARTIAL_A1 + i].value;
	if (counts_through_table(t, p))
		key[2 + 2 * SLOT_FIELDS] = p->cpu.reg[PARTIAL_A2].value;
	uint64_t hash = 0;
	for (size_t i = 0; i < COUNT_OF(key); i++)
		hash = (hash ^ hash >> 29 ^ key[i]) * 0x9E3779B97F4A7C15U;
	uint32_t mark = (uint32_t)(hash >> 16) | 1;
	size_t i = hash >> (64 - SEEN_BITS);
	for (; t->seen[i]; i = (i + 1) % SEEN_SIZE)
		if (t->seen[i] == mark)
			return false;
	if (t->seen_count >= SEEN_SIZE / 2)
		return false;
	t->seen[i] = mark;
	t->seen_count++;
	return true;
}

static void wait_at(struct tracer *t, uint32_t pc, bool after_init)
{
	if (t->waits == MAX_WAITING)
		return;
	struct path *p = &t->waiting[t->waits++];
	*p = t->path;
	p->cpu.pc = pc;
	p->after_init = after_init;
	p->running |= after_init && p->own.field[SLOT_MAPPINGS].value == t->start.field[SLOT_MAPPINGS].value;
}

/* Small tables of numbers often lie between a table of offsets and its first routine. That routine reads
 * them, or the one that jumps through the table does. */
static uint32_t end_of_offsets(const struct rom *rom, uint32_t table)
{
	enum { NEARBY = 0x100, DISPATCHER = 0x30 };
	size_t first = offsets_target(rom, table, 0);
	size_t end = first > table ? first : UINT32_MAX;
	const size_t readers[][2] = { { first, first + NEARBY },
		                      { table > DISPATCHER ? table - DISPATCHER : 0, table } };
	for (size_t i = 0; i < COUNT_OF(readers); i++) {
		for (size_t site = readers[i][0]; site < rom->size && site < readers[i][1]; site += 2) {
			size_t data = md_load_target(rom, site);
			if (data > table && data < end)
				end = data;
		}
	}
	return (uint32_t)end;
}

/* A table is a row of branches, or of offsets that ends where its first routine begins. */
static void wait_at_cases(struct tracer *t, uint32_t table)
{
	enum { BRA = 0x60, FARTHEST_CASE = 0x1800 };
	const struct rom *rom = t->memory.rom;
	uint32_t target[MAX_CASES];
	size_t count = 0;
	bool branches = rom_holds(rom, table, 1) && rom->bytes[table] == BRA;
	for (uint32_t at = table, end = branches ? UINT32_MAX : end_of_offsets(rom, table);
	     count < MAX_CASES && at < end && rom_holds(rom, at, 2);) {
		uint16_t word = be16(rom->bytes + at);
		uint32_t to = branches ? at : table + (uint32_t)(int16_t)word;
		if (to & 1 || (to > table && to - table > FARTHEST_CASE))
			break; /* other data lies between the table and its first routine */
		target[count++] = to;
		if (branches && word >> 8 != BRA)
			break; /* the last case needs no branch */
		if (!branches && to > at && to < end)
			end = to;
		at += word == BRA << 8 && branches ? 4 : 2;
	}
	while (count--)
		wait_at(t, target[count], count > 0);
}

/* Where a subroutine has been read before or cannot be, its caller goes on without its results. */
static bool leave_subroutine(struct tracer *t)
{
	struct path *p = &t->path;
	while (p->depth) {
		p->cpu.pc = p->back[--p->depth];
		p->cpu.reg[0] = p->cpu.reg[PARTIAL_A1] = (struct known){ 0 };
		if (!counts_through_table(t, p))
			p->cpu.reg[1] = (struct known){ 0 };
		p->cpu.reg[PARTIAL_A0] = tracer_own_slot(t);
		p->cpu.flags_known = false;
		tracer_close_slot(t, &p->other);
		p->other = slot_fresh;
		if (tracer_first_visit(t, p))
			return true;
	}
	return false;
}

static bool same_look(const struct slot *a, const struct slot *b)
{
	return a->field[SLOT_MAPPINGS].value == b->field[SLOT_MAPPINGS].value &&
	       a->field[SLOT_ART].value == b->field[SLOT_ART].value;
}

static void put_first(struct trace *found, struct look *look)
{
	if (!look || found->has_main_look)
		return;
	struct look main_look = *look;
	memmove(found->look + 1, found->look, (size_t)(look - found->look) * sizeof *look);
	found->look[0] = main_look;
	found->has_main_look = true;
}

static void end_path(struct tracer *t)
{
	const struct path *p = &t->path;
	tracer_close_slot(t, &p->own);
	tracer_close_slot(t, &p->other);
	/* A slot that was cleared, as its object left, has no look. */
	if (slot_has_look(&p->own) && p->own.field[SLOT_MAPPINGS].value &&
	    same_look(&t->settled, &t->start)) {
		t->settled = p->own;
		t->settled_loads = p->loaded;
		put_first(t->found, tracer_find_look(t, &p->own));
	}
}

/* False when the path ends. */
static bool follow(struct tracer *t, struct partial_step step)
{
	struct path *p = &t->path;
	if (step.call && p->depth == MAX_DEPTH)
		return true;
	if (step.call)
		p->back[p->depth++] = p->cpu.pc;
	switch (step.flow) {
	case FLOW_NEXT: return true;
	case FLOW_JUMP: p->cpu.pc = step.target; return true;
	case FLOW_RETURN:
		if (!p->depth) {
			end_path(t);
			return false;
		}
		p->cpu.pc = p->back[--p->depth];
		return true;
	case FLOW_EITHER:
		if (!tracer_first_visit(t, p))
			break;
		wait_at(t, step.target, false);
		return true;
	case FLOW_TABLE:
		if (!tracer_first_visit(t, p))
			break;
		wait_at_cases(t, step.target);
		return false;
	case FLOW_LOST: break;
	}
	if (leave_subroutine(t))
		return true;
	struct look *look = tracer_find_look(t, &p->own);
	if (step.flow == FLOW_LOST)
		end_path(t);
	else if (look)
		look->frames |= p->own.frames;
	return false;
}

/* An unknown bit that is about to be an index, as when an animal is picked at random, is tried both ways. */
static void toss_coin(struct tracer *t, const uint8_t *code)
{
	enum { ANDI_W_1_D0 = 0x02400001 };
	struct known *d0 = &t->path.cpu.reg[0];
	if (be32(code) != ANDI_W_1_D0 || d0->mask & 1 || !tracer_first_visit(t, &t->path))
		return;
	*d0 = known_as(1);
	wait_at(t, t->path.cpu.pc, false);
	*d0 = known_as(0);
}

static bool take_step(struct tracer *t)
{
	enum { LONGEST_NOTICED = 8 };
	struct path *p = &t->path;
	if (rom_holds(t->memory.rom, p->cpu.pc, LONGEST_NOTICED)) {
		tracer_notice_subroutine(t, t->memory.rom->bytes + p->cpu.pc);
		toss_coin(t, t->memory.rom->bytes + p->cpu.pc);
	}
	struct partial_step step = partial_step(&p->cpu, &t->memory);
	if (step.loaded >> PARTIAL_A1 & 1) {
		tracer_close_slot(t, &p->other);
		p->other = slot_fresh;
	}
	if (!known_whole(p->cpu.reg[PARTIAL_A0]))
		p->cpu.reg[PARTIAL_A0] = tracer_own_slot(t); /* taken back from the stack */
	return follow(t, step);
}

/* The first case of the object's jump table is read first, and the others start with the look that it set. */
static void trace_entry(struct tracer *t, const struct entry *entry)
{
	t->start = t->settled = entry->slot;
	t->settled_loads = entry->loaded;
	t->path = (struct path){ .own = entry->slot, .other = slot_fresh, .loaded = entry->loaded };
	t->path.cpu.reg[PARTIAL_A0] = tracer_own_slot(t);
	t->path.cpu.reg[PARTIAL_SP] = known_as(STACK);
	t->waits = 0;
	t->reads_clock = false;
	size_t loads = t->found->loads;
	wait_at(t, entry->code, false);
	while (t->waits && t->steps < MAX_STEPS) {
		t->path = t->waiting[--t->waits];
		if (t->path.after_init && same_look(&t->path.own, &t->start)) {
			t->path.own.field[SLOT_MAPPINGS] = t->settled.field[SLOT_MAPPINGS];
			t->path.own.field[SLOT_ART] = t->settled.field[SLOT_ART];
			t->path.own.field[SLOT_SUBTYPE] = t->settled.field[SLOT_SUBTYPE];
			t->path.loaded.art |= t->settled_loads.art;
			if (!t->path.loaded.palette)
				t->path.loaded.palette = t->settled_loads.palette;
		}
		while (t->steps < MAX_STEPS && take_step(t)) {
			t->steps++;
			if (t->reads_clock &&
			    entry != t->entry) { /* the act's results, which are no part of it */
				t->found->loads = loads;
				return;
			}
		}
	}
}

struct tracer *tracer_make(const struct rom *rom, enum classic_generation generation)
{
	struct tracer *t = calloc(1, sizeof *t);
	if (t) {
		t->memory = (struct partial_memory){ rom, t, tracer_read_memory, tracer_write_memory };
		t->generation = generation;
	}
	return t;
}

size_t trace_routine(struct tracer *t, uint32_t code, struct trace_object object, unsigned zone, unsigned act,
                     struct trace *found)
{
	t->zone = zone;
	t->act = act;
	t->id = object.id;
	t->found = found;
	t->entries = t->steps = t->seen_count = 0;
	memset(t->seen, 0, sizeof t->seen);
	t->path.loaded = (struct loaded){ 0 };
	struct slot slot = { 0 };
	if (object.subtype != TRACE_ANY_SUBTYPE)
		slot.field[SLOT_SUBTYPE] = known_as((uint32_t)object.subtype);
	tracer_add_entry(t, known_as(code), &slot);
	for (size_t i = 0; i < t->entries; i++)
		trace_entry(t, &t->entry[i]);
	return t->steps;
}

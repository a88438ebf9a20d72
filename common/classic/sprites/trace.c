#include "classic/sprites/trace.h"

#include <stdlib.h>
#include <string.h>

#include "classic/sprites/slot.h"
#include "md/bytes.h"
#include "md/processor.h"

enum {
	MAX_STEPS = 100000,
	MAX_DEPTH = 6,
	MAX_WAITING = 512,
	MAX_ENTRIES = 256,
	MAX_CASES = 64,
	STACK_WORDS = 8
};
enum { SEEN_BITS = 15, SEEN_SIZE = 1 << SEEN_BITS };

/* Work RAM. The stack is put where nothing else is. */
enum {
	STACK = 0xE10000,
	RAM = 0xFF0000,
	RAM_S3_PLAYERS = 0xFFB000, /* and Sonic 2's */
	RAM_S1_PLAYER = 0xFFD000,
	PLAYERS_SIZE = 0x80,
	S12_SLOT_SIZE = 0x40,
	RAM_SLOTS_END = 0xFFF000,
	RAM_S3_SHOWN_ZONE = 0xFFEE4E,
	RAM_S3_PALETTE = 0xFFFC00,
	RAM_DEBUG_PLACING = 0xFFFE08,
	RAM_ZONE = 0xFFFE10,
	RAM_MINUTES = 0xFFFE23,
	RAM_TWO_PLAYERS = 0xFFFFD8,
	RAM_DEBUG_CHEAT = 0xFFFFFA,
};

enum { S3_FIRST_RACE_ZONE = 14, S3_RACE_ZONES = 5 };

/* Sonic 3's slots hold the script that plays, and a routine to call when it or a timer ends. A shield's hold
 * its tiles and its dynamic load cues. */
enum {
	S3_SCRIPT = 0x30,
	S3_CALLBACK = 0x34,
	S3_SHIELD_TILES = 0x38,
	S3_SHIELD_CUES = 0x3C,
	S3_SLOT_SIZE = 0x4A,
	S3_SLOTS = 110
};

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
static struct known own_slot(const struct tracer *t)
{
	static const uint32_t slots[] = {
		[CLASSIC_SONIC1] = 0xFFFFE000, [CLASSIC_SONIC2] = 0xFFFFC000, [CLASSIC_SONIC3] = 0xFFFFBB90
	};
	return known_as(slots[t->generation]);
}

/* True the first time that a path is here with these slots. In a subroutine, its arguments count too. */
static bool first_visit(struct tracer *t, const struct path *p)
{
	uint32_t key[2 * SLOT_FIELDS + 3] = { p->cpu.pc };
	for (size_t i = 0; i < SLOT_FIELDS; i++) {
		key[1 + 2 * i] = p->own.field[i].value;
		key[2 + 2 * i] = p->other.field[i].value;
	}
	for (size_t i = 0; p->depth && i < 2; i++)
		if (p->cpu.reg[PARTIAL_A1 + i].value < t->memory.rom->size)
			key[1 + 2 * SLOT_FIELDS + i] = p->cpu.reg[PARTIAL_A1 + i].value;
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

static bool in_rom(const struct tracer *t, struct known address)
{
	enum { HEADER_END = 0x200 };
	return known_whole(address) && address.value >= HEADER_END && address.value < t->memory.rom->size;
}

static struct look *find_look(struct tracer *t, const struct slot *slot)
{
	for (struct look *look = t->found->look; look < t->found->look + t->found->looks; look++)
		if (look->mappings == slot->field[SLOT_MAPPINGS].value &&
		    look->art == slot->field[SLOT_ART].value)
			return look;
	return NULL;
}

static struct look *note_look(struct tracer *t, const struct slot *slot)
{
	struct trace *found = t->found;
	if (!slot_has_look(slot) || !in_rom(t, slot->field[SLOT_MAPPINGS]))
		return NULL;
	struct look *look = find_look(t, slot);
	if (look || found->looks == TRACE_MAX_LOOKS)
		return look;
	found->look[found->looks] = (struct look){ .mappings = slot->field[SLOT_MAPPINGS].value,
		                                   .art = (uint16_t)slot->field[SLOT_ART].value,
		                                   .loaded = t->path.loaded };
	return &found->look[found->looks++];
}

static void note_script(struct tracer *t, enum script_form form, struct known at)
{
	struct look *look = note_look(t, &t->path.own);
	if (!look)
		return;
	look->players |= 1U << form;
	if (!in_rom(t, at) || look->scripts == TRACE_MAX_SCRIPTS)
		return;
	for (size_t i = 0; i < look->scripts; i++) {
		if (look->script[i].at != at.value)
			continue;
		if (look->script[i].form == SCRIPT_UNSURE)
			look->script[i].form = form;
		return;
	}
	look->script[look->scripts++] = (struct script_lead){ form, at.value };
}

static void note_load(struct tracer *t, struct art_load load)
{
	struct trace *found = t->found;
	size_t i = 0;
	while (i < found->loads && (found->load[i].at != load.at || found->load[i].tile != load.tile))
		i++;
	if (i == TRACE_MAX_LOADS)
		return;
	if (i == found->loads)
		found->load[found->loads++] = load;
	t->path.loaded.art |= 1U << i;
}

static void note_child(struct tracer *t, const struct slot *slot)
{
	struct trace *found = t->found;
	struct known subtype = slot->field[SLOT_SUBTYPE];
	struct trace_object child = { slot->field[SLOT_KIND].value,
		                      known_whole(subtype) ? (int)subtype.value : TRACE_ANY_SUBTYPE };
	if (!child.id || (child.id == t->id && child.subtype <= 0))
		return;
	for (size_t i = 0; i < found->children; i++)
		if (found->child[i].id == child.id && found->child[i].subtype == child.subtype)
			return;
	if (found->children < TRACE_MAX_CHILDREN)
		found->child[found->children++] = child;
}

static void add_entry(struct tracer *t, struct known code, const struct slot *slot)
{
	struct path probe = { .cpu.pc = ~code.value, .own = *slot };
	probe.own.field[SLOT_KIND] = (struct known){ 0 };
	if (in_rom(t, code) && t->entries < MAX_ENTRIES && first_visit(t, &probe))
		t->entry[t->entries++] = (struct entry){ code.value, probe.own, t->path.loaded };
}

/* The slot's fields are final: it is drawn so, or it runs other code next. */
static void close_slot(struct tracer *t, const struct slot *slot)
{
	struct known kind = slot->field[SLOT_KIND];
	if (t->generation == CLASSIC_SONIC3)
		add_entry(t, kind, slot);
	else if (known_whole(kind))
		note_child(t, slot);
	struct look *look = note_look(t, slot);
	bool fresh = slot != &t->path.own || !t->path.running;
	if (look)
		look->frames |= slot->frames || !fresh ? slot->frames : 1;
}

/* The slot that a place lies in, and its offset there. A new object's is filled through a1. */
static struct slot *slot_of(struct tracer *t, const struct partial_place *place, int *offset)
{
	uint32_t own = place->address.value - own_slot(t).value;
	*offset = (int)own;
	if (own < (t->generation == CLASSIC_SONIC3 ? S3_SLOT_SIZE : S12_SLOT_SIZE))
		return &t->path.own;
	uint32_t base = t->path.cpu.reg[PARTIAL_A1].value & PARTIAL_BUS;
	uint32_t slots = t->generation == CLASSIC_SONIC1 ? RAM_S1_PLAYER : RAM_S3_PLAYERS;
	bool elsewhere = base >= RAM && (base < slots + PLAYERS_SIZE || base >= RAM_SLOTS_END);
	*offset = place->offset;
	return place->base == PARTIAL_A1 && !elsewhere ? &t->path.other : NULL;
}

/* Nobody cheats, and two play only in the zones that are made for it. */
static struct known read_variable(const struct tracer *t, uint32_t at, unsigned size)
{
	bool third = t->generation == CLASSIC_SONIC3;
	uint32_t word = at & ~1U;
	if (size == 2 && at == RAM_ZONE)
		return known_as(t->zone << 8 | t->act);
	if (size == 1 && word == RAM_ZONE)
		return known_as(at == word ? t->zone : t->act);
	if (size == 1 && third && at == RAM_S3_SHOWN_ZONE) /* the act that is shown may lag behind */
		return known_as(t->zone);
	if (word == RAM_TWO_PLAYERS)
		return known_as(third && t->zone - S3_FIRST_RACE_ZONE < S3_RACE_ZONES);
	if (word == RAM_DEBUG_PLACING || word == RAM_DEBUG_CHEAT)
		return known_as(0);
	return (struct known){ 0 };
}

/* Only the first few words that are pushed are kept. Return addresses are not among them. */
static struct known *stacked(struct tracer *t, const struct partial_place *place)
{
	uint32_t word = (STACK - 1 - place->address.value) / 2;
	return word < STACK_WORDS ? &t->path.stack[word] : NULL;
}

static struct known read_memory(void *context, const struct partial_place *place)
{
	struct tracer *t = context;
	int offset;
	const struct slot *slot = slot_of(t, place, &offset);
	t->reads_clock |= (place->address.value & PARTIAL_BUS) == RAM_MINUTES;
	if (stacked(t, place))
		return *stacked(t, place);
	if (!slot)
		return read_variable(t, place->address.value & PARTIAL_BUS, place->size);
	if (slot == &t->path.other && !slot_has_look(slot))
		return (struct known){ 0 }; /* it may be any object's */
	if (slot == &t->path.own && offset == S3_SHIELD_CUES && place->size == 4)
		return t->path.shield_cues;
	return slot_read(slot, t->generation, offset, place->size);
}

/* A palette is copied two colours at a time; single colours are flashes and fades. */
static void note_colours(struct tracer *t, uint32_t at, uint32_t pair)
{
	struct trace *found = t->found;
	uint8_t *number = &t->path.loaded.palette;
	uint32_t first = (at - RAM_S3_PALETTE) / 2;
	if (first >= MD_COLOURS - 1)
		return;
	if (!*number || found->palette[*number - 1].set >> first & 1) {
		if (found->palettes == TRACE_MAX_PALETTES)
			return;
		*number = (uint8_t)++found->palettes;
	}
	struct trace_palette *palette = &found->palette[*number - 1];
	palette->colour[first] = (uint16_t)(pair >> 16);
	palette->colour[first + 1] = (uint16_t)pair;
	palette->set |= (uint64_t)3 << first;
}

static void note_pointer(struct tracer *t, int offset, struct known pointer)
{
	switch (offset) {
	case S3_SCRIPT: note_script(t, SCRIPT_UNSURE, pointer); break;
	case S3_CALLBACK: add_entry(t, pointer, &t->path.own); break;
	case S3_SHIELD_TILES: t->path.shield_tiles = pointer; break;
	case S3_SHIELD_CUES: t->path.shield_cues = pointer; break;
	default: break;
	}
}

static void write_memory(void *context, const struct partial_place *place, struct known value)
{
	struct tracer *t = context;
	int offset;
	struct slot *slot = slot_of(t, place, &offset);
	if (stacked(t, place))
		*stacked(t, place) = value;
	if (slot)
		slot_write(slot, t->generation, offset, place->size, value);
	if (t->generation != CLASSIC_SONIC3 || place->size != 4 || !known_whole(value))
		return;
	uint32_t at = place->address.value & PARTIAL_BUS;
	if (slot == &t->path.own)
		note_pointer(t, offset, value);
	else if (place->base != PARTIAL_NO_BASE)
		return;
	else if (at - RAM_S3_PLAYERS < S3_SLOTS * S3_SLOT_SIZE && (at - RAM_S3_PLAYERS) % S3_SLOT_SIZE == 0)
		add_entry(t, value, &slot_fresh); /* an object that has a slot of its own */
	else
		note_colours(t, at, value.value);
}

static void note_dynamic_tiles(struct tracer *t, struct known tiles, enum cue_form form)
{
	struct look *look = t->path.cues && in_rom(t, tiles) ? note_look(t, &t->path.own) : NULL;
	if (look && !look->dynamic.cues)
		look->dynamic = (struct dynamic_cues){ t->path.cues, tiles.value, form };
}

/* The games' shared subroutines are known by one telling instruction each, wherever they lie. */
static void notice_subroutine(struct tracer *t, const uint8_t *code)
{
	struct path *p = &t->path;
	struct known a1 = p->cpu.reg[PARTIAL_A1];
	struct known a2 = p->cpu.reg[PARTIAL_A2];
	uint16_t tile = (uint16_t)p->cpu.reg[2].value / MD_TILE_BYTES;
	switch (be32(code)) {
	case 0xD2F10000: /* adda.w (a1,d0.w),a1 picks a script */
		if (be16(code + 4) == 0x1151)
			note_script(t, SCRIPT_TABLE, a1);
		break;
	case 0x72001231: /* moveq #0,d1; move.b n(a1,d0.w),d1 reads a lone script */
		if (be16(code + 4) <= 1)
			note_script(t, be16(code + 4) ? SCRIPT_LONE : SCRIPT_PAIRS, a1);
		break;
	case 0xD4F20000: /* adda.w (a2,d0.w),a2 picks a frame's dynamic load cue */
		p->cues = in_rom(t, a2) ? a2.value : 0;
		break;
	case 0x45F8F680: /* lea of the queue of Nemesis art */
		if (in_rom(t, a1))
			note_load(t, (struct art_load){ .form = LOAD_CUE, .at = a1.value });
		break;
	case 0x45F8FF64: /* lea of the queue of Kosinski modules */
		if (in_rom(t, a1) && tile)
			note_load(t, (struct art_load){ .form = LOAD_MODULES, .at = a1.value, .tile = tile });
		break;
	case 0x2278FBFC: /* movea.l of the free place in Sonic 3's queue of transfers */
		if (!p->cues && in_rom(t, p->cpu.reg[1]) && tile)
			note_load(t,
			          (struct art_load){ LOAD_PLAIN, p->cpu.reg[1].value, tile,
			                             (uint16_t)p->cpu.reg[3].value / (MD_TILE_BYTES / 2) });
		break;
	case 0x215F0034: /* move.l (sp)+,callback(a0): the caller goes on once it is on screen */
		if (p->depth)
			add_entry(t, known_as(p->back[--p->depth]), &p->own);
		break;
	default: break;
	}
	switch (be16(code)) { /* the tiles' address is added to d1: a number, d6, a3 or a field */
	case 0xD2A8: note_dynamic_tiles(t, p->shield_tiles, CUES_PLAYER); break;
	case 0x0681: note_dynamic_tiles(t, known_as(be32(code + 2)), CUES_PLAYER); break;
	case 0xD286: note_dynamic_tiles(t, p->cpu.reg[6], CUES_PLAYER); break;
	case 0xD28B: note_dynamic_tiles(t, p->cpu.reg[PARTIAL_A3], CUES_OBJECT); break;
	default: break;
	}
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

/* Small tables of numbers often lie between a table of offsets and its first routine, which reads them. */
static uint32_t end_of_offsets(const struct rom *rom, uint32_t table)
{
	enum { NEARBY = 0x100 };
	size_t first = offsets_target(rom, table, 0);
	size_t end = first > table ? first : UINT32_MAX;
	for (size_t site = first; site < rom->size && site < first + NEARBY; site += 2) {
		size_t data = md_load_target(rom, site);
		if (data > table && data < end)
			end = data;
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
		p->cpu.reg[0] = p->cpu.reg[1] = p->cpu.reg[PARTIAL_A1] = (struct known){ 0 };
		p->cpu.reg[PARTIAL_A0] = own_slot(t);
		p->cpu.flags_known = false;
		close_slot(t, &p->other);
		p->other = slot_fresh;
		if (first_visit(t, p))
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
	close_slot(t, &p->own);
	close_slot(t, &p->other);
	if (slot_has_look(&p->own) && same_look(&t->settled, &t->start)) {
		t->settled = p->own;
		t->settled_loads = p->loaded;
		put_first(t->found, find_look(t, &p->own));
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
		if (!first_visit(t, p))
			break;
		wait_at(t, step.target, false);
		return true;
	case FLOW_TABLE:
		if (!first_visit(t, p))
			break;
		wait_at_cases(t, step.target);
		return false;
	case FLOW_LOST: break;
	}
	if (leave_subroutine(t))
		return true;
	struct look *look = find_look(t, &p->own);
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
	if (be32(code) != ANDI_W_1_D0 || d0->mask & 1 || !first_visit(t, &t->path))
		return;
	*d0 = known_as(1);
	wait_at(t, t->path.cpu.pc, false);
	*d0 = known_as(0);
}

static bool take_step(struct tracer *t)
{
	enum { LONGEST_NOTICED = 6 };
	struct path *p = &t->path;
	if (rom_holds(t->memory.rom, p->cpu.pc, LONGEST_NOTICED)) {
		notice_subroutine(t, t->memory.rom->bytes + p->cpu.pc);
		toss_coin(t, t->memory.rom->bytes + p->cpu.pc);
	}
	struct partial_step step = partial_step(&p->cpu, &t->memory);
	if (step.loaded >> PARTIAL_A1 & 1) {
		close_slot(t, &p->other);
		p->other = slot_fresh;
	}
	if (!known_whole(p->cpu.reg[PARTIAL_A0]))
		p->cpu.reg[PARTIAL_A0] = own_slot(t); /* taken back from the stack */
	return follow(t, step);
}

/* The first case of the object's jump table is read first, and the others start with the look that it set. */
static void trace_entry(struct tracer *t, const struct entry *entry)
{
	t->start = t->settled = entry->slot;
	t->settled_loads = entry->loaded;
	t->path = (struct path){ .own = entry->slot, .other = slot_fresh, .loaded = entry->loaded };
	t->path.cpu.reg[PARTIAL_A0] = own_slot(t);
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
		t->memory = (struct partial_memory){ rom, t, read_memory, write_memory };
		t->generation = generation;
	}
	return t;
}

void trace_routine(struct tracer *t, uint32_t code, struct trace_object object, unsigned zone, unsigned act,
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
	add_entry(t, known_as(code), &slot);
	for (size_t i = 0; i < t->entries; i++)
		trace_entry(t, &t->entry[i]);
}

/* Work RAM as the tracer sees it: two slots, a few variables, the palette and the top of the stack. */
#include "classic/sprites/tracer.h"

/* Work RAM. */
enum {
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
	RAM_KNUCKLES_TWO_PLAYERS = 0xFFFFE8, /* Sonic & Knuckles moves it here */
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

struct known tracer_own_slot(const struct tracer *t)
{
	static const uint32_t slots[] = {
		[CLASSIC_SONIC1] = 0xFFFFE000, [CLASSIC_SONIC2] = 0xFFFFC000, [CLASSIC_SONIC3] = 0xFFFFBB90
	};
	return known_as(slots[t->generation]);
}

/* The slot that a place lies in, and its offset there. A new object's is filled through a1. */
static struct slot *slot_of(struct tracer *t, const struct partial_place *place, int *offset)
{
	uint32_t own = place->address.value - tracer_own_slot(t).value;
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
	if (word == RAM_TWO_PLAYERS || (third && word == RAM_KNUCKLES_TWO_PLAYERS))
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

struct known tracer_read_memory(void *context, const struct partial_place *place)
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
	case S3_SCRIPT: tracer_note_script(t, SCRIPT_UNSURE, pointer); break;
	case S3_CALLBACK: tracer_add_entry(t, pointer, &t->path.own); break;
	case S3_SHIELD_TILES: t->path.shield_tiles = pointer; break;
	case S3_SHIELD_CUES: t->path.shield_cues = pointer; break;
	default: break;
	}
}

void tracer_write_memory(void *context, const struct partial_place *place, struct known value)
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
		tracer_add_entry(t, value, &slot_fresh); /* an object that has a slot of its own */
	else
		note_colours(t, at, value.value);
}

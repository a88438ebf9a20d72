/* One pass notes where pointers and a few marks lie. The shapes are then tried at those places alone. */
#include "advance/scan/scan.h"

#include <stdlib.h>

#include "advance/scan/directory.h"
#include "advance/scan/shapes.h"

enum {
	BLOCK_WORDS = 16,
	MAX_LITERAL_RUN = 16, /* a longer run of pointers is a table, not a routine's literals */
};

struct run {
	uint32_t at, words;
};

struct places {
	size_t at[TABLE_MAX_PLACES];
	size_t count;
};

struct scanner {
	const struct rom *rom;
	struct run *runs; /* of pointers */
	size_t run_count;
	uint32_t *marks;
	size_t mark_count;
	struct places places[ADV_TABLE_COUNT];
};

/* Without branches, so that the compiler tests a whole block with vector instructions. */
static inline unsigned is_mark(uint32_t word)
{
	return (unsigned)(word == ADV_MARK_SINE) | (word == ADV_MARK_FIRSTANIMS) |
	       (word == ADV_MARK_SECONDS) | (word == ADV_MARK_SPINDASH) | (word == ADV_DIRECTORY_MARK);
}

static bool block_is_dull(const uint8_t *block, uint32_t rom_size)
{
	unsigned hits = 0;
	for (size_t i = 0; i < BLOCK_WORDS; i++) {
		uint32_t word = le32(block + 4 * i);
		hits |= is_mark(word) | (word - ROM_BASE < rom_size);
	}
	return hits == 0;
}

static void note_word(struct scanner *s, uint32_t at)
{
	uint32_t word = le32(s->rom->bytes + at);
	if (is_mark(word))
		s->marks[s->mark_count++] = at;
	if (!rom_is_pointer(s->rom, word))
		return;
	struct run *next = s->runs + s->run_count;
	if (s->run_count && next[-1].at + 4 * next[-1].words == at)
		next[-1].words++;
	else
		s->runs[s->run_count++] = (struct run){ at, 1 };
}

static void note_words(struct scanner *s)
{
	uint32_t size = (uint32_t)s->rom->size;
	for (uint32_t block = 0; block < size; block += 4 * BLOCK_WORDS) {
		uint32_t end = block + 4 * BLOCK_WORDS;
		if (end <= size && block_is_dull(s->rom->bytes + block, size))
			continue;
		for (uint32_t at = block; at < end && at + 4 <= size; at += 4)
			note_word(s, at);
	}
}

static size_t target_of(const struct scanner *s, struct run run, size_t index)
{
	return le32(s->rom->bytes + run.at + 4 * index) - ROM_BASE;
}

static bool leads_to_table(const struct rom *rom, const struct adv_shape *shape, const struct adv_lead *lead,
                           size_t lead_at)
{
	size_t at = lead_at - (size_t)lead->offset; /* before the ROM's start, this wraps to past its end */
	return rom_holds(rom, at, shape->size) && at % 2 == 0 && (!shape->fits || shape->fits(rom, at)) &&
	       (!lead->also || lead->also(rom, lead_at));
}

static void try_place(struct places *places, const struct rom *rom, const struct adv_shape *shape,
                      const struct adv_lead *lead, size_t lead_at)
{
	size_t at = lead_at - (size_t)lead->offset;
	if (places->count == TABLE_MAX_PLACES)
		return;
	for (size_t i = 0; i < places->count; i++)
		if (places->at[i] == at)
			return;
	if (leads_to_table(rom, shape, lead, lead_at))
		places->at[places->count++] = at;
}

static void try_literals(struct places *places, const struct scanner *s, const struct adv_shape *shape,
                         const struct adv_lead *lead)
{
	for (size_t r = 0; r < s->run_count; r++)
		for (size_t i = 0; i < s->runs[r].words && s->runs[r].words <= MAX_LITERAL_RUN; i++)
			try_place(places, s->rom, shape, lead, target_of(s, s->runs[r], i));
}

static void follow_lead(struct scanner *s, const struct adv_shape *shape, const struct adv_lead *lead)
{
	struct places *places = &s->places[shape->id];
	struct places family = { 0 };
	switch (lead->kind) {
	case ADV_LEAD_POINTERS:
		for (size_t r = 0; r < s->run_count; r++)
			for (size_t i = 0; i + lead->value <= s->runs[r].words; i++)
				try_place(places, s->rom, shape, lead, s->runs[r].at + 4 * i);
		break;
	case ADV_LEAD_MARK:
		for (size_t m = 0; m < s->mark_count; m++)
			if (le32(s->rom->bytes + s->marks[m]) == lead->value)
				try_place(places, s->rom, shape, lead, s->marks[m]);
		break;
	case ADV_LEAD_LITERAL: try_literals(places, s, shape, lead); break;
	case ADV_LEAD_NTH:
		try_literals(&family, s, shape, lead);
		if (family.count == ADV_NTH_OF)
			try_place(places, s->rom, shape, lead, family.at[lead->value]);
		break;
	case ADV_LEAD_NEIGHBOUR:
		for (size_t i = 0; i < s->places[lead->value].count; i++)
			try_place(places, s->rom, shape, lead, s->places[lead->value].at[i]);
		break;
	case ADV_LEAD_NONE: break;
	}
}

static bool pointed_at(const struct scanner *s, size_t at)
{
	for (size_t r = 0; r < s->run_count; r++)
		for (size_t i = 0; i < s->runs[r].words; i++)
			if (target_of(s, s->runs[r], i) == at)
				return true;
	return false;
}

struct rank {
	bool pointed_at;
	size_t distance;
	size_t at;
};

static int compare_ranks(const void *left, const void *right)
{
	const struct rank *a = left;
	const struct rank *b = right;
	if (a->pointed_at != b->pointed_at)
		return a->pointed_at ? -1 : 1;
	if (a->distance != b->distance)
		return a->distance < b->distance ? -1 : 1;
	return a->at < b->at ? -1 : 1;
}

static size_t choose(struct table_scan *scan, const struct scanner *s, const struct adv_shape *shape)
{
	const struct places *places = &s->places[shape->id];
	struct table_choice *choice = &scan->choice[shape->id];
	choice->places = places->count;
	if (places->count == 1)
		return places->at[0];

	const struct table *near = &scan->tables.row[shape->near];
	struct rank ranks[TABLE_MAX_PLACES];
	for (size_t i = 0; i < places->count; i++) {
		size_t at = places->at[i];
		size_t distance = at < near->at ? near->at - at : at - near->at;
		ranks[i] = (struct rank){ pointed_at(s, at), near->how ? distance : 0, at };
	}
	qsort(ranks, places->count, sizeof *ranks, compare_ranks);
	choice->runner_up = ranks[1].at;
	choice->near = shape->near;
	if (ranks[0].pointed_at != ranks[1].pointed_at)
		choice->reason = TABLE_POINTED_AT;
	else
		choice->reason = ranks[0].distance != ranks[1].distance ? TABLE_NEAREST : TABLE_FIRST;
	return ranks[0].at;
}

static void find_tables(struct table_scan *scan, struct scanner *s)
{
	note_words(s);
	for (size_t m = s->mark_count; m-- > 0;)
		if (adv_directory_read(&scan->tables, s->rom, s->marks[m]))
			break;
	for (size_t i = 0; i < ADV_TABLE_COUNT; i++) {
		const struct adv_shape *shape = &adv_shapes[i];
		if (scan->tables.row[shape->id].how)
			continue;
		for (size_t lead = 0; lead < COUNT_OF(shape->lead); lead++)
			follow_lead(s, shape, &shape->lead[lead]);
		if (s->places[shape->id].count == 0)
			continue;
		size_t at = choose(scan, s, shape);
		scan->tables.row[shape->id] =
			(struct table){ at, adv_shape_count(shape, s->rom, at), "shape" };
	}
}

bool adv_scan(struct table_scan *scan, const struct rom *rom, struct error *err)
{
	*scan = (struct table_scan){ 0 };
	/* Room for the worst case; only the pages that get used cost anything. */
	size_t words = rom->size / 4 + 2;
	struct scanner s = {
		.rom = rom,
		.runs = calloc(words / 2, sizeof *s.runs),
		.marks = calloc(words, sizeof *s.marks),
	};
	bool ok = s.runs && s.marks;
	if (ok)
		find_tables(scan, &s);
	else
		error_from_errno(err);
	free(s.runs);
	free(s.marks);
	return ok;
}

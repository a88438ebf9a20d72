#include "scan/locate.h"

#include <stdlib.h>

#include "scan/directory.h"
#include "scan/pattern.h"
#include "scan/survey.h"

struct places {
	uint32_t at[TABLE_MAX_PLACES];
	size_t count;
	bool is_settled;
};

struct locator {
	const struct table_rows *rows;
	struct table_scan *scan;
	struct survey survey;
	struct places places[GAME_MAX_TABLES];
};

static bool is_in_range(const struct locator *l, struct table_range range, size_t at)
{
	const uint8_t *bytes = l->survey.rom->bytes + at;
	size_t damaged = 0;
	for (size_t i = 0; i < range.count && damaged <= TABLE_MAX_DAMAGED; i++, bytes += 2) {
		unsigned number =
			l->rows->processor->big_endian ? (unsigned)bytes[0] << 8 | bytes[1] : le16(bytes);
		damaged += number < range.low || number > range.high;
	}
	return damaged <= TABLE_MAX_DAMAGED;
}

static bool fits(const struct locator *l, const struct table_row *row, size_t at)
{
	const struct rom *rom = l->survey.rom;
	bool is_aligned = at % 2 == 0 || row->entry_size == 1;
	return is_aligned && rom_holds(rom, at, table_least_size(row)) && is_in_range(l, row->range, at) &&
	       (!row->fits || row->fits(rom, at));
}

/* `lead_at` is the lead's `offset` bytes into the table. */
static void try_place(struct locator *l, unsigned id, const struct table_lead *lead, size_t lead_at)
{
	struct places *places = &l->places[id];
	size_t at = lead_at - (size_t)lead->offset; /* before the ROM's start, this wraps to past its end */
	if (places->count == TABLE_MAX_PLACES)
		return;
	for (size_t i = 0; i < places->count; i++)
		if (places->at[i] == at)
			return;
	if ((!lead->also || lead->also(l->survey.rom, lead_at)) && fits(l, &l->rows->row[id], at))
		places->at[places->count++] = (uint32_t)at;
}

static void try_load(struct locator *l, unsigned id, const struct table_lead *lead, size_t target)
{
	const struct rom *rom = l->survey.rom;
	if (lead->kind == LEAD_ROUTINE)
		try_place(l, id, lead, target);
	else if (rom_holds(rom, target, 4))
		try_place(l, id, lead, survey_word(&l->survey, target) - l->rows->processor->rom_base);
}

static bool follow_routine(struct locator *l, unsigned id, const struct table_lead *lead, struct error *err)
{
	struct survey *s = &l->survey;
	struct pattern pattern;
	if (!pattern_parse(&pattern, l->rows->processor, lead->pattern, err))
		return error_prefix(err, "the row of %s", l->rows->row[id].name);
	survey_loads(s);
	uint64_t bits, mask;
	pattern_wanted_glance(&pattern, &bits, &mask);
	for (size_t i = 0; i < s->load_count; i++)
		if ((s->glances[i] & mask) == bits && pattern_matches(&pattern, s->rom, s->loads[i].site))
			try_load(l, id, lead, s->loads[i].target);
	return true;
}

static void follow_pool(struct locator *l, unsigned id, const struct table_lead *lead)
{
	static const struct table_lead direct = { .kind = LEAD_LITERAL };
	const struct survey *s = &l->survey;
	const struct table *other = &l->scan->tables.row[lead->value];
	for (size_t r = 0; other->how && r < s->run_count; r++) {
		struct pointer_run run = s->runs[r];
		for (size_t i = 0; i < run.count && run.count <= SURVEY_MAX_POOL; i++) {
			size_t pointer = run.at + 4 * i - (size_t)lead->offset;
			if (survey_target(s, run, i) == other->at && rom_holds(s->rom, pointer, 4))
				try_place(l, id, &direct, survey_word(s, pointer) - s->processor->rom_base);
		}
	}
}

static void follow_data(struct locator *l, unsigned id, const struct table_lead *lead)
{
	const struct survey *s = &l->survey;
	switch (lead->kind) {
	case LEAD_LITERAL:
		for (size_t r = 0; r < s->run_count; r++)
			for (size_t i = 0; i < s->runs[r].count && s->runs[r].count <= SURVEY_MAX_POOL; i++)
				try_place(l, id, lead, survey_target(s, s->runs[r], i));
		break;
	case LEAD_POINTERS:
		for (size_t r = 0; r < s->run_count; r++)
			for (size_t i = 0; i + lead->value <= s->runs[r].count; i++)
				try_place(l, id, lead, s->runs[r].at + 4 * i);
		break;
	case LEAD_MARK:
		for (size_t m = 0; m < s->mark_count; m++)
			if (survey_word(s, s->marks[m]) == lead->value)
				try_place(l, id, lead, s->marks[m]);
		break;
	case LEAD_NEIGHBOUR:
		for (size_t i = 0; i < l->places[lead->value].count; i++)
			try_place(l, id, lead, l->places[lead->value].at[i]);
		break;
	default: break;
	}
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

static size_t choose(const struct locator *l, unsigned id)
{
	const struct places *places = &l->places[id];
	struct table_choice *choice = &l->scan->choice[id];
	choice->places = places->count;
	if (places->count == 1)
		return places->at[0];

	choice->near = l->rows->row[id].near ? l->rows->row[id].near - 1 : id;
	const struct table *near = &l->scan->tables.row[choice->near];
	struct rank ranks[TABLE_MAX_PLACES];
	for (size_t i = 0; i < places->count; i++) {
		size_t at = places->at[i];
		size_t distance = at < near->at ? near->at - at : at - near->at;
		ranks[i] = (struct rank){ survey_points_at(&l->survey, at), near->how ? distance : 0, at };
	}
	qsort(ranks, places->count, sizeof *ranks, compare_ranks);
	choice->runner_up = ranks[1].at;
	if (ranks[0].pointed_at != ranks[1].pointed_at)
		choice->reason = TABLE_POINTED_AT;
	else
		choice->reason = ranks[0].distance != ranks[1].distance ? TABLE_NEAREST : TABLE_FIRST;
	return ranks[0].at;
}

static bool locate(struct locator *l, unsigned id, struct error *err)
{
	const struct table_row *row = &l->rows->row[id];
	const struct table_lead *end = row->lead + TABLE_MAX_LEADS;
	for (const struct table_lead *lead = row->lead; lead < end; lead++) {
		if ((lead->kind == LEAD_ROUTINE || lead->kind == LEAD_INDIRECT) &&
		    !follow_routine(l, id, lead, err))
			return false;
		if (lead->kind == LEAD_POOL)
			follow_pool(l, id, lead);
	}
	if (l->places[id].count == 0)
		for (const struct table_lead *lead = row->lead; lead < end; lead++)
			follow_data(l, id, lead);
	if (l->places[id].count > 0) {
		size_t at = choose(l, id);
		l->scan->tables.row[id] =
			(struct table){ at, table_count_at(row, l->survey.rom, at), "shape" };
	}
	return true;
}

/* A table waits for those that its row names. */
static bool is_ready(const struct locator *l, const struct table_row *row)
{
	for (const struct table_lead *lead = row->lead; lead < row->lead + TABLE_MAX_LEADS; lead++)
		if ((lead->kind == LEAD_POOL || lead->kind == LEAD_NEIGHBOUR) &&
		    !l->places[lead->value].is_settled)
			return false;
	return !row->near || l->places[row->near - 1].is_settled;
}

static bool locate_all(struct locator *l, struct error *err)
{
	for (bool progress = true; progress;) {
		progress = false;
		for (unsigned id = 0; id < l->rows->count; id++) {
			if (l->places[id].is_settled || !is_ready(l, &l->rows->row[id]))
				continue;
			if (!l->scan->tables.row[id].how && !locate(l, id, err))
				return false;
			l->places[id].is_settled = progress = true;
		}
	}
	for (unsigned id = 0; id < l->rows->count; id++)
		if (!l->places[id].is_settled)
			return error_set(err, "the row of %s: the tables that it names lead in a circle",
			                 l->rows->row[id].name);
	return true;
}

/* The first is the directory's, which also fills the room that the rows leave. */
static bool list_marks(uint32_t marks[SURVEY_MARKS], const struct table_rows *rows, struct error *err)
{
	for (size_t i = 0; i < SURVEY_MARKS; i++)
		marks[i] = survey_decode((const uint8_t *)DIRECTORY_MAGIC, rows->processor->big_endian);
	size_t count = 1;
	for (const struct table_row *row = rows->row; row < rows->row + rows->count; row++) {
		for (const struct table_lead *lead = row->lead; lead < row->lead + TABLE_MAX_LEADS; lead++) {
			size_t seen = 0;
			while (seen < count && marks[seen] != lead->value)
				seen++;
			if (lead->kind != LEAD_MARK || seen < count)
				continue;
			if (count == SURVEY_MARKS)
				return error_set(err, "the row of %s: a game may have up to %d marks",
				                 row->name, SURVEY_MARKS - 1);
			marks[count++] = lead->value;
		}
	}
	return true;
}

static void read_last_directory(struct locator *l)
{
	for (size_t m = l->survey.mark_count; m-- > 0;)
		if (directory_read(&l->scan->tables, l->rows, l->survey.rom, l->survey.marks[m]))
			return;
}

bool tables_locate(struct table_scan *scan, const struct table_rows *rows, const struct rom *rom,
                   struct error *err)
{
	struct locator l = { .rows = rows, .scan = scan };
	uint32_t marks[SURVEY_MARKS];
	bool ok = list_marks(marks, rows, err) && survey_take(&l.survey, rom, rows->processor, marks, err);
	if (ok) {
		read_last_directory(&l);
		ok = locate_all(&l, err);
	}
	survey_free(&l.survey);
	return ok;
}

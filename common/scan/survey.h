/* One pass over a ROM notes where its pointers and a few marks lie, so that tables are then looked for at
 * those places alone. */
#ifndef SCAN_SURVEY_H
#define SCAN_SURVEY_H

#include "scan/processor.h"

enum {
	SURVEY_MARKS = 4,
	SURVEY_MAX_POOL = 16, /* a longer run of pointers is a table, not a routine's literals */
};

struct pointer_run {
	uint32_t at, count;
};

struct survey {
	const struct rom *rom;
	const struct processor *processor;
	struct pointer_run *runs;
	size_t run_count;
	uint32_t *marks; /* file offsets */
	size_t mark_count;
	struct address_load *loads; /* empty until survey_loads */
	uint64_t *glances;          /* at each of them; see scan/pattern.h */
	size_t load_count;
	bool has_loads;
};

/* `marks` are the words to look for. Fails only for want of memory; freeing is safe after that. */
bool survey_take(struct survey *survey, const struct rom *rom, const struct processor *processor,
                 const uint32_t marks[SURVEY_MARKS], struct error *err);
void survey_free(struct survey *survey);

/* Notes the instructions that load an address, if that is not done yet. */
void survey_loads(struct survey *survey);

/* Whether the ROM holds a pointer to the file offset `at`. */
bool survey_points_at(const struct survey *survey, size_t at);

static inline uint32_t survey_decode(const uint8_t *bytes, bool big_endian)
{
	return big_endian ? __builtin_bswap32(le32(bytes)) : le32(bytes);
}

/* The word at `at`, which must lie inside the ROM. */
static inline uint32_t survey_word(const struct survey *survey, size_t at)
{
	return survey_decode(survey->rom->bytes + at, survey->processor->big_endian);
}

/* The file offset that a run's pointer leads to. */
static inline size_t survey_target(const struct survey *survey, struct pointer_run run, size_t index)
{
	return survey_word(survey, run.at + 4 * index) - survey->processor->rom_base;
}

#endif

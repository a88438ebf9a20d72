#include "scan/survey.h"

#include <stdlib.h>

#include "scan/pattern.h"

enum { BLOCK_WORDS = 16, BLOCK_SIZE = 4 * BLOCK_WORDS };

/* The words worth a note. */
struct sieve {
	uint32_t marks[SURVEY_MARKS];
	uint32_t first_pointer, pointer_span;
};

/* Without branches, so that the compiler tests a whole block with vector instructions. */
static inline unsigned is_mark(const struct sieve *sieve, uint32_t word)
{
	_Static_assert(SURVEY_MARKS == 4, "each mark is compared here");
	return (unsigned)(word == sieve->marks[0]) | (word == sieve->marks[1]) | (word == sieve->marks[2]) |
	       (word == sieve->marks[3]);
}

static inline unsigned is_pointer(const struct sieve *sieve, uint32_t word)
{
	return word - sieve->first_pointer < sieve->pointer_span;
}

static inline bool block_is_dull(const struct sieve *sieve, const uint8_t *block, bool big_endian)
{
	unsigned hits = 0;
	for (size_t i = 0; i < BLOCK_WORDS; i++) {
		uint32_t word = survey_decode(block + 4 * i, big_endian);
		hits |= is_mark(sieve, word) | is_pointer(sieve, word);
	}
	return hits == 0;
}

static inline void note_word(struct survey *s, const struct sieve *sieve, uint32_t at, uint32_t word)
{
	if (is_mark(sieve, word))
		s->marks[s->mark_count++] = at;
	if (!is_pointer(sieve, word))
		return;
	struct pointer_run *next = s->runs + s->run_count;
	if (s->run_count && next[-1].at + 4 * next[-1].count == at)
		next[-1].count++;
	else
		s->runs[s->run_count++] = (struct pointer_run){ at, 1 };
}

/* Every fourth byte from `first` on. */
static void note_words(struct survey *s, struct sieve sieve, uint32_t first)
{
	const uint8_t *bytes = s->rom->bytes;
	uint32_t size = (uint32_t)s->rom->size;
	bool big_endian = s->processor->big_endian;
	for (uint32_t block = first; block < size; block += BLOCK_SIZE) {
		uint32_t end = block + BLOCK_SIZE;
		/* Each byte order gets a loop of its own. */
		if (end <= size && (big_endian ? block_is_dull(&sieve, bytes + block, true)
		                               : block_is_dull(&sieve, bytes + block, false)))
			continue;
		for (uint32_t at = block; at < end && at + 4 <= size; at += 4)
			note_word(s, &sieve, at, survey_decode(bytes + at, big_endian));
	}
}

bool survey_take(struct survey *s, const struct rom *rom, const struct processor *processor,
                 const uint32_t marks[SURVEY_MARKS], struct error *err)
{
	/* Room for the worst case; only the pages that get used cost anything. */
	size_t words = rom->size / processor->pointer_alignment + 4;
	*s = (struct survey){
		.rom = rom,
		.processor = processor,
		.runs = calloc(words / 2, sizeof *s->runs),
		.marks = malloc(words * sizeof *s->marks),
		.loads = malloc((rom->size / 2 + 1) * sizeof *s->loads),
		.glances = malloc((rom->size / 2 + 1) * sizeof *s->glances),
	};
	if (!s->runs || !s->marks || !s->loads || !s->glances)
		return error_from_errno(err);

	struct sieve sieve = { .first_pointer = processor->rom_base + processor->lowest_target };
	if (rom->size > processor->lowest_target)
		sieve.pointer_span = (uint32_t)rom->size - processor->lowest_target;
	for (size_t i = 0; i < SURVEY_MARKS; i++)
		sieve.marks[i] = marks[i];
	for (uint32_t first = 0; first < 4; first += processor->pointer_alignment)
		note_words(s, sieve, first);
	return true;
}

void survey_free(struct survey *s)
{
	free(s->runs);
	free(s->marks);
	free(s->loads);
	free(s->glances);
}

static void note_loads(struct survey *s, size_t from, size_t to)
{
	size_t first = s->load_count;
	s->load_count += s->processor->find_loads(s->rom, from, to, s->loads + first);
	for (size_t i = first; i < s->load_count; i++)
		s->glances[i] = pattern_glance(s->rom, s->loads[i].site, s->processor->big_endian);
}

void survey_loads(struct survey *s)
{
	if (s->has_loads)
		return;
	s->has_loads = true;
	size_t reach = s->processor->literal_reach;
	if (!reach) {
		note_loads(s, 0, s->rom->size);
		return;
	}
	size_t done = 0;
	for (const struct pointer_run *run = s->runs; run < s->runs + s->run_count; run++) {
		if (run->count > SURVEY_MAX_POOL || run->at < done)
			continue;
		note_loads(s, run->at > done + reach ? run->at - reach : done, run->at);
		done = run->at + 4 * (size_t)run->count;
	}
}

bool survey_points_at(const struct survey *s, size_t at)
{
	for (size_t r = 0; r < s->run_count; r++)
		for (size_t i = 0; i < s->runs[r].count; i++)
			if (survey_target(s, s->runs[r], i) == at)
				return true;
	return false;
}

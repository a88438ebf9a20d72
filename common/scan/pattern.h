/* A few instructions around the load of a table's address, with their registers and addresses left open.
 *
 *	cmpi#3 bhi *const lsl#2 add ldrh
 *
 * Each word names one of the processor's forms. `#` asks for the instruction's number too, and `*` marks the
 * load. `?` stands for any one word, and `?#9` for any nine. */
#ifndef SCAN_PATTERN_H
#define SCAN_PATTERN_H

#include "scan/processor.h"

enum { PATTERN_MAX_WORDS = 32 };

struct pattern {
	struct pattern_word {
		uint16_t bits, mask;
	} word[PATTERN_MAX_WORDS];
	size_t count;
	size_t load; /* the word at which the load starts */
	bool big_endian;
};

bool pattern_parse(struct pattern *pattern, const struct processor *processor, const char *text,
                   struct error *err);

/* Whether the instructions around the load at the file offset `site` are the pattern's. */
bool pattern_matches(const struct pattern *pattern, const struct rom *rom, size_t site);

/* A glance is a few of the words around a load in one number, so that most loads are ruled out for a pattern
 * without another look at the ROM. One that matches has `bits` under `mask`. */
uint64_t pattern_glance(const struct rom *rom, size_t site, bool big_endian);
void pattern_wanted_glance(const struct pattern *pattern, uint64_t *bits, uint64_t *mask);

#endif

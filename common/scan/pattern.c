#include "scan/pattern.h"

#include <stdlib.h>
#include <string.h>

static const struct instruction_form *form_named(const struct processor *processor, const char *name,
                                                 size_t len)
{
	for (const struct instruction_form *form = processor->forms; form->name; form++)
		if (strncmp(form->name, name, len) == 0 && form->name[len] == '\0')
			return form;
	return NULL;
}

static bool set_number(struct pattern_word *words, const struct instruction_form *form, const char *digits,
                       const char *end)
{
	char *after;
	unsigned long number = strtoul(digits, &after, 0);
	if (!form->number_mask || after == digits || after != end || number % form->scale)
		return false;
	unsigned lowest_bit = form->number_mask & -form->number_mask;
	if (number / form->scale > form->number_mask / lowest_bit)
		return false;
	words[form->number_word].bits |= (uint16_t)(number / form->scale * lowest_bit);
	words[form->number_word].mask |= form->number_mask;
	return true;
}

static bool add_words(struct pattern *pattern, unsigned long count, struct error *err)
{
	if (count > PATTERN_MAX_WORDS - pattern->count)
		return error_set(err, "a pattern may span up to %d words", PATTERN_MAX_WORDS);
	pattern->count += count;
	return true;
}

static bool add_instruction(struct pattern *pattern, const struct processor *processor, const char *text,
                            size_t len, struct error *err)
{
	size_t name_len = strcspn(text, "# ");
	if (name_len == 1 && text[0] == '?')
		return add_words(pattern, len == 1 ? 1 : strtoul(text + 2, NULL, 0), err);
	const struct instruction_form *form = form_named(processor, text, name_len);
	if (!form)
		return error_set(err, "no instruction is named \"%.*s\"", (int)name_len, text);
	struct pattern_word *words = pattern->word + pattern->count;
	if (!add_words(pattern, form->words, err))
		return false;
	words[0] = (struct pattern_word){ form->bits, form->mask };
	return name_len == len || set_number(words, form, text + name_len + 1, text + len) ||
	       error_set(err, "\"%.*s\": the instruction cannot hold that number", (int)len, text);
}

bool pattern_parse(struct pattern *pattern, const struct processor *processor, const char *text,
                   struct error *err)
{
	*pattern = (struct pattern){ .big_endian = processor->big_endian };
	unsigned loads = 0;
	for (text += strspn(text, " "); *text; text += strspn(text, " ")) {
		if (*text == '*') {
			pattern->load = pattern->count;
			loads++;
			text++;
		}
		size_t len = strcspn(text, " ");
		if (!add_instruction(pattern, processor, text, len, err))
			return false;
		text += len;
	}
	return loads == 1 || error_set(err, "a pattern marks one load with *");
}

bool pattern_matches(const struct pattern *pattern, const struct rom *rom, size_t site)
{
	size_t start = site - 2 * pattern->load; /* before the ROM's start, this wraps to past its end */
	if (!rom_holds(rom, start, 2 * pattern->count))
		return false;
	const uint8_t *code = rom->bytes + start;
	for (size_t i = 0; i < pattern->count; i++, code += 2) {
		unsigned word = pattern->big_endian ? (unsigned)code[0] << 8 | code[1] : le16(code);
		if ((word & pattern->word[i].mask) != pattern->word[i].bits)
			return false;
	}
	return true;
}

/* In words from the load. The last follows one with a long operand. */
static const int glanced[] = { -2, -1, 0, 3 };

uint64_t pattern_glance(const struct rom *rom, size_t site, bool big_endian)
{
	uint64_t glance = 0;
	for (size_t i = 0; i < COUNT_OF(glanced); i++) {
		size_t at = site + 2 * (size_t)glanced[i];
		glance <<= 16;
		if (rom_holds(rom, at, 2))
			glance |= big_endian ? (unsigned)rom->bytes[at] << 8 | rom->bytes[at + 1]
			                     : le16(rom->bytes + at);
	}
	return glance;
}

void pattern_wanted_glance(const struct pattern *pattern, uint64_t *bits, uint64_t *mask)
{
	*bits = *mask = 0;
	for (size_t i = 0; i < COUNT_OF(glanced); i++) {
		size_t word = pattern->load + (size_t)glanced[i];
		*bits = *bits << 16 | (word < pattern->count ? pattern->word[word].bits : 0);
		*mask = *mask << 16 | (word < pattern->count ? pattern->word[word].mask : 0);
	}
}

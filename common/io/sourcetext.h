/* The text files of a folder of sources, read as lines of words. */
#ifndef IO_SOURCETEXT_H
#define IO_SOURCETEXT_H

#include "base/bytes.h"
#include "io/lines.h"

struct text {
	struct lines lines;
	char *word[LINES_MAX_LENGTH / 2 + 1];
	size_t count; /* at least 1 */
	struct error *err;
};

typedef bool text_handler(struct text *text, void *context);

/* Calls `handle` for each line that has words. A failure's message names the file and the line. */
bool text_read(const char *path, text_handler *handle, void *context, struct error *err);

/* Whether the line starts with this word. */
bool text_is(const struct text *text, const char *word);

bool text_number(struct text *text, size_t index, int32_t low, int32_t high, int32_t *out);

/* The first word must be followed by just `count` numbers in this range. */
bool text_numbers(struct text *text, size_t count, int32_t low, int32_t high, int32_t *out);

bool text_unknown(struct text *text);

#endif

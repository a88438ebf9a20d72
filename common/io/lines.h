/* Reads a text file a line at a time: plain or gzipped, with or without a BOM, with any line ends. */
#ifndef IO_LINES_H
#define IO_LINES_H

#include <stddef.h>
#include <stdint.h>

#include "base/error.h"

enum { LINES_MAX_LENGTH = 4095 };

/* What a reader of lines, frames or rows found. After READ_FAILED the error holds the cause. */
enum read_result { READ_FAILED = -1, READ_END, READ_OK };

struct lines {
	struct gzFile_s *file;
	unsigned long number; /* of the line in `text`, from 1 */
	bool after_return;
	bool keeps_spaces; /* set it after opening, for lines that hold paths; else see lines_mend_spaces */
	char text[LINES_MAX_LENGTH + 1]; /* without its line end; the caller may cut it up */
};

/* "-" is standard input. Closing is safe after a failed open, and twice. */
bool lines_open(struct lines *in, const char *path, struct error *err);
void lines_close(struct lines *in);

/* Reads the next line that is not blank into `text`. */
enum read_result lines_next(struct lines *in, struct error *err);

/* Sets the error to "line N: cause" and returns false. */
bool lines_fail(const struct lines *in, struct error *err, const char *format, ...) PRINTF_LIKE(3, 4);

/* Turns no-break and other wide spaces into plain ones. lines_next does it to every line. */
void lines_mend_spaces(char *text);
/* Turns the commas, semicolons and quotes of a row that a spreadsheet saved into spaces. */
void lines_mend_cells(char *text);

/* Cuts `text` into words at blanks, up to a `#`. Stores at most `max` and returns how many there are. */
size_t lines_split(char *text, char *words[], size_t max);

/* A whole word as a number in a range: decimal, or hexadecimal after 0x. */
bool lines_number(const char *word, int64_t low, int64_t high, int64_t *out);

#endif

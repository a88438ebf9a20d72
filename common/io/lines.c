#include "io/lines.h"

#include <ctype.h>
#include <errno.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>
#include <zlib.h>

#include "base/guard.h"

static const char blanks[] = " \t\v\f";
static const char byte_order_mark[] = "\xEF\xBB\xBF";

bool lines_open(struct lines *in, const char *path, struct error *err)
{
	in->number = 0;
	in->after_return = false;
	int descriptor = infile_descriptor(path, err);
	in->file = descriptor < 0 ? NULL : gzdopen(descriptor, "rb");
	if (in->file || descriptor < 0)
		return in->file != NULL;
	close(descriptor);
	return error_set(err, "out of memory");
}

void lines_close(struct lines *in)
{
	if (in->file)
		gzclose(in->file);
	in->file = NULL;
}

bool lines_fail(const struct lines *in, struct error *err, const char *format, ...)
{
	va_list args;
	va_start(args, format);
	vsnprintf(err->text, sizeof err->text, format, args);
	va_end(args);
	return error_prefix(err, "line %lu", in->number);
}

static bool ended_cleanly(const struct lines *in, struct error *err)
{
	int code;
	gzerror(in->file, &code);
	if (code == Z_OK)
		return true;
	if (code == Z_ERRNO)
		return error_from_errno(err);
	return lines_fail(in, err, "the gzip data is %s", code == Z_BUF_ERROR ? "cut short" : "damaged");
}

static enum read_result read_line(struct lines *in, struct error *err)
{
	size_t len = 0;
	int c = gzgetc(in->file);
	if (c == '\n' && in->after_return)
		c = gzgetc(in->file);
	in->number++;
	for (; c != -1 && c != '\n' && c != '\r'; c = gzgetc(in->file)) {
		if (c == '\0') {
			lines_fail(in, err,
			           "holds a zero byte: this is a binary file, or UTF-16 in place of UTF-8");
			return READ_FAILED;
		}
		if (len == LINES_MAX_LENGTH) {
			lines_fail(in, err, "is longer than %d bytes", LINES_MAX_LENGTH);
			return READ_FAILED;
		}
		in->text[len++] = (char)c;
	}
	in->text[len] = '\0';
	in->after_return = c == '\r';
	if (c == -1 && !ended_cleanly(in, err))
		return READ_FAILED;
	return c == -1 && len == 0 ? READ_END : READ_OK;
}

enum read_result lines_next(struct lines *in, struct error *err)
{
	const size_t mark_len = sizeof byte_order_mark - 1;
	enum read_result result;
	while ((result = read_line(in, err)) == READ_OK) {
		/* On any line, since files get joined with cat. */
		if (strncmp(in->text, byte_order_mark, mark_len) == 0)
			memmove(in->text, in->text + mark_len, strlen(in->text) - mark_len + 1);
		if (in->text[strspn(in->text, blanks)] != '\0')
			break;
	}
	return result;
}

size_t lines_split(char *text, char *words[], size_t max)
{
	size_t count = 0;
	char *rest = NULL;
	text[strcspn(text, "#")] = '\0';
	for (char *word = strtok_r(text, blanks, &rest); word; word = strtok_r(NULL, blanks, &rest), count++)
		if (count < max)
			words[count] = word;
	return count;
}

bool lines_number(const char *word, int64_t low, int64_t high, int64_t *out)
{
	char *end;
	bool hex = word[0] == '0' && tolower((unsigned char)word[1]) == 'x';
	errno = 0;
	*out = strtoll(word, &end, hex ? 16 : 10);
	return end != word && *end == '\0' && errno == 0 && *out >= low && *out <= high;
}

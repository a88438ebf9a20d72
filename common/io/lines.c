#include "io/lines.h"

#include <ctype.h>
#include <errno.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>
#include <zlib.h>

#include "base/bytes.h"
#include "base/guard.h"

static const char blanks[] = " \t\v\f";
static const char byte_order_mark[] = "\xEF\xBB\xBF";

bool lines_open(struct lines *in, const char *path, struct error *err)
{
	in->number = 0;
	in->after_return = in->keeps_spaces = false;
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

/* What people give in place of a text, by how its first line starts. */
static bool is_plain_text(const struct lines *in, size_t len, struct error *err)
{
	static const char utf16[] = "is UTF-16 text; save it as UTF-8";
	static const struct {
		const char *start, *cause;
	} others[] = {
		{ "\xFF\xFE", utf16 },
		{ "\xFE\xFF", utf16 },
		{ "PK\3\4", "is a .bk2 movie or another zip file, not text; onsoku-movie makes a .keys file "
		            "of a movie" },
		{ "VBM\x1A", "is a .vbm movie, not text; onsoku-movie makes a .keys file of it" },
	};
	for (size_t i = 0; in->number == 1 && i < COUNT_OF(others); i++)
		if (len >= strlen(others[i].start) &&
		    memcmp(in->text, others[i].start, strlen(others[i].start)) == 0)
			return error_set(err, "%s", others[i].cause);
	return true;
}

void lines_mend_spaces(char *text)
{
	static const char *const spaces[] = { "\u00A0", "\u2007", "\u2009", "\u202F", "\u3000" };
	for (size_t i = 0; i < COUNT_OF(spaces); i++)
		for (char *at = text; (at = strstr(at, spaces[i])) != NULL;)
			memset(at, ' ', strlen(spaces[i]));
}

void lines_mend_cells(char *text)
{
	for (char *mark = text; (mark = strpbrk(mark, ",;\"")) != NULL;)
		*mark = ' ';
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
			if (is_plain_text(in, len, err))
				lines_fail(in, err,
				           "holds a zero byte: this is a binary file, or UTF-16 in place of "
				           "UTF-8");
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
	if (!is_plain_text(in, len, err))
		return READ_FAILED;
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
		if (!in->keeps_spaces)
			lines_mend_spaces(in->text);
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

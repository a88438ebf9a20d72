#include "io/sourcetext.h"

#include <strings.h>

bool text_read(const char *path, text_handler *handle, void *context, struct error *err)
{
	struct text text = { .err = err };
	enum read_result result = lines_open(&text.lines, path, err) ? READ_OK : READ_FAILED;
	while (result == READ_OK && (result = lines_next(&text.lines, err)) == READ_OK) {
		lines_mend_cells(text.lines.text);
		text.count = lines_split(text.lines.text, text.word, COUNT_OF(text.word));
		if (text.count && !handle(&text, context)) {
			error_prefix(err, "line %lu", text.lines.number);
			result = READ_FAILED;
		}
	}
	lines_close(&text.lines);
	return result == READ_END || error_prefix(err, "%s", path);
}

bool text_is(const struct text *text, const char *word)
{
	return strcasecmp(text->word[0], word) == 0;
}

bool text_number(struct text *text, size_t index, int32_t low, int32_t high, int32_t *out)
{
	int64_t value;
	if (!lines_number(text->word[index], low, high, &value))
		return error_set(text->err, "\"%.40s\" is not a number from %d to %d", text->word[index], low,
		                 high);
	*out = (int32_t)value;
	return true;
}

bool text_numbers(struct text *text, size_t count, int32_t low, int32_t high, int32_t *out)
{
	if (text->count != count + 1)
		return error_set(text->err, "%s takes %zu number%s, not %zu", text->word[0], count,
		                 count == 1 ? "" : "s", text->count - 1);
	for (size_t i = 0; i < count; i++)
		if (!text_number(text, i + 1, low, high, &out[i]))
			return false;
	return true;
}

bool text_unknown(struct text *text)
{
	return error_set(text->err, "unknown word \"%.40s\"", text->word[0]);
}

#include "advance/pack/text.h"

#include <strings.h>

bool text_read(const char *path, text_handler *handle, void *context, struct error *err)
{
	struct text text = { .err = err };
	enum read_result result = lines_open(&text.lines, path, err) ? READ_OK : READ_FAILED;
	while (result == READ_OK && (result = lines_next(&text.lines, err)) == READ_OK) {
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

struct palette_file {
	uint8_t *out;
	size_t max, count;
	bool begun;
};

static bool read_colour(struct text *text, void *context)
{
	struct palette_file *file = context;
	if (!file->begun) {
		file->begun = true;
		return text_is(text, "GIMP") || error_set(text->err, "not a GIMP palette");
	}
	if (text_is(text, "Name:") || text_is(text, "Columns:") || text_is(text, "Channels:"))
		return true;
	if (text->count < 3)
		return error_set(text->err, "a colour needs red, green and blue");
	if (file->count == file->max)
		return error_set(text->err, "more than %zu colours", file->max);
	unsigned colour = 0;
	for (size_t i = 0; i < 3; i++) {
		int32_t value = 0;
		if (!text_number(text, i, 0, UINT8_MAX, &value))
			return false;
		colour |= (unsigned)value / 8 << 5 * i;
	}
	put_le16(file->out + 2 * file->count++, (uint16_t)colour);
	return true;
}

bool text_read_palette(const char *path, uint8_t *out, size_t max, size_t *count, struct error *err)
{
	struct palette_file file = { .max = max };
	file.out = out;
	if (!text_read(path, read_colour, &file, err))
		return false;
	*count = file.count;
	return file.count || error_set(err, "%s: no colours", path);
}

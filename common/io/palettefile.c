#include "io/palettefile.h"

#include "io/sourcetext.h"

enum next_line { FORMAT_NAME, GIMP_COLOUR, JASC_VERSION, JASC_COUNT, JASC_COLOUR };

struct palette_file {
	colour_maker *make;
	uint16_t *colour;
	size_t max, count;
	int32_t declared; /* by a JASC file */
	enum next_line next;
};

static bool read_colour(struct text *text, struct palette_file *file)
{
	if (text->count < 3)
		return error_set(text->err, "a colour needs red, green and blue");
	if (file->count == file->max)
		return error_set(text->err, "more than %zu colours", file->max);
	uint8_t rgb[3];
	for (size_t i = 0; i < COUNT_OF(rgb); i++) {
		int32_t value = 0;
		if (!text_number(text, i, 0, UINT8_MAX, &value))
			return false;
		rgb[i] = (uint8_t)value;
	}
	file->colour[file->count++] = file->make(rgb);
	return true;
}

static bool read_line(struct text *text, void *context)
{
	struct palette_file *file = context;
	switch (file->next) {
	case FORMAT_NAME:
		file->next = text_is(text, "GIMP") ? GIMP_COLOUR : JASC_VERSION;
		return text_is(text, "GIMP") || text_is(text, "JASC-PAL") ||
		       error_set(text->err, "not a GIMP palette, nor a JASC one");
	case JASC_VERSION:
		file->next = JASC_COUNT;
		return text_is(text, "0100") || error_set(text->err, "0100 must follow JASC-PAL");
	case JASC_COUNT: file->next = JASC_COLOUR; return text_number(text, 0, 0, INT32_MAX, &file->declared);
	case GIMP_COLOUR:
		if (text_is(text, "Name:") || text_is(text, "Columns:") || text_is(text, "Channels:"))
			return true;
		break;
	case JASC_COLOUR: break;
	}
	return read_colour(text, file);
}

bool palette_file_read(const char *path, colour_maker *make, uint16_t *colour, size_t max, size_t *count,
                       struct error *err)
{
	struct palette_file file = { .make = make, .max = max };
	file.colour = colour;
	if (!text_read(path, read_line, &file, err))
		return false;
	if (file.next == JASC_COLOUR && file.count != (size_t)file.declared)
		return error_set(err, "%s: its head promises %d colours, but it has %zu", path, file.declared,
		                 file.count);
	*count = file.count;
	return file.count || error_set(err, "%s: no colours", path);
}

/* The frames of one or more animations on an even grid, with their timing in Aseprite's JSON. */
#ifndef ADVANCE_EXTRACT_SHEET_H
#define ADVANCE_EXTRACT_SHEET_H

#include "advance/extract/canvas.h"
#include "io/spritesheet.h"

struct sheet_part {
	struct adv_art art;
	struct adv_name name;
};

struct sheet {
	const struct sheet_part *part;
	size_t parts;
	struct sheet_grid grid; /* the last cell is empty if a script shows nothing at times */
};

/* Fails if it would be absurdly large. */
bool sheet_plan(struct sheet *sheet, const struct sheet_part *part, size_t parts, struct error *err);

/* The top left corner of `cel`, drawn in cell `index`. */
void sheet_place(const struct sheet *sheet, int index, const struct adv_cel *cel, int *left, int *top);

/* Writes `folder`/`name`.png and .json. */
void sheet_write(struct extractor *x, const struct sheet *sheet, const char *folder, const char *name);

/* A preview for each variant of a sheet with one part. Fails if they would be absurdly large. */
bool sheet_write_previews(struct extractor *x, const struct sheet *sheet, struct error *err);

/* Sixtieths of a second as the console has them, in milliseconds. */
static inline int sheet_milliseconds(int32_t ticks)
{
	return (int)(((int64_t)(ticks & 0xFFFF) * 4389000 + 131072) / 262144);
}

#endif

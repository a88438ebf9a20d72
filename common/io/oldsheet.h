/* A painted sheet of sprites that was extracted by a release which named it or laid it out otherwise. Its
 * JSON gives its grid. A sprite is the one that it shows only if, drawn on that grid, it gives the very file
 * that was extracted. */
#ifndef IO_OLDSHEET_H
#define IO_OLDSHEET_H

#include "io/spritesheet.h"

enum { OLD_SHEET_MAX_FRAMES = 256 };

struct old_sheet {
	char *name;   /* below the folder */
	uint64_t sum; /* of the file before it was painted */
	bool is_settled;
	struct sheet_grid grid;
	size_t frames; /* 0 if its grid is not known */
	bool is_blank[OLD_SHEET_MAX_FRAMES];
};

/* Sets the fields from `grid` on, if the picture at `path` has a JSON that fits it. */
void old_sheet_describe(struct old_sheet *sheet, const char *path, struct sheet_palette palette);

/* Whether this picture, saved, is the file as it was extracted. */
bool old_sheet_is(const struct old_sheet *sheet, const struct image *picture);

#endif

/* Pictures of the screens that are stored as Enigma tilemaps, and plans of the special stages. */
#ifndef CLASSIC_EXTRACT_SCREENS_H
#define CLASSIC_EXTRACT_SCREENS_H

#include "classic/level/level.h"
#include "io/extraction.h"

struct classic_screen {
	const char *name;
	unsigned width, height;     /* in tiles */
	unsigned cells, tiles;      /* the numbers of their tables */
	enum classic_form form;     /* of the tiles */
	unsigned first_tile, added; /* where the tiles go, and what the game adds to each cell */
	/* The first colour, and the table that has the rest from there; or with a `palette_size` of 0 the
	 * number of an entry in the palette table. */
	unsigned first_colour, palette, palette_size;
};

/* Writes screens/NAME.png and its cells, for each one whose tables were found. */
void classic_write_screens(struct extraction *x, const struct classic_source *source,
                           const struct classic_screen *screens, size_t count);

/* What the bytes of a special stage's grid stand for. */
struct classic_square {
	uint8_t first, last;
	const char *name;
	uint32_t colour; /* 0xRRGGBB, in the plan */
};

struct classic_grid {
	const uint8_t *bytes;
	unsigned side;
	unsigned start_column, start_row;
	const struct classic_square *squares; /* ends with one that has no name */
};

/* layout.txt, layout.png and objects.tsv. */
void classic_write_grid(struct extraction *x, const char *folder, const struct classic_grid *grid);

/* Reports a special stage that cannot be read; `number` counts from 0. */
void classic_special_damaged(struct extraction *x, unsigned number, struct error *err);

#endif

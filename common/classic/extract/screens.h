/* Pictures of the screens that are stored as Enigma tilemaps, and plans of the special stages. */
#ifndef CLASSIC_EXTRACT_SCREENS_H
#define CLASSIC_EXTRACT_SCREENS_H

#include "classic/level/level.h"
#include "io/extraction.h"

/* Data in a table, or that one of its pointers leads to. No screen is in table 0, so that means none. */
struct classic_reference {
	unsigned table;
	unsigned pointer; /* counted from 1; 0 for the table itself */
	unsigned offset;  /* bytes to pass over; of cells, once they are decoded */
};

/* Tiles that the game animates, as their first frame has them. A list ends with a count of 0. */
struct classic_tile_run {
	unsigned from, to, count;
};

struct classic_screen {
	const char *name;
	unsigned width, height; /* in tiles */
	struct classic_reference cells, tiles;
	enum classic_form form;          /* of the tiles */
	unsigned first_tile, added;      /* where the tiles go, and what the game adds to each cell */
	unsigned cue;                    /* a load cue in place of `tiles` */
	struct classic_reference moving; /* a Kosinski stream with the tiles of `runs` */
	const struct classic_tile_run *runs;
	/* Entries of the palette table are loaded first, and then colours that lie elsewhere. */
	unsigned palettes, palette[2];
	struct classic_screen_colours {
		struct classic_reference from;
		unsigned first, count;
	} colours[2], flat; /* that one gives a single colour to all */
	/* A second plane that shows through the first, in tiles. Its cells are those that `cells` passes
	 * over. */
	struct {
		unsigned column, row, width, height;
	} behind;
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

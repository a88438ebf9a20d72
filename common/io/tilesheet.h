/* A PNG file, read back as tiles of 8 x 8 indices into a game's palette, however an editor saved it. */
#ifndef IO_TILESHEET_H
#define IO_TILESHEET_H

#include "io/palettefile.h"
#include "io/png.h"

enum { SHEET_TILE_PIXELS = 64, SHEET_BANK = 16 /* colours, of which the first is clear */ };

/* Sprites are taken to have something clear around them, which a file without alpha has painted over. */
enum sheet_kind { SHEET_OF_SCENERY, SHEET_OF_SPRITES };

struct sheet_palette {
	const uint16_t *colour; /* the game's */
	unsigned count;
	colour_maker *make;
	uint16_t used_bits; /* of a colour */
};

struct tile_sheet {
	const char *path;
	struct image image;
	struct sheet_palette palette;
	bool in_order;    /* the file's indices are the game's */
	int32_t backdrop; /* in a file without alpha, the colour that stands for clear; else -1 */
};

/* Where a tile's first pixel lies, and which way the others follow: a step is 1, or -1 for a flip. */
struct sheet_spot {
	int x, y, step_x, step_y;
};

/* `path` and the palette's colours must outlive the sheet. Every failure's message names the file. */
bool tile_sheet_open(struct tile_sheet *sheet, const char *path, struct sheet_palette palette,
                     enum sheet_kind kind, struct error *err);
void tile_sheet_close(struct tile_sheet *sheet);

/* Fills `pixel` with indices within a bank, or within all 256 colours if `deep`. It starts as zeros or as the
 * base's tile, whose pixels stay where they have the right colour: a bank may hold one twice. Colours that
 * have to be looked up are sought in `bank`. A pixel outside the picture is clear. */
bool tile_sheet_read(const struct tile_sheet *sheet, struct sheet_spot spot, unsigned bank, bool deep,
                     uint8_t pixel[SHEET_TILE_PIXELS], struct error *err);

#endif

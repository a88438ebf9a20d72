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
	void (*show)(uint16_t colour, uint8_t rgb[3]);
	uint16_t used_bits; /* of a colour */
	bool is_untouched;  /* its own file is as it was extracted, so a picture may recolour it */
};

enum { SHEET_COLOURS = 256, SHEET_LISTED_SNAPS = 6 };

/* A colour that was taken for a near one of the palette. */
struct sheet_snap {
	uint8_t from[3], to[3];
	int index; /* in the palette, or -1 */
	int x, y;  /* where it was first met */
	size_t pixels;
};

/* The colours that pictures give a palette, where `is_set`. */
struct sheet_recolouring {
	bool is_set[SHEET_COLOURS];
	uint16_t colour[SHEET_COLOURS];
};

struct tile_sheet {
	const char *path;
	struct image image;
	struct sheet_palette palette;
	bool in_order;    /* the file's indices are the game's */
	int32_t backdrop; /* in a file without alpha, the colour that stands for clear; else -1 */
	bool recolours;   /* the file's own palette was edited, and counts */
	bool is_exact;    /* the caller may set it, and then a near colour will not do */
	unsigned scale;   /* of the file; `image` has been brought back to 1 */
	struct sheet_snap snaps[SHEET_LISTED_SNAPS];
	size_t snap_count, snapped; /* the second counts pixels, of unlisted colours too */
};

/* Where a tile's first pixel lies, and which way the others follow: a step is 1, or -1 for a flip. */
struct sheet_spot {
	int x, y, step_x, step_y;
};

/* For the tile whose top left corner is at x, y. */
static inline struct sheet_spot sheet_spot_at(int x, int y, bool mirrored, bool upturned)
{
	return (struct sheet_spot){ x + 7 * mirrored, y + 7 * upturned, mirrored ? -1 : 1,
		                    upturned ? -1 : 1 };
}

/* `path` and the palette's colours must outlive the sheet. Every failure's message names the file. */
bool tile_sheet_open(struct tile_sheet *sheet, const char *path, struct sheet_palette palette,
                     enum sheet_kind kind, struct error *err);
/* Shrinks a picture that was enlarged by a whole number from `width` pixels by at least `height`. */
void tile_sheet_unscale(struct tile_sheet *sheet, size_t width, size_t height);
/* Once all is read, remarks on the colours that were snapped, and adds those that its palette changes. */
void tile_sheet_finish(const struct tile_sheet *sheet, struct sheet_recolouring *recolouring);
void tile_sheet_close(struct tile_sheet *sheet);

/* Fills `pixel` with indices within a bank, or within all 256 colours if `deep`. It starts as zeros or as the
 * base's tile, whose pixels stay where they have the right colour: a bank may hold one twice. Colours that
 * have to be looked up are sought in `bank`, where a near one will do. A pixel outside the picture is clear.
 */
bool tile_sheet_read(struct tile_sheet *sheet, struct sheet_spot spot, unsigned bank, bool deep,
                     uint8_t pixel[SHEET_TILE_PIXELS], struct error *err);
/* The same for a tile that may also move from `*bank` to any bank whose bit is set in `banks`. */
bool tile_sheet_read_any(struct tile_sheet *sheet, struct sheet_spot spot, unsigned banks, unsigned *bank,
                         uint8_t pixel[SHEET_TILE_PIXELS], struct error *err);

/* One pixel, which is not clear, as a place in a bank of these colours. It starts as the place that it had.
 */
bool tile_sheet_read_pixel(struct tile_sheet *sheet, int x, int y, const uint16_t colours[SHEET_BANK],
                           uint8_t *pixel, struct error *err);

/* Whether a colour is so close to the one that was there that nobody painted it. One that the console has, or
 * that is in steps of 8 as other tools write those, was meant. */
bool tile_sheet_has_drifted(const struct tile_sheet *sheet, const uint8_t rgb[3], const uint8_t was[3]);

/* A number that is equal for pixels which are read alike, and -1 for a clear one. */
int32_t tile_sheet_shade(const struct tile_sheet *sheet, int x, int y);
bool tile_sheet_shows(const struct tile_sheet *sheet, int x, int y, uint16_t colour);
bool tile_sheet_is_clear(const struct tile_sheet *sheet, int left, int top, int width, int height);

#endif

/* Rows of 16 colours, with names. A pixel is a byte: its row's bank, then its place in the row. */
#ifndef SAMPLE_PALETTE_H
#define SAMPLE_PALETTE_H

#include "script.h"

/* The sprites' rows come first. A row's bank is its number modulo 16. */
enum { ROW_COLOURS = 16, SCENERY_ROW = 48, PALETTE_ROWS = SCENERY_ROW + 16 };

/* Three shades give an outlined and shaded shape, and one a flat shape. */
struct paint {
	uint8_t light, middle, dark, outline;
	bool shaded, dithered;
};

struct paint paint_named(const char *name);

void palette_use(const char *name);
int palette_row(void);

/* Red, green and blue, as the console can show them. */
const uint8_t *palette_colour(int row, int index);
void palette_save(const char *path, int row, int count);

#endif

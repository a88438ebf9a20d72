/* Frames on an even grid, and their timing in Aseprite's JSON. */
#ifndef IO_SPRITESHEET_H
#define IO_SPRITESHEET_H

#include <jansson.h>
#include <stdint.h>

#include "io/origins.h"

enum { SHEET_MAX_PIXELS = 32 << 20, SHEET_BOX_SLOTS = 16 };

struct sheet_grid {
	int cell_width, cell_height;
	int anchor_x, anchor_y; /* within a cell: the same for all frames */
	int columns, cells;
};

/* Sets the columns of a grid whose other fields are set. Fails if it would be absurdly large. */
bool sheet_grid_arrange(struct sheet_grid *grid, int most_columns, struct error *err);
int sheet_grid_width(const struct sheet_grid *grid);
int sheet_grid_height(const struct sheet_grid *grid);
/* Where the anchor of a cell lies on the sheet. */
void sheet_grid_anchor(const struct sheet_grid *grid, int cell, int *x, int *y);
/* The cell whose anchor lies there, which is its zero. */
struct origin_cell sheet_grid_cell(const struct sheet_grid *grid, int x, int y);

/* The JSON as it grows: an entry of `frames` each time that a cell is shown, and a tag for each script. */
struct timeline {
	const struct sheet_grid *grid;
	json_t *frames, *tags, *slices;
	json_t *tag;
	json_t *keys[SHEET_BOX_SLOTS];       /* of each box's slice */
	const int32_t *box[SHEET_BOX_SLOTS]; /* left, top, right, bottom; NULL while it is off */
	bool box_changed[SHEET_BOX_SLOTS];
	json_t *sounds;
};

/* Each function takes the references to the JSON values that it is given. */
void timeline_begin(struct timeline *t, const struct sheet_grid *grid);
void timeline_start_tag(struct timeline *t, json_t *name);
/* These three apply to the frame that is added next. A box of four zeros is off. */
void timeline_mark_loop(struct timeline *t);
void timeline_set_box(struct timeline *t, int32_t slot, const int32_t *box);
void timeline_add_sound(struct timeline *t, int32_t sound);
void timeline_add_frame(struct timeline *t, int cell, int32_t ticks, int milliseconds);
/* `next` is NULL, or names the script that follows. */
void timeline_end_tag(struct timeline *t, bool loops, json_t *next);
/* The whole document, for the picture `name`.png. */
json_t *timeline_end(struct timeline *t, const char *name);

#endif

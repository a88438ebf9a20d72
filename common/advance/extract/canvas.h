/* Draws the console's tiles on an indexed picture. Clear pixels, and those off the picture, are left out. */
#ifndef ADVANCE_EXTRACT_CANVAS_H
#define ADVANCE_EXTRACT_CANVAS_H

#include "advance/extract/extractor.h"
#include "io/cutout.h"

void canvas_rgba(uint8_t rgba[4], uint16_t colour);

/* Colour 0 becomes clear. */
void canvas_set_palette(struct image *canvas, const uint16_t *colour, unsigned count);
void canvas_set_tilemap_palette(struct image *canvas, const struct adv_tilemap *tilemap);

void canvas_tile(struct image *canvas, struct adv_spot spot, const uint8_t *tile, unsigned bank, bool deep);
void canvas_cell(struct image *canvas, int left, int top, const struct adv_tilemap *tilemap, uint16_t cell);
void canvas_cel(struct image *canvas, int left, int top, const struct adv_cel *cel, unsigned bank);

/* Empty after a failure. */
struct cutout canvas_cut_cel(struct extractor *x, const struct adv_cel *cel);

/* Where a cell with these flips shows its tile. */
struct adv_spot canvas_cell_spot(int left, int top, uint16_t cell);

/* For a cel that is drawn there; see io/origins.h. */
void canvas_note_origins(const struct origin_map *map, struct origin_cell cell, const struct adv_cel *cel,
                         struct slice palettes);

#endif

/* Pictures and palettes, read back as the console's tiles and colours. */
#ifndef ADVANCE_PACK_PICTURE_H
#define ADVANCE_PACK_PICTURE_H

#include "advance/data/art.h"
#include "io/tilesheet.h"

struct sheet_palette picture_palette(const uint16_t *colour, unsigned colours, bool is_untouched);

/* Both are as in io/tilesheet.h, for tiles as the console stores them. */
bool picture_open(struct tile_sheet *picture, const char *path, const uint16_t *colour, unsigned colours,
                  bool is_untouched, enum sheet_kind kind, struct error *err);
bool picture_tile(struct tile_sheet *picture, struct adv_spot spot, unsigned bank, bool deep, uint8_t *tile,
                  struct error *err);

void picture_store_tile(uint8_t *tile, const uint8_t pixel[SHEET_TILE_PIXELS], bool deep);

/* Stores the colours from number `first` on that are set, little-endian. */
void picture_recolour(uint8_t *palette, size_t first, size_t count, const struct sheet_recolouring *from);

/* The colours are little-endian. `out` has room for `max`. */
bool picture_read_palette(const char *path, uint8_t *out, size_t max, size_t *count, struct error *err);

#endif

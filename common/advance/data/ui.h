/* The graphics of the HUD, the title card and the results, which are drawn as rows of glyphs. */
#ifndef ADVANCE_DATA_UI_H
#define ADVANCE_DATA_UI_H

#include "advance/tables/tables.h"

enum { ADV_UI_COUNT = 65, ADV_UI_ENTRY_BYTES = 28 };

/* All zero if the ROM leaves the entry blank. The table does not say how many tiles there are. */
struct adv_ui_graphic {
	uint32_t tiles_at;   /* file offset, inside the ROM */
	uint32_t palette_at; /* file offset of 16 colours, or 0 if it has none */
	uint32_t glyph_tiles;
	uint8_t size, shape;   /* as in OAM: 0 to 3, and 0 to 2 */
	uint8_t width, height; /* of a glyph, in tiles */
};

struct adv_ui {
	struct adv_ui_graphic graphic[ADV_UI_COUNT];
};

/* Nothing needs freeing. */
bool adv_ui_load(struct adv_ui *ui, const struct rom *rom, const struct table_map *tables, struct error *err);
bool adv_ui_graphic_load(struct adv_ui_graphic *graphic, const struct rom *rom,
                         const struct table_map *tables, unsigned number, struct error *err);

/* How many glyphs lie in the ROM; 0 for a blank entry. */
size_t adv_ui_glyph_count(const struct rom *rom, const struct adv_ui_graphic *graphic);

#endif

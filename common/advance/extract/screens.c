/* The backgrounds of the intro and the endings, which are not in the table of tilemaps. */
#include "advance/extract/extractor.h"
#include "advance/shell/pictures.h"

enum { COLUMNS = 32, COLOURS = 256 };

static bool is_blank(const uint8_t *bytes, size_t size)
{
	return bytes[0] == 0 && memcmp(bytes, bytes + 1, size - 1) == 0;
}

void extract_screens(struct extractor *x)
{
	for (const struct adv_scenic_row *row = adv_scenic_rows; row < adv_scenic_rows + ADV_SCENIC_COUNT;
	     row++) {
		const struct adv_picture *p = &row->picture;
		const struct table_row *shape = adv_table_row(row->table);
		struct slice table;
		struct error reported; /* with the tables */
		if (!adv_table_bytes(x->tables, x->rom, row->table, shape->entry_size * shape->count, &table,
		                     &reported) ||
		    is_blank(table.bytes + p->tiles, p->tiles_size))
			continue;
		uint8_t palette[2 * COLOURS];
		memcpy(palette, table.bytes + row->palette, sizeof palette);
		memcpy(palette, table.bytes + p->colours, p->colours_size);
		const struct adv_tilemap t = { .width = COLUMNS,
			                       .height = (uint16_t)(p->map_size / 2 / COLUMNS),
			                       .tiles = table.bytes + p->tiles,
			                       .tiles_size = p->tiles_size,
			                       .palette = palette,
			                       .colour_count = COLOURS,
			                       .cells = table.bytes + p->map,
			                       .deep = true };
		char name[NAME_MAX];
		snprintf(name, sizeof name, "%s.png", row->name);
		extract_picture(x, "screens", name, &t, &t);
	}
}

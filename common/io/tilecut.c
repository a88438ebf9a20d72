#include "io/tilecut.h"

#include <stdlib.h>
#include <string.h>
#include <zlib.h>

#include "base/array.h"
#include "base/bytes.h"

enum { FLIPS = 4 };

/* A hash table, which is never more than half full. */
struct entry {
	const struct cut_tile *tile;
	size_t number;
};

struct cutter {
	struct cut_slot *slot;
	size_t room;
	struct entry *table;
	size_t table_size;
	size_t cursor; /* counts through the slots once for each kind of room */
	size_t excess;
	const struct cut_cell *first_over;
};

bool cut_count_squares(const struct tile_sheet *sheet, struct cut_squares squares, unsigned *count,
                       struct error *err)
{
	unsigned side = squares.side;
	for (unsigned n = sheet->image.height / side * squares.columns; n > *count; n--) {
		unsigned x = (n - 1) % squares.columns * side, y = (n - 1) / squares.columns * side;
		if (tile_sheet_is_clear(sheet, (int)x, (int)y, (int)side, (int)side))
			continue;
		if (n > squares.most)
			return error_set(err, "%s: has %u %s, where %u fit; the last is at (%u, %u)",
			                 sheet->path, n, squares.things, squares.most, x * sheet->scale,
			                 y * sheet->scale);
		*count = n;
	}
	return true;
}

struct cut_cell *cut_cells_add(struct cut_cells *cells, struct error *err)
{
	struct cut_cell *more = array_make_room(cells->cell, cells->count, &cells->room, sizeof *more);
	if (!more) {
		error_write_errno(err);
		return NULL;
	}
	cells->cell = more;
	return memset(&cells->cell[cells->count++], 0, sizeof *cells->cell);
}

/* Its entry, or the empty one where it would go. */
static struct entry *entry_of(const struct cutter *c, const struct cut_tile *tile)
{
	size_t at = crc32(0, (const uint8_t *)tile, sizeof *tile) % c->table_size;
	while (c->table[at].tile && memcmp(c->table[at].tile, tile, sizeof *tile) != 0)
		at = (at + 1) % c->table_size;
	return &c->table[at];
}

static void enter(const struct cutter *c, const struct cut_tile *tile, size_t number)
{
	struct entry *entry = entry_of(c, tile);
	if (!entry->tile)
		*entry = (struct entry){ tile, number };
}

static void enter_slots(const struct cutter *c, enum cut_state state)
{
	for (size_t i = 0; i < c->room; i++)
		if (c->slot[i].state == state)
			enter(c, &c->slot[i].tile, i);
}

static bool share(const struct cutter *c, struct cut_cell *cell)
{
	struct cut_tile flipped = cell->tile;
	for (unsigned flips = 0; flips < (cell->may_flip ? FLIPS : 1); flips++) {
		for (unsigned i = 0; i < SHEET_TILE_PIXELS; i++)
			flipped.pixel[i] = cell->tile.pixel[cut_flipped(i, flips)];
		const struct entry *entry = entry_of(c, &flipped);
		if (!entry->tile)
			continue;
		cell->number = entry->number;
		cell->flips = flips;
		if (entry->number < c->room)
			c->slot[entry->number].state = CUT_KEPT;
		return true;
	}
	return false;
}

static void give(struct cutter *c, struct cut_cell *cell, size_t number)
{
	if (number < c->room)
		c->slot[number] = (struct cut_slot){ cell->tile, CUT_KEPT, true };
	else if (!c->excess++)
		c->first_over = cell;
	cell->number = number;
	enter(c, &cell->tile, number);
}

/* `room` if there is none. */
static size_t next_room(struct cutter *c)
{
	static const enum cut_state order[] = { CUT_ABSENT, CUT_FREED, CUT_SPARE };
	for (; c->cursor < COUNT_OF(order) * c->room; c->cursor++)
		if (c->slot[c->cursor % c->room].state == order[c->cursor / c->room])
			return c->cursor % c->room;
	return c->room;
}

/* No slot is written before every cell that can share an old one has done so. A cell that is shared again
 * finds the same tile. */
static void cut(struct cutter *c, const struct cut_cells *cells)
{
	struct cut_cell *end = cells->cell + cells->count;
	enter_slots(c, CUT_KEPT);
	enter_slots(c, CUT_FREED);
	enter_slots(c, CUT_SPARE);
	for (struct cut_cell *cell = cells->cell; cell < end; cell++)
		share(c, cell);
	memset(c->table, 0, c->table_size * sizeof *c->table);
	enter_slots(c, CUT_KEPT);
	for (struct cut_cell *cell = cells->cell; cell < end; cell++)
		if (!share(c, cell) && cell->number < c->room && c->slot[cell->number].state == CUT_FREED)
			give(c, cell, cell->number);
	for (struct cut_cell *cell = cells->cell; cell < end; cell++)
		if (!share(c, cell))
			give(c, cell, next_room(c));
}

bool tiles_cut(struct cut_slot *slot, size_t room, const struct cut_cells *cells, const char *things,
               struct error *err)
{
	if (!cells->count)
		return true;
	struct cutter c = { slot, room, .table_size = 2 * (room + cells->count) + 1 };
	c.table = calloc(c.table_size, sizeof *c.table);
	if (!c.table)
		return error_from_errno(err);
	cut(&c, cells);
	free(c.table);
	return !c.first_over ||
	       error_set(err, "needs %zu %s, where %zu fit; the first one over is at (%d, %d)",
	                 room + c.excess, things, room, c.first_over->x, c.first_over->y);
}

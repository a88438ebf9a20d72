#include "advance/pack/cut.h"

#include <stdlib.h>
#include <string.h>

#include "advance/pack/picture.h"
#include "advance/pack/shapes.h"
#include "io/edits.h"
#include "io/tilecut.h"

enum { SIDE = ADV_METATILE_TILES, SHEET_COLUMNS = 16 /* metatiles */, FLIPS_SHIFT = 10 };

struct cutter {
	struct draft *draft;
	const struct draft_picture *picture;
	struct adv_tilemap shown; /* what the picture was drawn from */
	struct tile_sheet sheet;
	unsigned banks; /* a bit for each that has colours */
	struct cut_cells cells;
	struct cut_slot slot[ADV_MAX_TILES];
	struct error *err;
};

static size_t tile_count(const struct adv_tilemap *t)
{
	return t->tiles_size / adv_tile_bytes(t->deep);
}

static struct sheet_spot spot_of(const struct adv_tilemap *t, size_t index, unsigned cell)
{
	size_t x = index % t->width, y = index / t->width;
	if (t->metatile_count) {
		x += y / SIDE % SHEET_COLUMNS * SIDE;
		y = y / SIDE / SHEET_COLUMNS * SIDE + y % SIDE;
	}
	return sheet_spot_at(8 * (int)x, 8 * (int)y, cell & ADV_CELL_FLIP_X, cell & ADV_CELL_FLIP_Y);
}

static void put_cell(struct draft *draft, size_t index, unsigned cell)
{
	if (draft->tilemap.byte_cells)
		draft->cells[index] = (uint8_t)cell;
	else
		put_le16(draft->cells + 2 * index, (uint16_t)cell);
}

/* Gives what the picture had for a cell when it was extracted, as a cell with these flips would store it, and
 * returns its bank. */
static unsigned read_shown(const struct cutter *c, size_t index, unsigned flips, uint8_t *pixel)
{
	const struct adv_tilemap *t = &c->shown;
	memset(pixel, 0, SHEET_TILE_PIXELS);
	if (index >= adv_tilemap_cell_count(t))
		return 0;
	unsigned cell = adv_tilemap_cell(t, index), tile = cell & ADV_CELL_TILE;
	for (unsigned i = 0; i < SHEET_TILE_PIXELS && tile < tile_count(t); i++)
		pixel[i] = adv_tile_pixel(t->tiles + tile * adv_tile_bytes(t->deep),
		                          cut_flipped(i, (cell ^ flips) >> FLIPS_SHIFT), t->deep);
	return cell >> ADV_CELL_BANK_SHIFT;
}

/* False if the tile is solid anywhere, since its shape would flip with it. */
static bool tag_with_shape(const struct cutter *c, size_t tile, struct cut_tile *out)
{
	static const struct tile_shape hollow;
	struct tile_shape shape = c->picture->shapes ? shapes_get(c->picture->shapes, tile) : hollow;
	memcpy(out->tag, &shape, sizeof shape);
	return memcmp(shape.heights, hollow.heights, sizeof shape.heights) == 0;
}

/* A painted cell gets its bank at once. One of a new metatile has tile 0 so far, but not its shape. */
static bool read_cell(struct cutter *c, size_t index, bool is_new)
{
	const struct adv_tilemap *t = &c->draft->tilemap;
	unsigned cell = is_new ? 0 : adv_tilemap_cell(t, index);
	struct sheet_spot spot = spot_of(t, index, cell);
	uint8_t before[SHEET_TILE_PIXELS], pixel[SHEET_TILE_PIXELS];
	unsigned old_bank = read_shown(c, index, cell, before), bank = old_bank;
	memcpy(pixel, before, sizeof pixel);
	if (!(t->deep ? tile_sheet_read(&c->sheet, spot, 0, true, pixel, c->err)
	              : tile_sheet_read_any(&c->sheet, spot, c->banks, &bank, pixel, c->err)))
		return false;
	if (!is_new && bank == old_bank && memcmp(pixel, before, sizeof pixel) == 0) {
		if (c->slot[cell & ADV_CELL_TILE].state == CUT_SPARE ||
		    c->slot[cell & ADV_CELL_TILE].state == CUT_FREED)
			c->slot[cell & ADV_CELL_TILE].state = CUT_KEPT;
		return true;
	}
	struct cut_cell *painted = cut_cells_add(&c->cells, c->err);
	if (!painted)
		return false;
	struct sheet_spot corner = spot_of(t, index, 0);
	*painted = (struct cut_cell){ .place = index,
		                      .x = corner.x * (int)c->sheet.scale,
		                      .y = corner.y * (int)c->sheet.scale,
		                      .number = cell & ADV_CELL_TILE };
	memcpy(painted->tile.pixel, pixel, sizeof pixel);
	painted->may_flip = (is_new || tag_with_shape(c, painted->number, &painted->tile)) && !t->byte_cells;
	if (c->slot[painted->number].state == CUT_SPARE)
		c->slot[painted->number].state = CUT_FREED;
	put_cell(c->draft, index, cell % (1U << ADV_CELL_BANK_SHIFT) | bank << ADV_CELL_BANK_SHIFT);
	return true;
}

static void fill_slots(struct cutter *c)
{
	const struct adv_tilemap *t = &c->draft->tilemap;
	size_t size = adv_tile_bytes(t->deep), animated = t->anim_frames ? t->anim_size / size : 0;
	for (size_t tile = 0; tile < tile_count(t) && tile < ADV_MAX_TILES; tile++) {
		struct cut_slot *slot = &c->slot[tile];
		slot->state = tile < animated ? CUT_LOCKED : tile ? CUT_SPARE : CUT_KEPT;
		tag_with_shape(c, tile, &slot->tile);
		for (unsigned i = 0; i < SHEET_TILE_PIXELS; i++)
			slot->tile.pixel[i] = adv_tile_pixel(t->tiles + tile * size, i, t->deep);
	}
}

/* The later frames of the animated tiles stay at the end. */
static void store_tile(struct cutter *c, size_t number)
{
	struct adv_tilemap *t = &c->draft->tilemap;
	const struct cut_tile *tile = &c->slot[number].tile;
	size_t size = adv_tile_bytes(t->deep);
	uint8_t *to = c->draft->tiles + number * size;
	if (number == tile_count(t)) {
		memmove(to + size, to, adv_tilemap_tile_bytes(t) - t->tiles_size);
		t->tiles_size += (uint32_t)size;
	}
	picture_store_tile(to, tile->pixel, t->deep);
	struct tile_shape shape;
	memcpy(&shape, tile->tag, sizeof shape);
	if (c->picture->shapes)
		shapes_set(c->picture->shapes, number, shape);
}

static size_t room_for_tiles(const struct cutter *c)
{
	const struct adv_tilemap *t = &c->draft->tilemap;
	size_t most = tile_count(t) +
	              (sizeof c->draft->tiles - adv_tilemap_tile_bytes(t)) / adv_tile_bytes(t->deep);
	size_t room = c->picture->room > tile_count(t) ? c->picture->room : tile_count(t);
	room = room < most ? room : most;
	most = t->byte_cells ? UINT8_MAX + 1 : ADV_MAX_TILES;
	return room < most ? room : most;
}

static bool has_its_size(struct cutter *c)
{
	const struct adv_tilemap *t = &c->shown;
	const struct image *image = &c->sheet.image;
	size_t width = 8U * t->width, height = 8U * t->height;
	if (t->metatile_count) {
		width *= SHEET_COLUMNS;
		height *= (t->metatile_count + SHEET_COLUMNS - 1) / SHEET_COLUMNS;
	}
	tile_sheet_unscale(&c->sheet, width, height);
	bool has_more_rows =
		t->metatile_count && image->height > height && image->height % ADV_METATILE_PX == 0;
	return (image->width == width && (image->height == height || has_more_rows)) ||
	       error_set(c->err, "%s: is %u x %u pixels, but must be %zu x %zu%s", c->sheet.path,
	                 image->width, image->height, width, height,
	                 t->metatile_count ? ", or have more rows of 96" : "");
}

/* Metatiles that only metatiles.txt has are not on the picture. */
static bool read_cells(struct cutter *c)
{
	struct adv_tilemap *t = &c->draft->tilemap;
	size_t listed = adv_tilemap_cell_count(t);
	const struct cut_squares metatiles = { "metatiles", ADV_METATILE_PX, SHEET_COLUMNS,
		                               ADV_MAX_METATILES };
	if (!has_its_size(c) ||
	    (t->metatile_count && !cut_count_squares(&c->sheet, metatiles, &t->metatile_count, c->err)))
		return false;
	for (size_t i = 0; i < adv_tilemap_cell_count(t); i++)
		if (!read_cell(c, i, i >= listed))
			return false;
	return true;
}

static bool cut(struct cutter *c)
{
	struct draft *draft = c->draft;
	size_t room = room_for_tiles(c), added = 0;
	fill_slots(c);
	if (!read_cells(c))
		return false;
	if (!tiles_cut(c->slot, room, &c->cells, "tiles", c->err))
		return error_prefix(c->err, "%s", c->sheet.path);
	for (size_t tile = 0; tile < room; tile++) {
		added += c->slot[tile].is_new;
		if (c->slot[tile].is_new)
			store_tile(c, tile);
	}
	for (size_t i = 0; i < c->cells.count; i++) {
		const struct cut_cell *painted = &c->cells.cell[i];
		unsigned cell = adv_tilemap_cell(&draft->tilemap, painted->place) & ~(unsigned)ADV_CELL_TILE;
		put_cell(draft, painted->place,
		         (cell ^ painted->flips << FLIPS_SHIFT) | (unsigned)painted->number);
	}
	tile_sheet_finish(&c->sheet, &c->picture->colours->recolouring);
	if (c->cells.count)
		edits_remark("%s: %zu painted cells took %zu new tiles; there are now %zu, and %zu fit",
		             c->sheet.path, c->cells.count, added, tile_count(&draft->tilemap), room);
	return true;
}

bool draft_cut(struct draft *draft, const char *folder, const struct draft_picture *picture,
               struct error *err)
{
	struct adv_tilemap *t = &draft->tilemap;
	const struct adv_tilemap *colours = &picture->colours->tilemap;
	char path[PATH_MAX];
	if (!source_exists_misnamed(path, folder, picture->name) || !edits_is_changed(path))
		return true;
	if (!draft->base.cells || draft->base.width != t->width || draft->base.height != t->height)
		return true; /* it stays a view, and is named as one */
	struct cutter *c = calloc(1, sizeof *c);
	if (!c)
		return error_from_errno(err);
	c->draft = draft;
	c->picture = picture;
	c->shown = draft->base;
	c->err = err;
	for (unsigned i = colours->first_colour; i < colours->first_colour + colours->colour_count; i++)
		c->banks |= 1U << i / ADV_BANK;
	draft_own(draft);
	uint16_t colour[256];
	adv_tilemap_colours(colours, colour);
	bool ok = picture_open(&c->sheet, path, colour, COUNT_OF(colour),
	                       picture->colours->palette_is_untouched, SHEET_OF_SCENERY, err) &&
	          cut(c);
	tile_sheet_close(&c->sheet);
	free(c->cells.cell);
	free(c);
	return ok;
}

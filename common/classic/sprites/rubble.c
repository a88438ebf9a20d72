#include "classic/sprites/rubble.h"

#include <stdlib.h>
#include <string.h>

#include "base/fixed.h"
#include "classic/extract/draw.h"

enum { TILE_SIDE = 8 };

static void draw_piece(struct image *canvas, size_t left, size_t top, const uint8_t *vram, struct piece piece)
{
	unsigned width = piece.width, height = piece.height, word = piece.word;
	for (unsigned i = 0; i < width * height; i++) {
		size_t column = word & MD_CELL_FLIP_X ? width - 1 - i / height : i / height;
		size_t row = word & MD_CELL_FLIP_Y ? height - 1 - i % height : i % height;
		draw_cell(canvas, left + column * TILE_SIDE, top + row * TILE_SIDE, vram,
		          (word & ~(unsigned)MD_CELL_TILE) | ((word + i) & MD_CELL_TILE));
	}
}

/* Its pieces have whole art words. */
static struct cutout cut_frame(struct extraction *x, const uint8_t *vram, const uint16_t *colours,
                               const struct frame *frame)
{
	int left = INT16_MAX, top = INT16_MAX, right = INT16_MIN, bottom = INT16_MIN;
	for (const struct piece *piece = frame->piece; piece < frame->piece + frame->pieces; piece++) {
		left = min32(left, piece->x);
		top = min32(top, piece->y);
		right = max32(right, piece->x + piece->width * TILE_SIDE);
		bottom = max32(bottom, piece->y + piece->height * TILE_SIDE);
	}
	struct cutout c = { 0 };
	struct image indexed;
	if (!frame->pieces || !extraction_canvas(&indexed, x, (size_t)(right - left), (size_t)(bottom - top)))
		return c;
	for (size_t i = frame->pieces; i-- > 0;)
		draw_piece(&indexed, (size_t)(frame->piece[i].x - left), (size_t)(frame->piece[i].y - top),
		           vram, frame->piece[i]);
	if (cutout_make(&c, x, left, top, right, bottom))
		for (size_t i = 0; i < (size_t)indexed.width * indexed.height; i++)
			if (indexed.pixels[i])
				c.pixels[i] = (colours[indexed.pixels[i]] & MD_COLOUR_BITS) | CUTOUT_OPAQUE;
	free(indexed.pixels);
	return c;
}

/* A place is a kind, x and y. A kind is y, a size, a plane's word and x. All of them are words. */
static void load_rocks(struct rubble *rubble, struct extraction *x, const struct wardrobe *w)
{
	enum { PLACE_SIZE = 6, KIND_SIZE = 8, END_OF_PLACES = 0xFFFF };
	const struct sprite_rubble *row = &w->from->list->rubble;
	const struct classic_source *source = &w->from->source;
	const struct rom *rom = source->rom;
	struct classic_place act = w->level->place;
	if (!row->pieces || row->zone != act.zone || act.act >= COUNT_OF(row->places))
		return;
	const struct table *places = &source->tables->row[row->places[act.act]];
	for (size_t at = places->at + PLACE_SIZE; /* the list starts with an entry that is no rock */
	     places->how && rubble->count < RUBBLE_MAX_PLACES && rom_holds(rom, at, PLACE_SIZE) &&
	     be16(rom->bytes + at + 2) != END_OF_PLACES;
	     at += PLACE_SIZE) {
		size_t kind = be16(rom->bytes + at);
		struct error unused;
		const uint8_t *entry =
			classic_entry(source, row->pieces, kind * KIND_SIZE, KIND_SIZE, &unused);
		if (!entry || kind >= RUBBLE_MAX_KINDS)
			return;
		struct piece piece = { (int16_t)be16(entry + 6), (int16_t)be16(entry),
			               (uint8_t)((entry[3] >> 2 & 3) + 1), (uint8_t)((entry[3] & 3) + 1),
			               be16(entry + 4) };
		if (!rubble->picture[kind].pixels)
			rubble->picture[kind] = cut_frame(x, w->level->vram, w->level->palette,
			                                  &(struct frame){ { piece }, 1 });
		rubble->place[rubble->count++] = (struct rubble_place){ (int)kind, be16(rom->bytes + at + 2),
			                                                be16(rom->bytes + at + 4) };
	}
}

/* The act's tiles, and over them what every act loads, such as the ring. */
static void fill_vram(struct rubble *rubble, const struct wardrobe *w)
{
	memcpy(rubble->vram, w->level->vram, sizeof rubble->vram);
	for (size_t i = 0; i < w->act_layers.count; i++) {
		const struct art_layer *layer = &w->act_layers.layer[i];
		if (layer->count && layer->tile + layer->count <= MD_TILES)
			memcpy(rubble->vram + (size_t)layer->tile * MD_TILE_BYTES, layer->tiles,
			       layer->count * MD_TILE_BYTES);
	}
}

/* A block is a frame's number, the address of mappings in Sonic 1's format, and an art word. */
static struct cutout cut_block(const struct rubble *rubble, struct extraction *x, const struct wardrobe *w,
                               size_t kind)
{
	enum { BLOCK_SIZE = 6 };
	const struct classic_source *source = &w->from->source;
	struct error unused;
	struct frame frame;
	const uint8_t *block = classic_entry(source, w->from->list->maze.blocks, (kind - 1) * BLOCK_SIZE,
	                                     BLOCK_SIZE, &unused);
	if (!block ||
	    !frame_read(&frame, source->rom, CLASSIC_SONIC1, be32(block) & CLASSIC_ADDRESS_BITS, block[0]))
		return (struct cutout){ 0 };
	for (size_t i = 0; i < frame.pieces; i++)
		frame.piece[i].word += be16(block + 4);
	return cut_frame(x, rubble->vram, w->level->palette, &frame);
}

/* After the player's start, the layout has a byte for each square: the kind of its block, or 0. */
static void load_maze(struct rubble *rubble, struct extraction *x, const struct wardrobe *w)
{
	enum { START_SIZE = 4, SIDE = 32, SQUARES = SIDE * SIDE, SQUARE_PX = 24, LAST_KIND = 19 };
	enum { REACH = (SIDE - 1) * SQUARE_PX / 2 };
	const struct sprite_maze *row = &w->from->list->maze;
	if (!row->layout || row->zone != w->level->place.zone)
		return;
	struct error unused;
	const uint8_t *layout = classic_entry(&w->from->source, row->layout, START_SIZE, SQUARES, &unused);
	fill_vram(rubble, w);
	for (int i = 0; layout && i < SQUARES; i++) {
		uint8_t kind = layout[i];
		if (!kind || kind > LAST_KIND)
			continue;
		if (!rubble->picture[kind].pixels)
			rubble->picture[kind] = cut_block(rubble, x, w, kind);
		rubble->place[rubble->count++] =
			(struct rubble_place){ kind, row->middle.x - REACH + i % SIDE * SQUARE_PX,
			                       row->middle.y - REACH + i / SIDE * SQUARE_PX };
	}
}

void rubble_load(struct rubble *rubble, struct extraction *x, const struct wardrobe *w)
{
	load_rocks(rubble, x, w);
	if (!rubble->count)
		load_maze(rubble, x, w);
}

void rubble_paint(const struct rubble *rubble, struct cutout *band)
{
	for (size_t i = rubble->count; i-- > 0;) {
		const struct rubble_place *place = &rubble->place[i];
		cutout_paste(band, &rubble->picture[place->kind], place->x, place->y);
	}
}

void rubble_free(struct rubble *rubble)
{
	for (size_t i = 0; i < RUBBLE_MAX_KINDS; i++)
		free(rubble->picture[i].pixels);
}

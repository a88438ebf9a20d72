#include "classic/sprites/rubble.h"

#include <stdlib.h>

#include "classic/extract/draw.h"

/* A place is a piece's number, x and y. A piece is y, a size, a plane's word and x, all of them words. */
enum { PLACE_SIZE = 6, PIECE_SIZE = 8, END_OF_PLACES = 0xFFFF, MOST_PLACES = 4096, TILE_SIDE = 8 };

static struct cutout cut_piece(struct extraction *x, const struct classic_level *level, const uint8_t *entry)
{
	int top = (int16_t)be16(entry), left = (int16_t)be16(entry + 6);
	unsigned width = (entry[3] >> 2 & 3) + 1U, height = (entry[3] & 3) + 1U, word = be16(entry + 4);
	struct cutout c = { 0 };
	struct image indexed;
	if (!extraction_canvas(&indexed, x, (size_t)width * TILE_SIDE, (size_t)height * TILE_SIDE))
		return c;
	for (unsigned i = 0; i < width * height; i++) {
		size_t column = word & MD_CELL_FLIP_X ? width - 1 - i / height : i / height;
		size_t row = word & MD_CELL_FLIP_Y ? height - 1 - i % height : i % height;
		draw_cell(&indexed, column * TILE_SIDE, row * TILE_SIDE, level->vram,
		          (word & ~(unsigned)MD_CELL_TILE) | ((word + i) & MD_CELL_TILE));
	}
	if (cutout_make(&c, x, left, top, left + (int)indexed.width, top + (int)indexed.height))
		for (size_t i = 0; i < (size_t)indexed.width * indexed.height; i++)
			if (indexed.pixels[i])
				c.pixels[i] =
					(level->palette[indexed.pixels[i]] & MD_COLOUR_BITS) | CUTOUT_OPAQUE;
	free(indexed.pixels);
	return c;
}

void rubble_load(struct rubble *rubble, struct extraction *x, const struct sprite_source *from,
                 const struct classic_level *level)
{
	const struct sprite_rubble *row = &from->list->rubble;
	const struct rom *rom = from->source.rom;
	if (!row->pieces || row->zone != level->place.zone || level->place.act >= COUNT_OF(row->places))
		return;
	const struct table *places = &from->source.tables->row[row->places[level->place.act]];
	size_t first = places->at + PLACE_SIZE; /* the list starts with an entry that is no piece */
	for (size_t at = first; places->how && rubble->count < MOST_PLACES &&
	                        rom_holds(rom, at, PLACE_SIZE) && be16(rom->bytes + at + 2) != END_OF_PLACES;
	     at += PLACE_SIZE) {
		size_t number = be16(rom->bytes + at);
		struct error unused;
		const uint8_t *entry =
			classic_entry(&from->source, row->pieces, number * PIECE_SIZE, PIECE_SIZE, &unused);
		if (!entry || number >= RUBBLE_MAX_PIECES)
			return;
		if (!rubble->piece[number].pixels)
			rubble->piece[number] = cut_piece(x, level, entry);
		rubble->places = rom->bytes + first;
		rubble->count++;
	}
}

void rubble_paint(const struct rubble *rubble, struct cutout *band)
{
	for (size_t i = rubble->count; i-- > 0;) {
		const uint8_t *place = rubble->places + i * PLACE_SIZE;
		cutout_paste(band, &rubble->piece[be16(place)], be16(place + 2), be16(place + 4));
	}
}

void rubble_free(struct rubble *rubble)
{
	for (size_t i = 0; i < RUBBLE_MAX_PIECES; i++)
		free(rubble->piece[i].pixels);
}

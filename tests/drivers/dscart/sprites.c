/* A BAC file of nine animations. Each frame is an arc that opens to the right, as an upper piece of 32 x 16
 * pixels and its mirror image below; the bursts have only the upper piece. */
#include <stdlib.h>

#include "gba/codec/codec.h"
#include "parts.h"

enum { ANIMS = 9, FRAMES = 3, WIDTH = 32, HEIGHT = 16, TILE_DATA = WIDTH * HEIGHT / 2 };
enum { END_FRAME, SET_PIECES, SET_PIXELS, SET_PALETTE, END_ANIM, HITBOX = 6 };
enum { TABLE, SEQUENCES, ASSEMBLIES, PALETTES, PIXELS, SECTIONS };

static uint32_t put_data(struct builder *section, const uint8_t *bytes, uint32_t len, bool packs)
{
	size_t at = builder_align(section);
	struct encoded packed;
	struct error err;
	if (packs && lz77_encode((struct slice){ bytes, len }, &packed, &err)) {
		file_take(section, (struct builder){ .bytes = packed.bytes, .size = packed.len });
	} else {
		file_put(section, 4, len << 8);
		builder_put(section, bytes, len);
	}
	return (uint32_t)at;
}

static uint32_t put_arc(struct builder *section, int frame, bool packs)
{
	uint8_t tiles[TILE_DATA] = { 0 };
	for (int y = 0; y < HEIGHT; y++) {
		for (int x = 0; x < WIDTH; x++) {
			int behind = x - (HEIGHT - 1 - y) * (HEIGHT - 1 - y) / 12;
			int shade = behind >= 0 && behind < 6 + 4 * frame ? 15 - behind : 0;
			tiles[(y / 8 * (WIDTH / 8) + x / 8) * 32 + y % 8 * 4 + x % 8 / 2] |=
				(uint8_t)(shade << x % 2 * 4);
		}
	}
	return put_data(section, tiles, sizeof tiles, packs);
}

/* Shades of green, or of red. */
static uint32_t put_palette(struct builder *section, bool is_red, bool packs)
{
	uint8_t colours[32];
	for (size_t i = 0; i < 16; i++)
		put_le16(colours + 2 * i, (uint16_t)((2 * i + 1) << (is_red ? 0 : 5)));
	return put_data(section, colours, sizeof colours, packs);
}

static uint32_t put_assembly(struct builder *section, unsigned pieces)
{
	enum { WIDE = 1 << 14, THIRD_SIZE = 2 << 14, FLIP_Y = 1 << 13 };
	size_t at = section->size;
	file_put(section, 4, pieces);
	builder_put(section, NULL, 8);
	file_put(section, 4, HEIGHT << 16 | 24); /* the centre */
	for (unsigned i = 0; i < pieces; i++) {
		file_put(section, 2, WIDE | i * HEIGHT);
		file_put(section, 2, THIRD_SIZE | i * FLIP_Y);
		file_put(section, 4, 0);
	}
	return (uint32_t)at;
}

/* `entries` times the same eight bytes. */
static void put_block(struct builder *sequences, unsigned type, unsigned entries, uint32_t first,
                      uint32_t second)
{
	file_put(sequences, 2, type);
	file_put(sequences, 2, 4 + 8 * entries);
	while (entries-- > 0) {
		file_put(sequences, 4, first);
		file_put(sequences, 4, second);
	}
}

/* It loops to its second frame. Only its first sets the pieces and the palette. */
static void put_anim(struct builder section[SECTIONS], unsigned number)
{
	struct builder *sequences = &section[SEQUENCES];
	bool is_burst = number % 3 == 2;
	unsigned pieces = is_burst ? 1 : 2;
	uint32_t loop = 0;
	file_put(&section[TABLE], 4, (uint32_t)sequences->size);
	file_put(&section[TABLE], 4, 0);
	put_block(sequences, SET_PIECES, 1, put_assembly(&section[ASSEMBLIES], pieces), 0);
	put_block(sequences, SET_PALETTE, 1, put_palette(&section[PALETTES], number > 5, is_burst), 0);
	put_block(sequences, HITBOX, 1, 0, 0);
	for (uint32_t frame = 0; frame < FRAMES; frame++) {
		loop = frame == 1 ? (uint32_t)sequences->size : loop;
		put_block(sequences, SET_PIXELS, pieces, put_arc(&section[PIXELS], (int)frame, is_burst),
		          TILE_DATA / 32);
		put_block(sequences, END_FRAME, 1, frame << 16 | FRAMES, 2 + frame);
	}
	put_block(sequences, END_ANIM, 1, loop, 0);
}

struct builder make_sprites(void)
{
	struct builder file = file_new(), section[SECTIONS];
	for (int i = 0; i < SECTIONS; i++) {
		section[i] = file_new();
		file_put(&section[i], 4, 0);
	}
	for (unsigned number = 0; number < ANIMS; number++)
		put_anim(section, number);
	builder_put(&file, "BAC\x0A", 4);
	builder_put(&file, NULL, (size_t)4 * (SECTIONS + 1));
	for (size_t i = 0; i < SECTIONS; i++) {
		file_point(&section[i], 0, 0);
		file_point(&file, 4 + 4 * i, 0);
		file_take(&file, section[i]);
	}
	return file;
}

/* The act is three chunks wide: chunk 1, a blank one, and chunk 1 again. That chunk's top row has a block
 * with a dot in its corner, the same mirrored and upside down, and a block of an animated tile. Its bottom
 * row is ground. */
#include "cart.h"
#include "sonic1/tables/tables.h"
#include "sonic2/tables/tables.h"
#include "sonic3/tables/tables.h"

enum { RTS = 0x4E75, LEA = 0x41F9, END = 0xFFFF, LONGEST_ROUTINE = 0x400 };
enum {
	LINE_2 = 0x4000,
	GROUND_TILE = LINE_2 | 1,
	DOT_TILE = LINE_2 | 2,
	ANIMATED = 0x378,
	ANIMATED_TILES = 8
};
enum { GROUND = 1, DOT, WATERFALL, BLOCKS, SHAPE_FULL = 1, SHAPE_SLOPE, ZONE_PALETTE = 4 };
enum { SANDOPOLIS_1 = 32 }; /* bytes into the table of cycles */
enum { KIND_SPRING = 0x41, KIND_SONIC3_SPRING = 7, KIND_RING = 0x25 };

#define HIGH(at) (uint16_t)((at) >> 16)
#define LOW(at) (uint16_t)(at)

static const uint16_t blocks[4 * BLOCKS] = {
	[4 * GROUND] = GROUND_TILE,          GROUND_TILE, GROUND_TILE, GROUND_TILE, [4 * DOT] = DOT_TILE,
	[4 * WATERFALL] = LINE_2 | ANIMATED,
};

static size_t add_tiles(struct cart *c, codec_encoder *encode, size_t first, size_t count)
{
	uint8_t tiles[3][MD_TILE_BYTES] = { [2] = { 0x20 } };
	memset(tiles[1], 0x11, MD_TILE_BYTES);
	return cart_encode(c, encode, (uint8_t *)tiles + first * MD_TILE_BYTES, count * MD_TILE_BYTES);
}

/* The dot is solid from the top, its mirror image from the sides, and the third only on the second path. */
static size_t add_chunks(struct cart *c)
{
	uint16_t cells[16 * 16] = { DOT | 0x2000, DOT | 0x4800, DOT | 0x1000, WATERFALL };
	if (c->game->generation == CLASSIC_SONIC1) {
		for (size_t i = COUNT_OF(cells) - 16; i < COUNT_OF(cells); i++)
			cells[i] = GROUND | 0x6000;
		return cart_encode_words(c, kosinski_encode, cells, COUNT_OF(cells));
	}
	uint16_t later[2 * 64] = { [64] = DOT | 0x1000, DOT | 0x2400, DOT | 0xC800, WATERFALL };
	for (size_t i = COUNT_OF(later) - 8; i < COUNT_OF(later); i++)
		later[i] = GROUND | 0xF000;
	return cart_encode_words(c, kosinski_encode, later, COUNT_OF(later));
}

static void add_shapes(struct cart *c)
{
	for (unsigned id = CLASSIC_TABLE_HEIGHTS; id <= CLASSIC_TABLE_WIDTHS; id++) {
		uint8_t *shapes = c->bytes + cart_table(c, id);
		for (int i = 0; i < CLASSIC_BLOCK_PX; i++) {
			shapes[SHAPE_FULL * CLASSIC_BLOCK_PX + i] = CLASSIC_BLOCK_PX;
			shapes[SHAPE_SLOPE * CLASSIC_BLOCK_PX + i] = (uint8_t)(i + 1);
		}
	}
	uint8_t *angles = c->bytes + cart_table(c, CLASSIC_TABLE_ANGLES);
	angles[SHAPE_FULL] = 0xFF;
	angles[SHAPE_SLOPE] = 0xE0;
}

/* Every palette has all 64 colours. In line 2 they are blue behind all, green, red and white; under water the
 * ground is cyan. */
static void add_palettes(struct cart *c, size_t water_number)
{
	uint16_t colours[MD_COLOURS] = { [32] = 0x0E00, 0x00E0, 0x000E, 0x0EEE, [52] = 0x0E0E };
	size_t table = cart_table(c, CLASSIC_TABLE_PALETTES);
	cart_fill_pointer(c, CLASSIC_TABLE_PALETTES, 0, cart_words(c, colours, MD_COLOURS));
	cart_fill_pointer(c, CLASSIC_TABLE_PALETTES, 4, 0xFB000000 | (MD_COLOURS / 2 - 1));
	colours[33] = 0x0EE0;
	put_be32(c->bytes + table + 8 * water_number, (uint32_t)cart_words(c, colours, MD_COLOURS));
	cart_table(c, CLASSIC_TABLE_WATER);
	cart_fill_word(c, CLASSIC_TABLE_WATER, 0, 100);
}

/* It loads an address, and is followed by nothing that looks like more of it. */
static size_t add_routine(struct cart *c, size_t data)
{
	size_t at = CART_WORDS(c, LEA, HIGH(data), LOW(data), RTS);
	cart_reserve(c, LONGEST_ROUTINE);
	return at;
}

/* Only the first zone has them. The animation is white and then red. */
static void add_motion(struct cart *c, unsigned animations, unsigned cycles)
{
	size_t frame_size = (size_t)ANIMATED_TILES * MD_TILE_BYTES, frames = cart_reserve(c, 2 * frame_size);
	memset(c->bytes + frames, 0x33, frame_size);
	memset(c->bytes + frames + frame_size, 0x22, frame_size);
	size_t nothing = CART_WORDS(c, RTS);
	uint8_t *first = c->bytes + cart_table(c, animations);
	cart_fill_offset(c, animations, 0, nothing);
	put_be16(first, (uint16_t)(add_routine(c, frames) - c->table[animations]));
	if (c->game->generation != CLASSIC_SONIC1) {
		size_t scripts =
			CART_WORDS(c, 0, 5 << 8 | HIGH(frames), LOW(frames), ANIMATED * MD_TILE_BYTES,
		                   2 << 8 | ANIMATED_TILES, ANIMATED_TILES);
		put_be16(first + 2, (uint16_t)(scripts - c->table[animations]));
	}
	size_t steps = CART_WORDS(c, 2, 0, 0, 0, 4, 0, 0, 0, 6, 0, 0, 0, 8, 0, 0, 0);
	first = c->bytes + cart_table(c, cycles);
	cart_fill_offset(c, cycles, 0, nothing);
	put_be16(first, (uint16_t)(add_routine(c, steps) - c->table[cycles]));
	if (c->game->generation == CLASSIC_SONIC3)
		memcpy(first + SANDOPOLIS_1, first, 2);
}

static void add_shared(struct cart *c, size_t water_palette, size_t bounds_offset)
{
	add_shapes(c);
	add_palettes(c, water_palette);
	cart_table(c, CLASSIC_TABLE_OBJECTCODE);
	cart_table(c, CLASSIC_TABLE_STARTS);
	cart_fill_pointer(c, CLASSIC_TABLE_STARTS, 0, 40 << 16 | 90);
	cart_table(c, CLASSIC_TABLE_BOUNDS);
	cart_fill_word(c, CLASSIC_TABLE_BOUNDS, bounds_offset + 2, 64);
	cart_table(c, CLASSIC_TABLE_LOADCUES);
	cart_fill_offset(c, CLASSIC_TABLE_LOADCUES, 0, CART_WORDS(c, END));
	cart_table(c, CLASSIC_TABLE_LEVELHEADERS);
}

/* The logo's first cell has the dot, and the last step of its fade is blue. */
static void add_sonic1_logo(struct cart *c)
{
	enum { LIGHT = 24 * 8, LAST_STEP = 18, BLUE = 0xE00 };
	static const uint16_t cells[LIGHT + 40 * 28] = { [LIGHT] = DOT_TILE - LINE_2 };
	static const uint16_t fade[24] = { [LAST_STEP] = BLUE };
	cart_lead(c, S1_TABLE_SEGACELLS);
	cart_encode_words(c, enigma_encode, cells, COUNT_OF(cells));
	cart_lead(c, S1_TABLE_SEGATILES);
	add_tiles(c, nemesis_encode, 0, 3);
	cart_lead(c, S1_TABLE_SEGACOLOURS);
	cart_words(c, fade, COUNT_OF(fade));
}

/* Every frame of the opening is the dot in blue. */
static void add_sonic3_opening(struct cart *c)
{
	static const uint16_t cells[40 * 28] = { DOT_TILE - LINE_2 }, colours[32] = { [2] = 0xE00 };
	cart_table(c, S3_TABLE_OPENING);
	cart_fill_pointer(c, S3_TABLE_OPENING, 0, add_tiles(c, kosinski_encode, 0, 3));
	cart_fill_pointer(c, S3_TABLE_OPENING, 4, cart_words(c, colours, COUNT_OF(colours)));
	cart_fill_pointer(c, S3_TABLE_OPENING, 8,
	                  cart_encode_words(c, enigma_encode, cells, COUNT_OF(cells)));
}

/* The title's first cell has the dot. The stage has a ring in its second square. */
static void add_sonic1_screens(struct cart *c)
{
	static const uint16_t title[34 * 22] = { DOT_TILE + 0x200 }, stage[64 * 32] = { 0x003A };
	cart_lead(c, S1_TABLE_TITLECELLS);
	cart_encode_words(c, enigma_encode, title, COUNT_OF(title));
	cart_lead(c, S1_TABLE_TITLETILES);
	add_tiles(c, nemesis_encode, 0, 3);
	add_sonic1_logo(c);
	cart_table(c, S1_TABLE_SPECIALLAYOUTS);
	cart_fill_pointer(c, S1_TABLE_SPECIALLAYOUTS, 0,
	                  cart_encode_words(c, enigma_encode, stage, COUNT_OF(stage)));
	cart_table(c, S1_TABLE_SPECIALSTARTS);
	cart_fill_pointer(c, S1_TABLE_SPECIALSTARTS, 0, 0x3D0 << 16 | 0x2E0);
}

/* The last stage is a straight with a ring and a mirrored turn with a bomb, and then two straights.
 * A checkpoint follows the ring, and the emerald the bomb. The others are empty. */
static void add_sonic2_stages(struct cart *c)
{
	static const uint16_t tracks[16] = { 14, 14, 14, 14, 14, 14, 14, 0x0380, 0x0303 };
	static const uint16_t objects[] = { 14, 14, 14, 14, 14, 14, 14, 0x0540, 0xFE46, 0x30FD };
	cart_lead(c, S2_TABLE_SPECIALTRACKS);
	cart_encode_words(c, nemesis_encode, tracks, COUNT_OF(tracks));
	cart_lead(c, S2_TABLE_SPECIALOBJECTS);
	cart_encode_words(c, kosinski_encode, objects, COUNT_OF(objects));
}

/* Every stage has a blue sphere in its second square. */
static void add_sonic3_stages(struct cart *c)
{
	enum { STAGE_WORDS = 0x204, STAGES = 7 };
	uint16_t stages[STAGES * STAGE_WORDS] = { 0 };
	for (size_t i = 0; i < COUNT_OF(stages); i += STAGE_WORDS)
		stages[i] = 2;
	if (classic_is_knuckles(&(struct rom){ c->bytes, CART_SIZE })) {
		cart_other_lead(c, S3_TABLE_SPECIALLAYOUTS, 1);
		cart_encode_words(c, kosinski_encode, stages, COUNT_OF(stages));
	} else {
		cart_table(c, S3_TABLE_SPECIALLAYOUTS);
		cart_fill_pointer(c, S3_TABLE_SPECIALLAYOUTS, 0, cart_words(c, stages, STAGE_WORDS));
	}
}

static void add_sonic1(struct cart *c)
{
	add_shared(c, 11, 2);
	size_t first = add_tiles(c, nemesis_encode, 0, 2), second = add_tiles(c, nemesis_encode, 2, 1);
	size_t cue =
		CART_WORDS(c, 1, HIGH(first), LOW(first), 0, HIGH(second), LOW(second), 2 * MD_TILE_BYTES);
	put_be16(c->bytes + c->table[S1_TABLE_LOADCUES] + 2 * (size_t)4,
	         (uint16_t)(cue - c->table[S1_TABLE_LOADCUES]));
	cart_fill_pointer(c, S1_TABLE_LEVELHEADERS, 0, 4 << 24 | second);
	cart_fill_pointer(c, S1_TABLE_LEVELHEADERS, 4,
	                  cart_encode_words(c, enigma_encode, blocks, COUNT_OF(blocks)));
	cart_fill_pointer(c, S1_TABLE_LEVELHEADERS, 8, add_chunks(c));
	cart_fill_word(c, S1_TABLE_LEVELHEADERS, 14, ZONE_PALETTE << 8 | ZONE_PALETTE);
	cart_table(c, S1_TABLE_LAYOUTS);
	cart_fill_offset(c, S1_TABLE_LAYOUTS, 0,
	                 cart_bytes(c, (uint8_t[]){ 2, 0, 1, 0, CLASSIC_LOOP_BIT | 1 }, 5));
	cart_fill_offset(c, S1_TABLE_LAYOUTS, 2, cart_bytes(c, (uint8_t[]){ 0, 1, 0, 1 }, 4));
	cart_table(c, S1_TABLE_COLLISION);
	cart_fill_pointer(c, S1_TABLE_COLLISION, 0,
	                  cart_bytes(c, (uint8_t[]){ 0, SHAPE_FULL, SHAPE_SLOPE, 0 }, BLOCKS));
	cart_table(c, S1_TABLE_OBJECTS);
	cart_fill_offset(c, S1_TABLE_OBJECTS, 0,
	                 CART_WORDS(c, 100, 50, KIND_RING << 8 | 0x12, 200, 0x4000 | 60,
	                            (0x80 | KIND_SPRING) << 8 | 2, END, 0, 0));
	c->bytes[cart_table(c, S1_TABLE_RINGSPACING) + 2] = 24;
	add_motion(c, S1_TABLE_ANIMATEDTILES, S1_TABLE_CYCLES);
	add_sonic1_screens(c);
}

static void add_sonic2(struct cart *c)
{
	add_shared(c, 22, 0);
	cart_fill_pointer(c, S2_TABLE_LEVELHEADERS, 0, add_tiles(c, kosinski_encode, 0, 3));
	cart_fill_pointer(c, S2_TABLE_LEVELHEADERS, 4,
	                  cart_encode_words(c, kosinski_encode, blocks, COUNT_OF(blocks) - 4));
	cart_fill_pointer(c, S2_TABLE_LEVELHEADERS, 8, ZONE_PALETTE << 24 | add_chunks(c));
	cart_table(c, S2_TABLE_ANIMATEDBLOCKS);
	cart_fill_offset(c, S2_TABLE_ANIMATEDBLOCKS, 0,
	                 CART_WORDS(c, 8 * WATERFALL, 3, LINE_2 | ANIMATED, 0, 0, 0));
	for (unsigned id = S2_TABLE_HILLTOPTILES; id <= S2_TABLE_FORTRESSTILES; id++) {
		cart_lead(c, id);
		add_tiles(c, kosinski_encode, 0, 1);
	}
	static const uint8_t layout[0x1000] = { 1, 0, 1, [3 * 128] = 1 };
	cart_table(c, S2_TABLE_LAYOUTS);
	cart_fill_offset(c, S2_TABLE_LAYOUTS, 0, cart_encode(c, kosinski_encode, layout, sizeof layout));
	/* One routine reads both paths' tables. */
	size_t site = cart_lead(c, S2_TABLE_COLLISION),
	       size = 4 * c->game->rows.row[S2_TABLE_COLLISION].count;
	c->table[S2_TABLE_COLLISION2] = cart_reserve(c, 2 * size) + size;
	cart_aim(c, site + 14, c->table[S2_TABLE_COLLISION2]);
	cart_fill_pointer(c, S2_TABLE_COLLISION, 0,
	                  cart_encode(c, kosinski_encode, (uint8_t[]){ 0, SHAPE_FULL, SHAPE_SLOPE }, 3));
	cart_fill_pointer(c, S2_TABLE_COLLISION2, 0,
	                  cart_encode(c, kosinski_encode, (uint8_t[]){ 0, SHAPE_FULL, SHAPE_FULL }, 3));
	cart_table(c, S2_TABLE_OBJECTS);
	cart_fill_offset(c, S2_TABLE_OBJECTS, 0,
	                 CART_WORDS(c, 200, 0xA000 | 60, KIND_SPRING << 8 | 2, END, 0, 0));
	cart_table(c, S2_TABLE_RINGS);
	cart_fill_offset(c, S2_TABLE_RINGS, 0, CART_WORDS(c, 100, 0x2000 | 50, END));
	add_motion(c, S2_TABLE_ANIMATEDTILES, S2_TABLE_CYCLES);
	add_sonic2_stages(c);
}

static size_t add_sonic3_collision(struct cart *c)
{
	enum { PATH_SIZE = 0x600 };
	if (classic_is_knuckles(&(struct rom){ c->bytes, CART_SIZE })) {
		static const uint8_t in_turn[PATH_SIZE] = { 0,          0,           SHAPE_FULL,
			                                    SHAPE_FULL, SHAPE_SLOPE, SHAPE_FULL };
		return cart_bytes(c, in_turn, sizeof in_turn);
	}
	static const uint16_t paths[PATH_SIZE] = { 0,          SHAPE_FULL, SHAPE_SLOPE, [PATH_SIZE / 2] = 0,
		                                   SHAPE_FULL, SHAPE_FULL };
	return cart_words(c, paths, COUNT_OF(paths));
}

static void add_sonic3(struct cart *c)
{
	add_shared(c, 0x2B, 0);
	cart_fill_pointer(c, S3_TABLE_LEVELHEADERS, 0, add_tiles(c, kosinski_moduled_encode, 0, 2));
	cart_fill_pointer(c, S3_TABLE_LEVELHEADERS, 4, add_tiles(c, kosinski_moduled_encode, 2, 1));
	cart_fill_pointer(c, S3_TABLE_LEVELHEADERS, 8,
	                  ZONE_PALETTE << 24 | cart_encode_words(c, kosinski_encode, blocks, 8));
	cart_fill_pointer(c, S3_TABLE_LEVELHEADERS, 12, cart_encode_words(c, kosinski_encode, blocks + 8, 8));
	size_t chunks = add_chunks(c);
	cart_fill_pointer(c, S3_TABLE_LEVELHEADERS, 16, chunks);
	cart_fill_pointer(c, S3_TABLE_LEVELHEADERS, 20, chunks);
	static const uint16_t layout[] = { 3,      1,     1, 2, 0x8088, 0x808B, 0, 0x808C, [0x44] = 0x0100,
		                           0x0100, 0x0100 };
	cart_table(c, S3_TABLE_LAYOUTS);
	cart_fill_pointer(c, S3_TABLE_LAYOUTS, 0, cart_words(c, layout, COUNT_OF(layout)));
	cart_table(c, S3_TABLE_COLLISION);
	cart_fill_pointer(c, S3_TABLE_COLLISION, 0, add_sonic3_collision(c));
	cart_table(c, S3_TABLE_OBJECTS);
	cart_fill_pointer(c, S3_TABLE_OBJECTS, 0,
	                  CART_WORDS(c, 200, 0xA000 | 60, KIND_SONIC3_SPRING << 8 | 2, END, 0, 0));
	cart_table(c, S3_TABLE_RINGS);
	cart_fill_pointer(c, S3_TABLE_RINGS, 0, CART_WORDS(c, 0, 0, 100, 50, 124, 50, 148, 50, END));
	add_motion(c, S3_TABLE_ANIMATEDTILES, S3_TABLE_CYCLES);
	add_sonic3_stages(c);
	add_sonic3_opening(c);
}

void cart_add_levels(struct cart *c)
{
	switch (c->game->generation) {
	case CLASSIC_SONIC1: add_sonic1(c); break;
	case CLASSIC_SONIC2: add_sonic2(c); break;
	case CLASSIC_SONIC3: add_sonic3(c); break;
	}
}

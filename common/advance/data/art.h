/* An animation in the form that people edit: pictures and steps, with no addresses. See onsoku-folder(5). */
#ifndef ADVANCE_DATA_ART_H
#define ADVANCE_DATA_ART_H

#include "advance/data/sprites.h"

enum { ADV_MAX_CELS = 1024, ADV_BANK = 16 /* colours */, ADV_MAX_PALETTE_ROWS = 4096 };
enum { ADV_ART_FLIP_X = 1, ADV_ART_FLIP_Y = 2, ADV_PIECE_TURNS = 4 /* stored, but the game ignores it */ };

/* One of the console's sprites. All in pixels. */
struct adv_piece {
	uint16_t x, y, width, height, tile, flip;
};

/* A frame together with the tiles and colours that it is shown in. */
struct adv_cel {
	uint16_t width, height;
	int16_t anchor_x, anchor_y;
	uint16_t row; /* of the sprite palettes */
	uint8_t bank, flip;
	bool deep;
	uint16_t tile_count, piece_count;
	const uint8_t *tiles;
	int16_t with; /* an earlier cel that loads these tiles for both, or ADV_NO_FRAME */
	struct adv_piece piece[ADV_MAX_FRAME_PIECES];
};

/* Beside the ROM's commands: the start of a script, and the place that its jump leads to. */
enum { ADV_STEP_VARIANT = ADV_OP_COUNT, ADV_STEP_LOOP, ADV_STEP_KINDS };
enum { ADV_STEP_ARGS = 5 };
enum { ADV_SHOW_CEL, ADV_SHOW_DELAY, ADV_SHOW_KEEPS_TILES }; /* a show's arguments */

/* A show loads its own tiles, unless it keeps those of a step ADV_OP_TILES, which names a cel. */
struct adv_step {
	int32_t op;
	int32_t arg[ADV_STEP_ARGS];
};

struct adv_step_syntax {
	const char *word;
	unsigned args;
	int32_t low, high;
};
extern const struct adv_step_syntax adv_step_syntax[ADV_STEP_KINDS];

struct adv_art {
	struct adv_cel *cel;
	struct adv_step *step;
	size_t cel_count, step_count;
};

/* Empty for an animation that is blank or damaged. Its tiles stay in the ROM. */
bool adv_art_from_rom(struct adv_art *art, const struct rom *rom, const struct adv_sprites *sprites,
                      size_t anim, struct error *err);
void adv_art_free(struct adv_art *art);
/* Whether the two play and look the same. */
bool adv_art_equal(const struct adv_art *a, const struct adv_art *b);

/* The sprite palettes, as rows of 16 colours. */
struct slice adv_sprite_palettes(const struct rom *rom, const struct adv_sprites *sprites);

/* The palette of a picture that holds several cels: their rows, in order of first use. */
struct adv_swatch {
	uint16_t colour[256];
	uint16_t row[16];
	unsigned rows;
};
/* Returns the bank that the cel has in the picture. */
unsigned adv_swatch_add(struct adv_swatch *swatch, const struct adv_cel *cel, struct slice palettes);

/* Where a tile of a cel shows: the place of its first pixel, and the way that its rows and columns run. */
struct adv_spot {
	int x, y, step_x, step_y;
	unsigned tile;
};
/* `index` counts the piece's tiles, row by row. */
struct adv_spot adv_cel_spot(const struct adv_cel *cel, const struct adv_piece *piece, unsigned index);

static inline unsigned adv_piece_tiles(const struct adv_piece *piece)
{
	return (unsigned)piece->width * piece->height / 64;
}

/* One past the last tile that the pieces use. */
unsigned adv_cel_tiles_used(const struct adv_cel *cel);

static inline size_t adv_tile_bytes(bool deep)
{
	return deep ? 64 : 32;
}

/* `index` counts a tile's pixels, row by row. */
static inline uint8_t adv_tile_pixel(const uint8_t *tile, unsigned index, bool deep)
{
	return deep ? tile[index] : tile[index / 2] >> index % 2 * 4 & 15;
}

/* Width and height of the console's sprites, by 4 * shape + size. */
enum { ADV_SHAPES = 12 };
extern const uint8_t adv_shape_px[ADV_SHAPES][2];
/* ADV_SHAPES if no sprite has this size. */
unsigned adv_shape_sized(unsigned width, unsigned height);

#endif

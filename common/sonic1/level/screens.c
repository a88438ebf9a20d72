#include "sonic1/level/screens.h"

#include "md/codec/codec.h"
#include "sonic1/tables/tables.h"

enum { PALETTE_SEGA, PALETTE_TITLE, PALETTE_SPECIAL = 10, CUE_SPECIAL = 20 };
/* The game keeps the stage in the middle of a grid that is twice as wide. */
enum { SIDE = 64, SQUARE_PX = 24, MARGIN = 32 };

#define IN(id)                                                                                               \
	{                                                                                                    \
		.table = S1_TABLE_##id                                                                       \
	}
#define PALETTE(number) .palettes = 1, .palette = { number }

/* The logo's colours fade in from white in four steps of six, and the sixth fills the other three lines. Its
 * stream starts with the light behind it. */
enum { SEGA_LAST_STEP = 3 * 6 * 2, SEGA_LIGHT = 24 * 8 * 2 };

/* A special stage's backdrop has the fish before the birds, and the bubbles above the clouds. Each has the
 * colours that its palette cycle rests on while it is shown. */
enum { FISH_BYTES = 8 * 40 * 2, BUBBLE_BYTES = 64 * 32 * 2 };
enum { CLOUD_COLOURS = 0x18, BUBBLE_COLOURS = 0x3C, BIRD_COLOURS = 0x72 };
#define CYCLED(at, first, count) .colours = { { { S1_TABLE_BACKDROPCOLOURS, .offset = (at) }, first, count } }

static const struct classic_screen screens[] = {
	{ "sega",
	  40,
	  28,
	  { S1_TABLE_SEGACELLS, .offset = SEGA_LIGHT },
	  IN(SEGATILES),
	  CLASSIC_NEMESIS,
	  PALETTE(PALETTE_SEGA),
	  .colours = { { { S1_TABLE_SEGACOLOURS, .offset = SEGA_LAST_STEP }, 2, 5 } },
	  .flat = { { S1_TABLE_SEGACOLOURS, .offset = SEGA_LAST_STEP + 5 * 2 }, 16, 48 },
	  .behind = { 8, 10, 24, 8 } },
	{ "title", 34, 22, IN(TITLECELLS), IN(TITLETILES), CLASSIC_NEMESIS, .first_tile = 0x200,
	  PALETTE(PALETTE_TITLE) },
	/* The game shows these in black on black. */
	{ "hidden-credits", 40, 28, IN(CREDITCELLS), IN(CREDITTILES), CLASSIC_NEMESIS,
	  PALETTE(PALETTE_TITLE) },
	{ "special-fish", 8, 40, IN(BIRDCELLS), .added = 0x4051, .cue = CUE_SPECIAL,
	  PALETTE(PALETTE_SPECIAL) },
	{ "special-birds",
	  8,
	  24,
	  { S1_TABLE_BIRDCELLS, .offset = FISH_BYTES },
	  .added = 0x4051,
	  .cue = CUE_SPECIAL,
	  PALETTE(PALETTE_SPECIAL),
	  CYCLED(BIRD_COLOURS, 55, 9) },
	{ "special-bubbles", 64, 32, IN(CLOUDCELLS), .added = 0x4000, .cue = CUE_SPECIAL,
	  PALETTE(PALETTE_SPECIAL), CYCLED(BUBBLE_COLOURS, 39, 6) },
	{ "special-clouds",
	  64,
	  32,
	  { S1_TABLE_CLOUDCELLS, .offset = BUBBLE_BYTES },
	  .added = 0x4000,
	  .cue = CUE_SPECIAL,
	  PALETTE(PALETTE_SPECIAL),
	  CYCLED(CLOUD_COLOURS, 39, 6) },
};

static const struct classic_square squares[] = {
	{ 0x01, 0x09, "blue-wall", 0x2449B6 },
	{ 0x0A, 0x12, "yellow-wall", 0xB69224 },
	{ 0x13, 0x1B, "pink-wall", 0xB64992 },
	{ 0x1C, 0x24, "green-wall", 0x249249 },
	{ 0x25, 0x25, "bumper", 0xFF6D00 },
	{ 0x26, 0x26, "w-block", 0x6D6D6D },
	{ 0x27, 0x27, "goal", 0xFF0000 },
	{ 0x28, 0x28, "extra-life", 0x00B6FF },
	{ 0x29, 0x29, "speed-up", 0x92DBFF },
	{ 0x2A, 0x2A, "slow-down", 0xDB92FF },
	{ 0x2B, 0x2B, "reverse", 0x92FF92 },
	{ 0x2C, 0x2C, "peppermint", 0xFFB6B6 },
	{ 0x2D, 0x30, "gem", 0x00FFFF },
	{ 0x34, 0x39, "zone-sign", 0x929292 },
	{ 0x3A, 0x3A, "ring", 0xFFFF00 },
	{ 0x3B, 0x40, "emerald", 0xFFFFFF },
	{ 0x41, 0x41, "ghost-block", 0x494949 },
	{ 0x4A, 0x4A, "ghost-switch", 0x242449 },
	{ 0 },
};

void s1_write_screens(struct extraction *x, const struct classic_source *source)
{
	classic_write_screens(x, source, screens, COUNT_OF(screens));
}

void s1_write_special_stage(struct extraction *x, const struct classic_source *source, unsigned number,
                            const char *folder)
{
	uint8_t bytes[SIDE * SIDE] = { 0 };
	size_t at;
	struct decoded got;
	struct error err;
	const uint8_t *start = classic_entry(source, S1_TABLE_SPECIALSTARTS, 4 * (size_t)number, 4, &err);
	if (!start ||
	    !classic_follow_pointer(source, S1_TABLE_SPECIALLAYOUTS, 4 * (size_t)number, &at, &err) ||
	    !md_decode_at(enigma_decode, source->rom, "layout", at, bytes, sizeof bytes, &got, &err)) {
		classic_special_damaged(x, number, &err);
		return;
	}
	/* Its sensors look 20 pixels to the right of the player's place, and 68 below. */
	unsigned column = (be16(start) + 20U + SQUARE_PX / 2) / SQUARE_PX,
		 row = (be16(start + 2) + 68U + SQUARE_PX / 2) / SQUARE_PX;
	classic_write_grid(x, folder,
	                   &(struct classic_grid){ bytes, SIDE, (column - MARGIN) % SIDE,
	                                           (row - MARGIN) % SIDE, squares });
}

#include "sonic2/level/screens.h"

#include "sonic2/level/pipe.h"
#include "sonic2/tables/tables.h"

enum { PALETTE_SEGA, PALETTE_MENU = 38 };
enum { PHOTO_COLOURS = 0xA0 }; /* bytes into the ending's */
/* Sonic wipes the logo in twice. Each time a head of 6 bytes leads seven steps of eight colours. */
enum { WIPE_SIZE = 6 + 7 * 16 };

#define IN(id)                                                                                               \
	{                                                                                                    \
		.table = S2_TABLE_##id                                                                       \
	}
/* The title's colours are a line for Sonic, then those of the planes' last two lines. */
#define TITLE(plus)                                                                                          \
	IN(TITLETILES), CLASSIC_NEMESIS, .added = (plus), .colours = { { IN(TITLECOLOURS), 16, 48 } }
#define SPECIAL                                                                                              \
	.added = 0x700, .cue = PIPE_CUE, .palettes = 2, .palette = { PIPE_PALETTE, PIPE_FIRST_STAGE_PALETTE }
#define PHOTO(number)                                                                                        \
	{                                                                                                    \
		"ending-" #number, 12, 9, { S2_TABLE_PHOTOCELLS, .pointer = (number) }, IN(PHOTOTILES),      \
			CLASSIC_NEMESIS, 0x328, 0x328, .colours = {                                          \
				{ { S2_TABLE_ENDINGCOLOURS, .offset = PHOTO_COLOURS }, 0, 16 }               \
			}                                                                                    \
	}
#define PLANE                                                                                                \
	IN(PLANETILES), CLASSIC_NEMESIS, 0x156, 0x8156, .colours = { { IN(ENDINGCOLOURS), 0, MD_COLOURS } }

static const struct classic_screen screens[] = {
	{ "sega", 40, 28, IN(SEGACELLS), IN(SEGATILES), CLASSIC_NEMESIS, .first_tile = 1, .palettes = 1,
	  .palette = { PALETTE_SEGA },
	  .colours = { { { S2_TABLE_SEGACOLOURS, .offset = WIPE_SIZE - 16 }, 8, 8 },
	               { { S2_TABLE_SEGACOLOURS, .offset = 2 * WIPE_SIZE - 16 }, 0, 8 } } },
	{ "title-sky", 40, 28, IN(SKYCELLS), TITLE(0x4000) },
	{ "title-island", 24, 28, IN(ISLANDCELLS), TITLE(0x4000) },
	{ "title", 40, 28, IN(TITLECELLS), TITLE(0xE000) },
	{ "level-select", 40, 28, IN(MENUCELLS), IN(MENUTILES), CLASSIC_NEMESIS, .first_tile = 0x10,
	  .palettes = 1, .palette = { PALETTE_MENU } },
	{ "special-sky", 32, 16, IN(STARCELLS), SPECIAL },
	{ "special-depths", 32, 16, IN(DEPTHCELLS), SPECIAL },
	PHOTO(1),
	PHOTO(2),
	PHOTO(3),
	PHOTO(4),
	{ "ending-plane-tails", 23, 15, IN(TAILSPLANECELLS), PLANE },
	{ "ending-plane-sonic", 23, 15, IN(SONICPLANECELLS), PLANE },
};

void s2_write_screens(struct extraction *x, const struct classic_source *source)
{
	classic_write_screens(x, source, screens, COUNT_OF(screens));
}

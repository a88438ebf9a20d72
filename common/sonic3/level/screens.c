#include "sonic3/level/screens.h"

#include <string.h>

#include "sonic3/level/load.h"
#include "sonic3/tables/tables.h"

#define IN(id)                                                                                               \
	{                                                                                                    \
		.table = S3_TABLE_##id                                                                       \
	}
#define TITLE(plus)                                                                                          \
	IN(TITLETILES), CLASSIC_KOSINSKI, .added = (plus), .colours = { { IN(TITLECOLOURS), 0, MD_COLOURS } }
/* A frame of Sonic's run has a pointer to its tiles, its colours and its cells. */
#define OF_FRAME(number, part)                                                                               \
	{                                                                                                    \
		S3_TABLE_OPENING, .pointer = 3 * ((number)-1) + (part)                                       \
	}
#define FRAME(number)                                                                                        \
	{                                                                                                    \
		"opening-" #number, 40, 28, OF_FRAME(number, 3), OF_FRAME(number, 1), CLASSIC_KOSINSKI,      \
			.colours = {                                                                         \
				{ OF_FRAME(number, 2), 0, 2 * MD_LINE_COLOURS }                              \
			}                                                                                    \
	}

static const struct classic_screen sonic3_screens[] = {
	FRAME(1),
	FRAME(2),
	FRAME(3),
	FRAME(4),
	FRAME(5),
	FRAME(6),
	FRAME(7),
	FRAME(8),
	FRAME(9),
	FRAME(10),
	FRAME(11),
	FRAME(12),
	{ "title", 40, 28, IN(TITLECELLS), TITLE(0x8000) },
	{ "title-sky", 40, 28, IN(SKYCELLS), TITLE(0x4000) },
	{ "menu", 40, 28, IN(MENUCELLS), IN(MENUTILES), CLASSIC_KOSINSKI, 1, 1,
	  .colours = { { IN(MENUCOLOURS), 0, MD_LINE_COLOURS } } },
};

static const struct classic_screen special_sky = { "special-sky",
	                                           64,
	                                           32,
	                                           IN(STARCELLS),
	                                           IN(STARTILES),
	                                           CLASSIC_NEMESIS,
	                                           0x59B,
	                                           0x459B,
	                                           .colours = { { IN(STARCOLOURS), 0, MD_COLOURS } } };

/* Once Sonic has landed, the line that follows the 64 colours replaces the logo's. */
#define KNUCKLES_COLOURS                                                                                     \
	{                                                                                                    \
		IN(KNUCKLESCOLOURS), 0, MD_COLOURS                                                           \
	}
#define AFTER_LANDING                                                                                        \
	{                                                                                                    \
		{ S3_TABLE_KNUCKLESCOLOURS, .offset = 2 * MD_COLOURS }, MD_LINE_COLOURS, MD_LINE_COLOURS     \
	}

/* Sonic's smile and finger, and Knuckles' fists. */
static const struct classic_tile_run hands[] = {
	{ 0, 0xE3, 3 }, { 0x32, 0xE6, 0x29 }, { 0x84, 0x10F, 0x2F }, { 0x111, 0x13E, 0x14 }, { 0 }
};

static const struct classic_screen knuckles_screens[] = {
	{ "knuckles-sega", 40, 28, IN(SEGACELLS), IN(SEGATILES), CLASSIC_KOSINSKI, 0x49C, 0x849C,
	  .colours = { KNUCKLES_COLOURS } },
	{ "knuckles-title-sky", 40, 28, IN(VOLCANOCELLS), IN(VOLCANOTILES), CLASSIC_KOSINSKI,
	  .colours = { KNUCKLES_COLOURS } },
	{ "knuckles-title", 40, 28, IN(PAIRCELLS), IN(PAIRTILES), CLASSIC_MODULED, 0xE2, 0x80E2,
	  .moving = IN(HANDTILES), .runs = hands, .colours = { KNUCKLES_COLOURS, AFTER_LANDING } },
};

/* After the grid come the player's heading, x and y, 256 to a square, and the rings for a perfect. */
enum {
	HEADING = S3_STAGE_SIDE * S3_STAGE_SIDE,
	START_COLUMN = HEADING + 2,
	START_ROW = START_COLUMN + 2,
	STAGE_SIZE = HEADING + 8
};
enum { LOCKED_ON = 2 << 20, STORED_STAGES = 8 };

static const struct classic_square squares[] = {
	{ 1, 1, "red-sphere", 0xFF0000 }, { 2, 2, "blue-sphere", 0x246DFF },   { 3, 3, "bumper", 0xFFFFFF },
	{ 4, 4, "ring", 0xFFDB00 },       { 5, 5, "spring-sphere", 0xFF9200 }, { 0 },
};

void s3_write_screens(struct extraction *x, const struct classic_source *source)
{
	struct error ignored;
	if (s3_has_act(source, (struct classic_place){ S3_ZONE_ANGEL_ISLAND, 0 }, &ignored))
		classic_write_screens(x, source, sonic3_screens, COUNT_OF(sonic3_screens));
	classic_write_screens(x, source, &special_sky, 1);
	classic_write_screens(x, source, knuckles_screens, COUNT_OF(knuckles_screens));
}

/* Sonic 3's table has a pointer to each stage, and Sonic & Knuckles' is a stream with all of its own. Locked
 * on, Sonic 3's table is where its one release has it. */
static bool find_stage(struct slice *stage, uint8_t stream[STORED_STAGES * STAGE_SIZE],
                       const struct classic_source *source, size_t number, struct error *err)
{
	const struct rom *rom = source->rom;
	size_t at;
	struct decoded got;
	if (!s3_runs_knuckles(source))
		return classic_follow_pointer(source, S3_TABLE_SPECIALLAYOUTS, 4 * number, &at, err) &&
		       rom_slice(rom, "layout", at, STAGE_SIZE, stage, err);
	if (number < S3_SPECIAL_STAGES) {
		at = LOCKED_ON + source->game->rows.row[S3_TABLE_SPECIALLAYOUTS].known[S3_LAYOUT_SONIC3];
		return rom_slice(rom, "layout", at + 4 * number, 4, stage, err) &&
		       rom_slice(rom, "layout", LOCKED_ON + be32(stage->bytes) % LOCKED_ON, STAGE_SIZE, stage,
		                 err);
	}
	*stage = (struct slice){ stream + (number - S3_SPECIAL_STAGES) * STAGE_SIZE, STAGE_SIZE };
	return classic_entry(source, S3_TABLE_SPECIALLAYOUTS, 0, 1, err) &&
	       md_decode_at(kosinski_decode, rom, "layout", source->tables->row[S3_TABLE_SPECIALLAYOUTS].at,
	                    stream, (size_t)STORED_STAGES * STAGE_SIZE, &got, err);
}

bool s3_read_stage(struct s3_stage *stage, const struct classic_source *source, unsigned number,
                   struct error *err)
{
	uint8_t stream[STORED_STAGES * STAGE_SIZE] = { 0 };
	struct slice stored;
	if (!find_stage(&stored, stream, source, number, err))
		return false;
	*stage = (struct s3_stage){ number, .start_column = stored.bytes[START_COLUMN],
		                    .start_row = stored.bytes[START_ROW],
		                    .heading = stored.bytes[HEADING] >> 6 };
	memcpy(stage->square, stored.bytes, sizeof stage->square);
	return true;
}

void s3_write_stage_grid(struct extraction *x, const struct s3_stage *stage, const char *folder)
{
	classic_write_grid(x, folder,
	                   &(struct classic_grid){ stage->square, S3_STAGE_SIDE, stage->start_column,
	                                           stage->start_row, squares });
}

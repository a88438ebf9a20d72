#include "sonic3/level/screens.h"

#include "sonic3/level/load.h"
#include "sonic3/tables/tables.h"

static const struct classic_screen screens[] = {
	{ "title", 40, 28, S3_TABLE_TITLECELLS, S3_TABLE_TITLETILES, CLASSIC_KOSINSKI, 0, 0x8000, 0,
	  S3_TABLE_TITLECOLOURS, MD_COLOURS },
	{ "title-sky", 40, 28, S3_TABLE_SKYCELLS, S3_TABLE_TITLETILES, CLASSIC_KOSINSKI, 0, 0x4000, 0,
	  S3_TABLE_TITLECOLOURS, MD_COLOURS },
};

/* After the grid come the player's heading, x and y, 256 to a square, and the rings for a perfect. */
enum {
	SIDE = 32,
	START_COLUMN = SIDE * SIDE + 2,
	START_ROW = START_COLUMN + 2,
	STAGE_SIZE = SIDE * SIDE + 8
};
enum { LOCKED_ON = 2 << 20, STORED_STAGES = 8 };

static const struct classic_square squares[] = {
	{ 1, 1, "red-sphere", 0xFF0000 }, { 2, 2, "blue-sphere", 0x246DFF },   { 3, 3, "bumper", 0xFFFFFF },
	{ 4, 4, "ring", 0xFFDB00 },       { 5, 5, "spring-sphere", 0xFF9200 }, { 0 },
};

void s3_write_screens(struct extraction *x, const struct classic_source *source)
{
	if (!s3_runs_knuckles(source))
		classic_write_screens(x, source, screens, COUNT_OF(screens));
}

/* Sonic 3's table has a pointer to each stage, and Sonic & Knuckles' is a stream with all of its own. Locked
 * on, Sonic 3's table is where its one release has it. */
static bool read_stage(struct slice *stage, uint8_t stream[STORED_STAGES * STAGE_SIZE],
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

void s3_write_special_stage(struct extraction *x, const struct classic_source *source, unsigned number,
                            const char *folder)
{
	uint8_t stream[STORED_STAGES * STAGE_SIZE] = { 0 };
	struct slice stage;
	struct error err;
	if (read_stage(&stage, stream, source, number, &err))
		classic_write_grid(x, folder,
		                   &(struct classic_grid){ stage.bytes, SIDE, stage.bytes[START_COLUMN],
		                                           stage.bytes[START_ROW], squares });
	else
		classic_special_damaged(x, number, &err);
}

/* The image: the tables alone with a header and their names, or the tables over a ROM of the game. */
#include <stdlib.h>
#include <string.h>

#include "base/outfile.h"
#include "cartridge.h"
#include "classic/level/source.h"
#include "io/romfile.h"
#include "md/bytes.h"
#include "md/checksum.h"
#include "md/console.h"
#include "scan/directory.h"
#include "sonic1/load/asset_list.h"
#include "sonic1/load/load.h"
#include "sonic1/tables/tables.h"

enum { ROM_GRAIN = 0x4000, REVISION_DIGIT = MD_HEADER_CHECKSUM - 1 };

static struct rom base;
static const char *base_path;
static int revision = 1;
static size_t sound_start; /* from there on, what looks like an address is the sound driver's own */

void image_set_revision(const struct call *call)
{
	revision = arg_within(call, 0, 0, 1);
}

void image_start(const char *path)
{
	struct error err;
	cartridge.bytes = script_alloc(ROM_MAX_SIZE);
	base_path = path;
	if (path && !rom_open(&base, path, &err))
		script_fail("%s: %s", path, err.text);
	builder_put(&cartridge, base.bytes, path ? base.size : MD_HEADER_END + S1_ASSET_LIST_SIZE);
}

/* Instructions and tables of the game alike hold an address as a whole long word. */
static bool repoint(size_t from, size_t to)
{
	bool found = false;
	for (size_t at = MD_HEADER_END; at + 4 <= sound_start; at += 2) {
		if (be32(base.bytes + at) == from && be32(cartridge.bytes + at) == from) {
			put_be32(cartridge.bytes + at, (uint32_t)to);
			found = true;
		}
	}
	return found;
}

static void overwrite(size_t theirs, const struct table_entry *ours)
{
	if (!rom_holds(&base, theirs, ours->len))
		script_fail("%s: %s does not fit in the place of the game's", base_path, ours->name);
	memcpy(cartridge.bytes + theirs, cartridge.bytes + ours->at, ours->gap_start);
	memcpy(cartridge.bytes + theirs + ours->gap_end, cartridge.bytes + ours->at + ours->gap_end,
	       ours->len - ours->gap_end);
}

/* A table that the code reaches only from nearby cannot move, so ours is written on it. */
static void replace(size_t theirs, const struct table_entry *ours)
{
	if (theirs && ours && (ours->in_place || !repoint(theirs, ours->at)) && !ours->stands_in)
		overwrite(theirs, ours);
}

/* An act begins by loading the first art of the cards' cue, but not through the cue. */
static void replace_cards(const struct table_map *tables)
{
	enum { CARDS = 16 };
	struct rom image = builder_rom(&cartridge);
	struct table_map moved = *tables;
	struct classic_cue theirs, ours;
	struct error err;
	moved.row[S1_TABLE_LOADCUES].at = table_find("loadcues")->at;
	if (!classic_cue_read(&theirs, &(struct classic_source){ &s1_tables, &base, tables }, CARDS, &err) ||
	    !classic_cue_read(&ours, &(struct classic_source){ &s1_tables, &image, &moved }, CARDS, &err))
		script_fail("%s: %s", base_path, err.text);
	if (theirs.count && ours.count)
		repoint(theirs.entry[0].at, ours.entry[0].at);
}

/* The title and the ending name the first zone's blocks, chunks and shapes for themselves. */
static void replace_first_zone(const struct table_map *tables)
{
	static const struct {
		unsigned table, offset;
	} pointers[] = { { S1_TABLE_LEVELHEADERS, 4 },
		         { S1_TABLE_LEVELHEADERS, 8 },
		         { S1_TABLE_COLLISION, 0 } };
	for (size_t i = 0; i < COUNT_OF(pointers); i++) {
		size_t at = tables->row[pointers[i].table].at + pointers[i].offset;
		repoint(be32(base.bytes + at) & CLASSIC_ADDRESS_BITS,
		        be32(cartridge.bytes + at) & CLASSIC_ADDRESS_BITS);
	}
}

/* The game names the scripts that go by the player's speed one by one. */
static void replace_paced_scripts(size_t theirs)
{
	enum { PACED_SCRIPTS = 5 };
	size_t ours = table_find("SCRIPTS_SONIC")->at;
	for (size_t i = 0; i < PACED_SCRIPTS && theirs && rom_holds(&base, theirs + 2 * i, 2); i++)
		repoint(theirs + be16(base.bytes + theirs + 2 * i),
		        ours + be16(cartridge.bytes + ours + 2 * i));
}

/* The game keeps its own sound, which has no bearing on play. */
static void lay_over_game(void)
{
	static struct table_scan scan;
	struct error err;
	struct game_data *game = NULL;
	if (!s1_game_tables.find(&scan, &base, TABLES_QUICKLY, &err) ||
	    !(game = s1_load(&base, &scan.tables, &err)))
		script_fail("%s: %s", base_path, err.text);
	if (game->revised != (revision > 0))
		script_fail("%s: these sources are for REV0%d", base_path, revision);
	sound_start = scan.tables.row[S1_TABLE_SONGS].how ? scan.tables.row[S1_TABLE_SONGS].at : base.size;
	for (unsigned id = 0; id < S1_TABLE_COUNT; id++)
		if (scan.tables.row[id].how && (id < S1_TABLE_SOUNDDRIVER || id > S1_TABLE_CHANT))
			replace(scan.tables.row[id].at, table_find(s1_game_tables.names[id]));
	for (unsigned asset = 1; asset < ASSET_COUNT; asset++)
		replace(game->at[asset], table_find(s1_asset_name(asset)));
	if (game->at[SCRIPTS_BOSS]) /* the last boss alone reaches these from nearby */
		overwrite(game->at[SCRIPTS_BOSS], table_find("SCRIPTS_BOSS"));
	replace_paced_scripts(game->at[SCRIPTS_SONIC]);
	replace_cards(&scan.tables);
	replace_first_zone(&scan.tables);
	s1_unload(game);
}

static void add_directory(void)
{
	static const char *const also[S1_TABLE_COUNT] = {
		[S1_TABLE_SONICMAPPINGS] = "SPRITES_SONIC", [S1_TABLE_SONICCUES] = "TABLE_SONIC_TILES",
		[S1_TABLE_SONICTILES] = "ART_SONIC",        [S1_TABLE_SONICSCRIPTS] = "SCRIPTS_SONIC",
		[S1_TABLE_GIANTRING] = "ART_GIANT_RING",
	};
	static uint8_t directory[DIRECTORY_MAX_SIZE];
	struct table_map map = { 0 };
	for (unsigned id = 0; id < S1_TABLE_COUNT; id++) {
		const struct table_row *row = &s1_tables.rows.row[id];
		const struct table_entry *table = table_find(also[id] ? also[id] : row->name);
		size_t count = table ? table->len / row->entry_size : 0;
		if (count)
			map.row[id] = (struct table){ table->at, count < row->count ? count : row->count,
				                      "directory" };
	}
	builder_put(&cartridge, directory,
	            directory_write(directory, builder_align(&cartridge), &s1_tables.rows, &map));
}

static void put_text(size_t at, const char *text)
{
	while (*text)
		cartridge.bytes[at++] = (uint8_t)*text++;
}

static void name_tables(void)
{
	uint32_t at[ASSET_COUNT] = { 0 };
	for (unsigned asset = 1; asset < ASSET_COUNT; asset++)
		at[asset] = (uint32_t)table_find(s1_asset_name(asset))->at;
	at[TABLE_LOOP_CHUNKS] = (uint32_t)table_find("loops")->at;
	at[TABLE_PLACEMENTS] = (uint32_t)table_find("objects")->at;
	at[TABLE_RING_ROWS] = table_find("ringspacing") ? (uint32_t)table_find("ringspacing")->at : 0;
	s1_write_asset_list(cartridge.bytes + MD_HEADER_END, at);
	add_directory();
	memset(cartridge.bytes + MD_HEADER_SYSTEM, ' ', MD_HEADER_CHECKSUM - MD_HEADER_SYSTEM);
	put_text(MD_HEADER_SYSTEM, "SEGA MEGA DRIVE");
	put_text(MD_HEADER_TITLE, "ONSOKU SAMPLE");
	put_text(MD_HEADER_SERIAL, CLASSIC_SAMPLE_SERIAL "-00");
	cartridge.bytes[REVISION_DIGIT] += revision;
}

void image_finish(const char *path)
{
	struct error err;
	sheets_finish();
	zones_finish();
	add_stand_ins();
	resolve_addresses();
	if (base_path)
		lay_over_game();
	else
		name_tables();
	builder_put(&cartridge, NULL, ROM_GRAIN - cartridge.size % ROM_GRAIN);
	if (!md_mend_size(&cartridge, &err))
		script_fail("%s: %s", path, err.text);
	md_mend_checksum(&cartridge);
	if (!outfile_save(path, cartridge.bytes, cartridge.size, &err))
		script_fail("%s: %s", path, err.text);
}

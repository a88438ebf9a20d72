/* usage: fakecart plain|pack|directory seed out.gba
 * Writes noise with tables at seeded places and code that reads them, and prints the table map to expect.
 * Only a table with a structure of its own is written out here; the others, and all the code, follow from the
 * rows. `pack` adds another game's sound tables; `directory` lists places in the noise that fit no shape. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "advance/tables/tables.h"
#include "base/cli.h"
#include "base/outfile.h"
#include "base/random.h"
#include "gba/rom.h"
#include "gba/thumb.h"
#include "io/tablemap.h"
#include "scan/directory.h"
#include "scan/pattern.h"

enum { POOL_SIZE = 64 };
enum { EMPTY_SONG = 0x10 }; /* zeros in the header */
enum { SIZE = 1 << 20, PADDING = 0x4000, CODE = 0x200, FIRST_TABLE = 0x4000, OTHER_GAME = 0xC0000 };

static uint8_t image[SIZE];
static size_t end = FIRST_TABLE;
static struct random dice;
static struct table_map tables;

static void put16(unsigned value)
{
	put_le16(image + end, (uint16_t)value);
	end += 2;
}

static size_t put32(size_t value)
{
	put_le32(image + end, (uint32_t)value);
	end += 4;
	return end - 4;
}

static size_t put_pointers(size_t target, size_t count)
{
	for (size_t i = 0; i < count; i++)
		put32(ROM_BASE + target);
	return end - 4 * count;
}

static void put_halves(size_t count, unsigned low, unsigned spread)
{
	while (count--)
		put16(low + random_below(&dice, spread));
}

static void gap(void)
{
	end += 0x120 + 4 * random_below(&dice, 200); /* more than lies between any two neighbours */
	end -= end % 4;
}

static void table(enum adv_table_id id, size_t count)
{
	tables.row[id] = (struct table){ end, count, "shape" };
}

static void put_sprites(void)
{
	size_t command = put32((uint32_t)-1);
	size_t frame = put32(0);
	put_halves(2, 8, 64);
	size_t scripts = put_pointers(put_pointers(command, 1), 1);
	size_t frames = put_pointers(frame, 1);
	gap();
	table(ADV_TABLE_SPRITES, 6);
	put_pointers(scripts, 1);
	put_pointers(frames, 2);
	put_pointers(command, 3);
}

static void put_levels(void)
{
	size_t plane = put32(12 << 16 | 12);
	end += 20;
	put_pointers(plane, 2);
	gap();
	size_t collision = put_pointers(plane, 6);
	put_halves(2, 1, 200);
	gap();
	table(ADV_TABLE_TILEMAPS, 54);
	for (size_t level = 0; level < 18; level++) {
		put_pointers(plane, 2);
		put_pointers(plane + 4, 1);
	}
	table(ADV_TABLE_COLLISION, 18);
	put_pointers(collision, 18);
	table(ADV_TABLE_STARTS, 18);
	put_halves(28, 8, 4000);
	put_halves(8 + 32, 0, 1);
	table(ADV_TABLE_LOOPS, 36);
	put_halves(72, 0xFFFF, 1);
	table(ADV_TABLE_FIRSTANIMS, 4);
	for (unsigned i = 0; i < 4; i++)
		put16(99 * i);
	table(ADV_TABLE_ANIMSTATES, 94);
	for (size_t state = 0; state < 94; state++)
		put32(state < 43 ? state : 4 * state);
	table(ADV_TABLE_SPINDASH, 33);
	for (unsigned i = 0; i < 18; i++)
		put16(0x600 + 0x60 * i);
}

static void put_entities(void)
{
	size_t list = put32(100 << 8 | 0x30);
	for (enum adv_table_id id = ADV_TABLE_RINGS; id <= ADV_TABLE_ENEMIES; id++) {
		table(id, 18);
		put_pointers(list, 18);
	}
	put_pointers(CODE + 1, 40);
}

static void put_screens(void)
{
	table(ADV_TABLE_HUDTEXTS, 392);
	end += 0xF0;
	for (unsigned i = 0; i < 61 + 11; i++)
		put16(i < 61 ? i * 60 : (i - 61) * 3600);
	gap();
	table(ADV_TABLE_UIGRAPHICS, 65);
	for (size_t i = 0; i < 65; i++) {
		put_pointers(FIRST_TABLE, 2);
		for (size_t field = 0; field < 5; field++)
			put32(random_below(&dice, 16));
	}
}

static void put_sound(void)
{
	table(ADV_TABLE_SINE, 1280);
	for (unsigned i = 0; i < 1280; i++) /* of all the curve, the scan looks at these points alone */
		put16(i == 1 ? 100 : i % 512 == 256 ? 0x4000 + (i & 512) * 64 : 0);
	table(ADV_TABLE_PLAYERS, 4);
	for (size_t i = 0; i < 4; i++) {
		put32(0x03001000);
		put32(0x02001000);
		put32(8);
	}
	size_t songs = 250 + random_below(&dice, 100);
	table(ADV_TABLE_SONGS, songs);
	while (songs--) {
		put_pointers(EMPTY_SONG, 1);
		put32(0x10001 * random_below(&dice, 4));
	}
}

static void put_level_songs(void)
{
	table(ADV_TABLE_LEVELSONGS, 25);
	put_halves(26, 1, 50);
	put_pointers(CODE + 1, 18);
}

static void put_plain_tables(void)
{
	for (enum adv_table_id id = 0; id < ADV_TABLE_COUNT; id++) {
		const struct table_row *row = adv_table_row(id);
		if (tables.row[id].how)
			continue;
		table(id, row->count);
		put_halves(row->range.count, row->range.low, row->range.high - row->range.low + 1U);
		end = tables.row[id].at + row->entry_size * row->count;
		gap();
	}
}

/* The pattern's instructions with seeded registers, and then their literal pool. */
static void put_routine(const struct table_lead *lead, size_t table_at)
{
	struct pattern pattern;
	struct error err;
	if (!pattern_parse(&pattern, adv_table_rows.processor, lead->pattern, &err))
		exit(cli_fail(lead->pattern, &err));
	uint32_t site = (uint32_t)(end + 2 * pattern.load);
	for (const struct pattern_word *word = pattern.word; word < pattern.word + pattern.count; word++)
		put16(word->bits | (random_below(&dice, 1 << 16) & ~word->mask));
	end += end % 4;
	image[site] = (uint8_t)((end - thumb_literal_place(site, 0)) / 4);
	put_pointers(table_at + (size_t)lead->offset, 1);
}

static void put_code(void)
{
	end = CODE;
	for (enum adv_table_id id = 0; id < ADV_TABLE_COUNT; id++) {
		const struct table_lead *leads = adv_table_row(id)->lead;
		for (const struct table_lead *lead = leads; lead < leads + TABLE_MAX_LEADS; lead++) {
			if (lead->kind == LEAD_ROUTINE)
				put_routine(lead, tables.row[id].at);
			if (lead->kind != LEAD_POOL)
				continue;
			end += POOL_SIZE;
			put_le32(image + end - lead->offset, (uint32_t)(ROM_BASE + tables.row[id].at));
			put_pointers(tables.row[lead->value].at, 1);
			end += POOL_SIZE;
		}
		end += 4;
		put_pointers(tables.row[id].at, 1);
		end += 4;
	}
}

static void put_game(void)
{
	void (*parts[])(void) = { put_sprites, put_levels, put_entities,
		                  put_screens, put_sound,  put_level_songs };
	for (uint32_t left = COUNT_OF(parts); left > 0; left--) {
		uint32_t pick = random_below(&dice, left);
		parts[pick]();
		parts[pick] = parts[left - 1];
		gap();
	}
	put_plain_tables();
	put_code();
}

static void put_other_game(void)
{
	struct table_map ours = tables;
	end = OTHER_GAME;
	put_sound();
	gap();
	put_pointers(tables.row[ADV_TABLE_SINE].at, 1);
	put_pointers(tables.row[ADV_TABLE_PLAYERS].at, 1);
	put_pointers(tables.row[ADV_TABLE_SONGS].at, 1);
	tables = ours;
}

/* The first directory is a base's, which the second replaces. */
static void put_directories(void)
{
	for (int pass = 0; pass < 2; pass++) {
		for (enum adv_table_id id = 0; id < ADV_TABLE_COUNT; id++, gap())
			tables.row[id] = (struct table){ end, 1 + random_below(&dice, 20), "directory" };
		end += directory_write(image + end, end, &adv_table_rows, &tables);
	}
}

int main(int argc, char *argv[])
{
	cli_init("fakecart", "plain|pack|directory seed out.gba", "");
	if (argc != 4)
		return cli_usage();
	dice = random_seeded((uint64_t)cli_number('s', argv[2], 0, INT64_MAX));
	for (size_t i = 0; i < SIZE; i++)
		image[i] = i < ROM_HEADER_SIZE  ? 0
		           : i < SIZE - PADDING ? 0x10 + random_below(&dice, 0xE0)
		                                : 0xFF;
	image[3] = 0xEA;
	image[ROM_HEADER_FIXED] = 0x96;
	memcpy(image + ROM_HEADER_TITLE, "FAKE CART\0\0\0TEST", 17);

	if (strcmp(argv[1], "directory") == 0)
		put_directories();
	else
		put_game();
	if (strcmp(argv[1], "pack") == 0)
		put_other_game();
	for (enum adv_table_id id = 0; id < ADV_TABLE_COUNT; id++) {
		const struct table *row = &tables.row[id];
		tablemap_write(stdout, &(struct tablemap_row){ adv_table_name(id), row->at, row->count },
		               row->how);
	}
	struct error err;
	return outfile_save(argv[3], image, SIZE, &err) ? cli_flush_stdout() : cli_fail(argv[3], &err);
}

/* The ROM library, for the tests:
 *   romtool cat rom               the bytes that a tool gets
 *   romtool bps source target     a patch
 *   romtool shuffle seed rom      the ROM with seeded parts moved, filled and changed, and at another size
 *   romtool is whole rom          exit 0 if `rom` is recognised as the release `whole`
 *   romtool europe rom            the rows on record for the European release */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "advance/tables/tables.h"
#include "base/cli.h"
#include "base/random.h"
#include "gba/rom.h"
#include "io/patch.h"
#include "io/romfile.h"
#include "io/tablemap.h"
#include "scan/release.h"

static struct rom roms[2];

static const struct rom *load(size_t slot, const char *path)
{
	struct error err;
	if (!rom_open(&roms[slot], path, &err))
		exit(cli_fail(path, &err));
	return &roms[slot];
}

static int write_bps(const struct rom *source, const struct rom *target)
{
	struct error err;
	bool ok = patch_save_bps("-", (struct slice){ source->bytes, source->size },
	                         (struct slice){ target->bytes, target->size }, &err);
	return ok ? CLI_OK : cli_fail("-", &err);
}

static int shuffle(struct random dice, const struct rom *rom)
{
	uint32_t size = (uint32_t)rom->size;
	fwrite(rom->bytes, 1, ROM_HEADER_SIZE, stdout);
	for (uint32_t parts = random_below(&dice, 200); parts > 0; parts--) {
		uint32_t len = random_below(&dice, size >> (6 + random_below(&dice, 12)));
		uint32_t from = random_below(&dice, size - len);
		uint32_t kind = random_below(&dice, 3);
		for (size_t i = 0; i < len; i++)
			putchar(kind == 0 ? rom->bytes[from + i]
			                  : (uint8_t)(kind == 1 ? from : random_next(&dice)));
	}
	return cli_flush_stdout();
}

static int is_release(const struct rom *whole, const struct rom *rom)
{
	char sha1[ROM_SHA1_TEXT_SIZE];
	rom_sha1(whole, whole->size, 0, sha1);
	struct rom_label label = gba_rom_label(whole);
	const struct release list[] = {
		{ "test", label.code, whole->size, RELEASE_NO_LAYOUT, sha1 },
		{ 0 },
	};
	return release_by_checksum(&(struct releases){ "test", list }, rom, label.code, NULL) ? CLI_OK
	                                                                                      : CLI_FAILED;
}

static int print_europe(const struct rom *rom)
{
	struct table_map tables = { 0 };
	release_apply_layout(&tables, &adv_table_rows, ADV_LAYOUT_EUROPE, rom);
	for (enum adv_table_id id = 0; id < ADV_TABLE_COUNT; id++) {
		const struct table *row = &tables.row[id];
		if (row->how)
			tablemap_write(stdout,
			               &(struct tablemap_row){ adv_table_name(id), row->at, row->count },
			               row->how);
	}
	return cli_flush_stdout();
}

int main(int argc, char *argv[])
{
	cli_init("romtool", "cat|bps|shuffle|is|europe argument ...", "");
	if (argc == 3 && strcmp(argv[1], "cat") == 0) {
		const struct rom *rom = load(0, argv[2]);
		fwrite(rom->bytes, 1, rom->size, stdout);
		return cli_flush_stdout();
	}
	if (argc == 3 && strcmp(argv[1], "europe") == 0)
		return print_europe(load(0, argv[2]));
	if (argc == 4 && strcmp(argv[1], "bps") == 0)
		return write_bps(load(0, argv[2]), load(1, argv[3]));
	if (argc == 4 && strcmp(argv[1], "shuffle") == 0)
		return shuffle(random_seeded((uint64_t)cli_number('s', argv[2], 0, INT64_MAX)),
		               load(0, argv[3]));
	if (argc == 4 && strcmp(argv[1], "is") == 0)
		return is_release(load(0, argv[2]), load(1, argv[3]));
	return cli_usage();
}

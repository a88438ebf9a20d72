/* romscan: prints where a ROM keeps the game's tables. */
#include <stdio.h>
#include <string.h>
#include <unistd.h>
#include <zlib.h>

#include "base/cli.h"
#include "base/wordlist.h"
#include "io/tablemap.h"
#include "scan/cartridge.h"

static const char help[] = "Print where a ROM keeps its game's tables.\n"
			   "  -m map  take the rows of this table map in place of the scan's\n"
			   "  -s      find every table by its shape, even in a known release\n";

static void print_comments(struct cartridge *c)
{
	const struct rom *rom = &c->rom;
	struct rom_label label = c->console->label ? c->console->label(rom) : (struct rom_label){ "", "" };
	if (!c->scan.sha1[0])
		rom_sha1(rom, rom->size, 0, c->scan.sha1);
	printf("# title\t%s\n# code\t%s\n# size\t%zu\n", label.title, label.code, rom->size);
	printf("# crc32\t%08lx\n# sha1\t%s\n", crc32_z(0, rom->bytes, rom->size), c->scan.sha1);
	printf("# release\t%s\n", c->scan.release[0] ? c->scan.release : "unknown");
}

static void explain_choice(const struct cartridge *c, size_t id)
{
	const char *const *names = c->game->tables->names;
	const struct table_choice *choice = &c->scan.choice[id];
	static const char *const reasons[] = {
		[TABLE_POINTED_AT] = "the ROM holds a pointer to it",
		[TABLE_NEAREST] = "it lies nearer to ",
		[TABLE_FIRST] = "it comes first",
	};
	cli_warn("%s: %s: %zu%s places fit; chose 0x%06zX over 0x%06zX because %s%s", c->name, names[id],
	         choice->places, choice->places == TABLE_MAX_PLACES ? " or more" : "",
	         c->scan.tables.row[id].at, choice->runner_up, reasons[choice->reason],
	         choice->reason == TABLE_NEAREST ? names[choice->near] : "");
}

static int print_rows(const struct cartridge *c)
{
	const struct game_tables *tables = c->game->tables;
	struct wordlist missing = { "" };
	for (size_t id = 0; id < tables->count; id++) {
		const struct table *table = &c->scan.tables.row[id];
		if (!table->how) {
			if (!tables->lacks || !tables->lacks(&c->rom, (unsigned)id))
				wordlist_add(&missing, ", ", tables->names[id]);
			continue;
		}
		tablemap_write(stdout, &(struct tablemap_row){ tables->names[id], table->at, table->count },
		               table->how);
		if (c->scan.choice[id].places > 1 && strcmp(table->how, "shape") == 0)
			explain_choice(c, id);
	}
	int status = cli_flush_stdout();
	if (status != CLI_OK || !missing.text[0])
		return status;
	struct error err;
	if (tables->explain_missing)
		tables->explain_missing(&c->rom, missing.text, &err);
	else
		error_set(&err, "%s: table not found", missing.text);
	return cli_fail(c->name, &err);
}

int main(int argc, char *argv[])
{
	bool by_shape = false;
	const char *map_path = NULL;
	static const cli_long_names names = { ['m'] = "map", ['s'] = "by-shape" };
	cli_init("romscan", "[-s] [-m map] rom", help);
	cli_name_options(names);
	for (int option; (option = cli_option(argc, argv, "m:s")) != -1;) {
		if (option == 'm')
			map_path = optarg;
		else
			by_shape = true;
	}
	if (argc - optind != 1)
		return cli_usage();

	static struct cartridge c;
	struct error err;
	bool ok = cartridge_read(&c, argv[optind], &err) &&
	          cartridge_identify(&c, map_path, by_shape ? TABLES_BY_SHAPE : TABLES_BY_CHECKSUM, &err);
	if (ok)
		print_comments(&c);
	int status = ok ? print_rows(&c) : cli_fail(NULL, &err);
	cartridge_close(&c);
	return status;
}

/* romscan: prints where a ROM keeps the game's tables. */
#include <stdio.h>
#include <string.h>
#include <unistd.h>
#include <zlib.h>

#include "advance/scan/releases.h"
#include "advance/scan/scan.h"
#include "base/cli.h"
#include "io/romfile.h"
#include "io/tablemap.h"

static const char help[] = "Print where a Sonic Advance ROM keeps its tables.\n"
			   "  -m map  take the rows of this table map in place of the scan's\n"
			   "  -s      find every table by its shape, even in a known release\n";

static void print_comments(const struct rom *rom, const char *sha1, const struct adv_release *release)
{
	struct rom_label label = rom_label(rom);
	printf("# title\t%s\n# code\t%s\n# size\t%zu\n", label.title, label.code, rom->size);
	printf("# crc32\t%08lx\n# sha1\t%s\n", crc32_z(0, rom->bytes, rom->size), sha1);
	if (!release) {
		puts("# release\tunknown");
		return;
	}
	size_t whole = (size_t)release->mib << 20;
	const char *state = rom->size < whole ? ", trimmed" : ", over-dumped";
	printf("# release\tSonic Advance (%s)%s\n", release->name, rom->size == whole ? "" : state);
}

static void explain_choice(const char *path, const struct adv_scan *scan, enum adv_table_id id)
{
	const struct adv_scan_choice *choice = &scan->choice[id];
	static const char *const reasons[] = {
		[ADV_SCAN_POINTED_AT] = "the ROM holds a pointer to it",
		[ADV_SCAN_NEAREST] = "it lies nearer to ",
		[ADV_SCAN_FIRST] = "it comes first",
	};
	cli_warn("%s: %s: %zu%s places fit; chose 0x%06zX over 0x%06zX because %s%s", path,
	         adv_table_name(id), choice->places, choice->places == ADV_SCAN_MAX_PLACES ? " or more" : "",
	         scan->tables.row[id].at, choice->runner_up, reasons[choice->reason],
	         choice->reason == ADV_SCAN_NEAREST ? adv_table_name(choice->near) : "");
}

static int print_rows(const char *path, const struct rom *rom, const struct adv_scan *scan)
{
	char missing[ADV_TABLE_COUNT * 32] = "";
	for (enum adv_table_id id = 0; id < ADV_TABLE_COUNT; id++) {
		const struct table *table = &scan->tables.row[id];
		size_t used = strlen(missing);
		if (!table->how) {
			snprintf(missing + used, sizeof missing - used, "%s%s", used ? ", " : "",
			         adv_table_name(id));
			continue;
		}
		tablemap_write(stdout, &(struct tablemap_row){ adv_table_name(id), table->at, table->count },
		               table->how);
		if (scan->choice[id].places > 1 && strcmp(table->how, "shape") == 0)
			explain_choice(path, scan, id);
	}
	int status = cli_flush_stdout();
	if (status != CLI_OK || !missing[0])
		return status;
	struct error err;
	adv_tables_missing(rom, missing, &err);
	return cli_fail(path, &err);
}

static int scan_rom(const struct rom *rom, const char *path, const char *map_path, bool by_shape)
{
	struct error err;
	struct adv_scan scan;
	if (!adv_scan(&scan, rom, &err))
		return cli_fail(path, &err);
	char sha1[ROM_SHA1_TEXT_SIZE];
	rom_sha1(rom, rom->size, 0, sha1);
	const struct adv_release *release = adv_release_by_checksum(adv_releases, rom, sha1);
	if (release && !by_shape && !scan.has_directory)
		adv_layout_apply(release->layout, rom, &scan.tables);
	if (!adv_tables_amend(&scan.tables, rom, path, map_path, &err))
		return cli_fail(NULL, &err);
	print_comments(rom, sha1, release);
	return print_rows(path, rom, &scan);
}

int main(int argc, char *argv[])
{
	bool by_shape = false;
	const char *map_path = NULL;
	cli_init("romscan", "[-s] [-m map] rom", help);
	for (int option; (option = cli_option(argc, argv, "m:s")) != -1;) {
		if (option == 'm')
			map_path = optarg;
		else
			by_shape = true;
	}
	if (argc - optind != 1)
		return cli_usage();

	struct rom rom;
	struct error err;
	if (!rom_open(&rom, argv[optind], &err))
		return cli_fail(argv[optind], &err);
	int status = scan_rom(&rom, argv[optind], map_path, by_shape);
	rom_close(&rom);
	return status;
}

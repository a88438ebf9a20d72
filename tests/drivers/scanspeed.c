/* usage: scanspeed rom
 * Times the table scan beside zlib's CRC-32, which is one plain pass over the same bytes. */
#include <stdio.h>
#include <time.h>
#include <zlib.h>

#include "advance/tables/tables.h"
#include "base/cli.h"
#include "io/romfile.h"
#include "scan/locate.h"

enum { ROUNDS = 20 };

static double ms_each(clock_t from, clock_t to)
{
	return (double)(to - from) * 1000 / CLOCKS_PER_SEC / ROUNDS;
}

int main(int argc, char *argv[])
{
	cli_init("scanspeed", "rom", "");
	if (argc != 2)
		return cli_usage();
	struct rom rom;
	struct error err;
	bool ok = rom_open(&rom, argv[1], &err);
	clock_t start = clock();
	for (int i = 0; ok && i < ROUNDS; i++) {
		struct table_scan scan = { 0 };
		ok = tables_locate(&scan, &adv_table_rows, &rom, &err);
	}
	clock_t scanned = clock();
	uLong crc = 0;
	for (int i = 0; ok && i < ROUNDS; i++)
		crc = crc32_z(crc, rom.bytes, rom.size);
	double ours = ms_each(start, scanned);
	double peer = ms_each(scanned, clock());
	if (ok)
		printf("scan of %.1f MiB: %.2f ms of CPU (goal: 20 for 8 MiB), %.2f times zlib's CRC-32 "
		       "(%.2f ms)\n",
		       (double)rom.size / (1 << 20), ours, ours / peer, peer);
	rom_close(&rom);
	return ok ? cli_flush_stdout() : cli_fail(argv[1], &err);
}

/* usage: mdscanspeed rom
 * Times the scan by shape of a Mega Drive ROM beside zlib's CRC-32 of the same bytes.

 * The ROM is filled up to 4 MiB with its own bytes, moved by one so that its code is there only once. */
#include <stdlib.h>
#include <string.h>
#include <time.h>
#include <zlib.h>

#include "base/cli.h"
#include "scan/cartridge.h"
#include "scan/locate.h"
#include "sonic1/tables/tables.h"
#include "sonic2/tables/tables.h"
#include "sonic3/tables/tables.h"

enum { ROUNDS = 10, SIZE = 4 << 20 };

static double ms_each(clock_t from, clock_t to)
{
	return (double)(to - from) * 1000 / CLOCKS_PER_SEC / ROUNDS;
}

static bool measure(const struct cartridge *c, struct error *err)
{
	static uint8_t bytes[SIZE];
	const struct classic_tables *game = &s3_tables;
	if (c->game->tables == &s1_game_tables)
		game = &s1_tables;
	else if (c->game->tables == &s2_game_tables)
		game = &s2_tables;
	for (size_t i = 0, from = 0; i < SIZE; i++) {
		bytes[i] = c->rom.bytes[from++];
		if (from == c->rom.size)
			from = i < c->rom.size; /* by one the first time, which holds for the rest */
	}
	clock_t start = clock();
	for (int i = 0; i < ROUNDS; i++) {
		struct table_scan scan = { 0 };
		if (!tables_locate(&scan, &game->rows, &(struct rom){ bytes, SIZE }, err))
			return false;
	}
	clock_t scanned = clock();
	uLong crc = 0;
	for (int i = 0; i < ROUNDS; i++)
		crc = crc32_z(crc, bytes, SIZE);
	double ours = ms_each(start, scanned), peer = ms_each(scanned, clock());
	printf("%s: scan of 4 MiB in %.1f ms of CPU (goal: 30), %.1f times zlib's CRC-32\n", c->game->name,
	       ours, ours / peer);
	return true;
}

int main(int argc, char *argv[])
{
	static struct cartridge c;
	struct error err;
	cli_init("mdscanspeed", "rom", "");
	if (argc != 2)
		return cli_usage();
	bool ok = cartridge_open(&c, argv[1], NULL, &err) && measure(&c, &err);
	cartridge_close(&c);
	return ok ? cli_flush_stdout() : cli_fail(NULL, &err);
}

/* A folder of Sonic 1 for rompack, over $FUZZ_SONIC1. What packs must also load. */
#include "fuzz.h"

#include "io/romfile.h"
#include "sonic1/assets.h"
#include "sonic1/pack.h"
#include "sources.h"

static const struct fuzz_source sources[] = {
	{ "levels/0/map.tmj", NULL },
	{ "levels/1/map.tmj", NULL },
	{ "zones/green-hill/blocks.txt", "zones/green-hill/tiles.png" },
	{ "zones/green-hill/chunks.txt", NULL },
	{ "zones/green-hill/collision.txt", NULL },
	{ "zones/marble/blocks.txt", NULL },
	{ "shapes.txt", NULL },
	{ "palettes/4.gpl", NULL },
	{ NULL, NULL },
};

static void require(bool ok, const char *what, const struct error *err)
{
	if (!ok) {
		fprintf(stderr, "%s: %s\n", what, err->text);
		abort();
	}
}

static bool find_tables(struct table_scan *scan, const struct rom *rom, struct error *err)
{
	memset(scan, 0, sizeof *scan);
	return classic_find_tables(s1_classic_assets.tables, scan, rom, TABLES_QUICKLY, err);
}

/* The second act starts with the first one's data, and the fourth is of another zone. */
static bool loads(const struct rom *image, struct error *err)
{
	static const size_t acts[] = { 0, 1, 3 };
	static struct table_scan scan;
	static struct classic_level level;
	bool ok = find_tables(&scan, image, err);
	for (size_t i = 0; ok && i < COUNT_OF(acts); i++)
		ok = s1_classic_assets.load(&level, image, &scan.tables,
		                            s1_classic_assets.acts[acts[i]].place, err);
	return ok;
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
	static struct rom base;
	static struct table_scan scan;
	struct error err = { "it is not set" };
	if (!base.bytes) {
		const char *path = getenv("FUZZ_SONIC1");
		require(path && rom_open(&base, path, &err) && find_tables(&scan, &base, &err), "FUZZ_SONIC1",
		        &err);
	}
	const char *folder = fuzz_folder();
	struct rom image;
	write_folder(folder, sources, data, data + size);
	if (s1_packing.pack(&image, folder, &base, &scan.tables, &err)) {
		require(loads(&image, &err), "packed, but does not load", &err);
		rom_close(&image);
	}
	return 0;
}

/* romscan and romextract on a damaged Mega Drive cartridge. An input is a whole ROM. Its first byte, which is
 * part of the stack pointer and never read, picks one kind of file, and its second an act. */
#include "fuzz.h"

#include "md/console.h"
#include "sonic1/assets.h"
#include "sonic2/assets.h"
#include "sonic3/assets.h"

enum { KIND, ACT, MOST_CHUNKS = 64 };

static void ignore(void *context, const struct error *err)
{
	(void)context, (void)err;
}

/* The largest act that loads is no fault, but seconds of work. */
static bool is_huge(const struct classic_assets *game, const struct rom *rom, const struct table_map *tables,
                    struct classic_place place)
{
	static struct classic_level level;
	struct error unused;
	if (place.zone == CLASSIC_SPECIAL || !game->load(&level, rom, tables, place, &unused))
		return false;
	const struct classic_layout *plane = level.layout;
	return plane[0].width * plane[0].height + plane[1].width * plane[1].height > MOST_CHUNKS;
}

static void extract(const struct classic_assets *game, const struct rom *rom)
{
	static struct table_scan scan;
	struct error unused;
	memset(&scan, 0, sizeof scan);
	if (!classic_find_tables(game->tables, &scan, rom, TABLES_QUICKLY, &unused) ||
	    !classic_recognises(game->tables, rom, &scan.tables, &unused))
		return;
	size_t act = rom->bytes[ACT] % game->act_count;
	struct extract_request request = {
		.dir = fuzz_folder(),
		.kinds = 1U << rom->bytes[KIND] % (EXTRACT_BINARY + 1),
		.levels = UINT64_C(1) << act,
		.damaged = ignore,
		.failed = ignore,
	};
	if (!is_huge(game, rom, &scan.tables, game->acts[act].place))
		classic_extract(game, rom, &scan.tables, &request);
	struct extraction files = { .request = &request };
	game->screens(&files, &(struct classic_source){ game->tables, rom, &scan.tables });
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
	const struct rom rom = { data, size };
	if (size < MD_HEADER_END)
		return 0;
	extract(&s1_classic_assets, &rom);
	extract(&s2_classic_assets, &rom);
	extract(&s3_classic_assets, &rom);
	return 0;
}

/* A DS ROM: its file system, and the boost's sprites and sound as they are borrowed and extracted. */
#include "fuzz.h"

#include "game/boost.h"
#include "rush/game.h"

static void ignore(void *context, const struct error *err)
{
	(void)context, (void)err;
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
	struct rom rom = { data, size };
	struct table_scan scan = { 0 };
	struct error err;
	if (!rush_game.tables->find(&scan, &rom, TABLES_QUICKLY, &err))
		return 0;
	if (size % 2)
		free(rush_game.boost->lend(&rom, &scan.tables, &err));
	else
		rush_game.assets->extract(
			&rom, &scan.tables,
			&(struct extract_request){ .dir = fuzz_folder(),
		                                   .kinds = 1U << EXTRACT_SPRITES | 1U << EXTRACT_GIFS,
		                                   .damaged = ignore,
		                                   .failed = ignore });
	return 0;
}

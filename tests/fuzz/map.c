/* A table map. */
#include "fuzz.h"

#include "advance/data/tables.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
	static const uint8_t bytes[1 << 20];
	struct rom rom = { bytes, sizeof bytes };
	struct table_map tables = { 0 };
	struct error err;
	adv_tables_amend(&tables, &rom, "rom", fuzz_file(data, size), &err);
	return 0;
}

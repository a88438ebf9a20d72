/* The table scan, which must keep every row inside the ROM. */
#include "fuzz.h"

#include "advance/tables/tables.h"
#include "scan/locate.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
	struct rom rom = { data, size };
	struct table_scan scan = { 0 };
	struct error err;
	if (!tables_locate(&scan, &adv_table_rows, &rom, &err))
		return 0;
	for (enum adv_table_id id = 0; id < ADV_TABLE_COUNT; id++)
		if (scan.tables.row[id].how &&
		    !rom_holds(&rom, scan.tables.row[id].at, scan.tables.row[id].count))
			abort();
	return 0;
}

/* An expected dump, held against a run of zeros. */
#include "fuzz.h"

#include "advance/game.h"
#include "io/dumpcheck.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
	static FILE *report;
	if (!report)
		report = fopen("/dev/null", "w");
	struct dump_check check;
	struct error err;
	struct dump_row row = { 0 };
	bool same = dump_check_open(&check, &adv_game.dump, fuzz_file(data, size),
	                            dump_sim_fields(&adv_game.dump), &err);
	while (same && ++row.value[DUMP_FRAME] <= 20)
		same = dump_check_row(&check, &row, report, &err) == CHECK_SAME;
	if (same)
		dump_check_end(&check, report, &err);
	dump_check_close(&check);
	return 0;
}

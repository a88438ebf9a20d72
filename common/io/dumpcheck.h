/* Compares a run's rows with an expected dump, and reports the first frame that differs. */
#ifndef IO_DUMPCHECK_H
#define IO_DUMPCHECK_H

#include "io/dump.h"
#include "io/lines.h"

enum check_result {
	CHECK_FAILED = -1, /* the expected dump is bad, and the error says why */
	CHECK_SAME,
	CHECK_DIFFERS, /* the report is written */
};

struct dump_check {
	uint64_t compared;         /* the set of fields that the caller's rows must have filled */
	uint32_t frames, pictures; /* how many have matched */
	struct lines lines;
	struct dump_columns columns; /* the file's */
	int screen, torn;            /* the places of those fields, or -1 */
	char separator;
	bool has_row; /* `expected` is read and waits for its frame */
	struct dump_row expected, before;
	double rounded[DUMP_MAX_FIELDS]; /* hexadecimal that a spreadsheet took for a power of ten, or -1 */
};

/* Only the file's columns that are in the set `wanted` are compared. Closing is safe after a failed open. */
bool dump_check_open(struct dump_check *check, const struct dump_layout *layout, const char *path,
                     uint64_t wanted, struct error *err);
void dump_check_close(struct dump_check *check);

/* Give it every row from frame 1 on, and then call dump_check_end unless one differed. The expected
 * dump may leave frames out and may end early. */
enum check_result dump_check_row(struct dump_check *check, const struct dump_row *row, FILE *report,
                                 struct error *err);
enum check_result dump_check_end(struct dump_check *check, FILE *report, struct error *err);

#endif

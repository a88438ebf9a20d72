/* Keeps a user's edits in a folder that a tool writes again. A hidden file in the folder lists the checksum
 * of each file as it was written. While a ledger is open, base/outfile.h replaces a file below the folder
 * only if it is as listed, or equal to its successor. See onsoku-folder(5). */
#ifndef IO_LEDGER_H
#define IO_LEDGER_H

#include <stddef.h>
#include <stdint.h>

#include "base/error.h"

#define LEDGER_NAME ".onsoku-extracted"

struct ledger;

/* With `replaces_edits` it only takes notes. NULL with the cause. */
struct ledger *ledger_open(const char *dir, bool replaces_edits, struct error *err);

/* What the list says of a file, or whether it has any in a subfolder. Names are below the folder. */
enum ledger_state { LEDGER_UNLISTED, LEDGER_AS_WRITTEN, LEDGER_EDITED };
enum ledger_state ledger_state_of(const struct ledger *ledger, const char *name);
/* Its size and then its CRC-32 as it was written, or 0 if it is not listed. */
uint64_t ledger_sum_of(const struct ledger *ledger, const char *name);
bool ledger_has_folder(const struct ledger *ledger, const char *name);

/* Calls `report` with the name of each file that was kept, in order; `is_listed` tells that it surely was
 * edited. Then stores the list and frees the ledger. */
typedef void ledger_report(void *context, const char *name, bool is_listed);
bool ledger_close(struct ledger *ledger, ledger_report *report, void *context, struct error *err);

#endif

/* What a packer may ask about the folder that it is reading, and how it says what it made of an edit. */
#ifndef IO_EDITS_H
#define IO_EDITS_H

#include <stdint.h>

#include "base/error.h"

/* Outside these two, no file counts as edited and remarks are dropped. `dir` must last until the end. */
bool edits_begin(const char *dir, void (*hear)(const char *remark), struct error *err);
void edits_end(void);

/* The first is true of a file that was extracted and has changed since. The second is true of one that is
 * just as it was extracted, or is not there. A file that someone has added is neither. */
bool edits_is_changed(const char *path);
bool edits_is_untouched(const char *path);

/* As ledger_sum_of(), for a name below the folder. */
uint64_t edits_sum_of(const char *name);

/* For a file that a remark has dealt with, so that it is not also named as passed over. */
void edits_set_aside(const char *path);

void edits_remark(const char *format, ...) PRINTF_LIKE(1, 2);

#endif

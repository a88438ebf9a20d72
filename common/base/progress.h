/* One progress line on standard error, shown only on a terminal and only once the work proves slow.
 * Any thread may call these. */
#ifndef BASE_PROGRESS_H
#define BASE_PROGRESS_H

#include <stdint.h>

/* `label` is copied. A `total` of 0 shows a count in place of a bar. */
void progress_begin(const char *label, uint64_t total);
/* Changes the label without restarting the meter. */
void progress_label(const char *label);
void progress_add(uint64_t amount);
void progress_end(void);

/* Prints `line` on standard error, taking the meter out of its way. cli_warn and cli_fail do this. */
void progress_print(const char *line);

#endif

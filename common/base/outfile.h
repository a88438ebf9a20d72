/* An output file that appears whole or not at all: written under a temporary name, then renamed.
 * A symbolic link is written through and an old file's mode is kept. A signal that ends the program, or exit,
 * removes what is unfinished; a program that wants a signal for itself may set its own handler at any time.
 * It is refused if it is an input or another output; see base/guard.h. Threads may write different files at
 * once. */
#ifndef BASE_OUTFILE_H
#define BASE_OUTFILE_H

#include <stdio.h>

#include "base/error.h"

struct outfile {
	FILE *stream;
	struct outfile_draft *draft; /* NULL for standard output, a device or a pipe */
	struct guard_claim *claim;
};

/* "-" is standard output. */
bool outfile_open(struct outfile *out, const char *path, struct error *err);
/* Either of these two ends the file's use. A failed commit leaves an older file as it was. */
bool outfile_commit(struct outfile *out, struct error *err);
void outfile_discard(struct outfile *out);

bool outfile_save(const char *path, const void *bytes, size_t len, struct error *err);

/* Is asked, from any thread, whether the finished file `draft` is to take the name `path`. If not, the commit
 * drops it and succeeds. NULL lets all pass. */
typedef bool outfile_gate(void *context, const char *path, const char *draft);
void outfile_set_gate(outfile_gate *gate, void *context);

#endif

/* Keeps a tool from writing over what it reads. Every input is opened here, and base/outfile.h asks here
 * before it starts an output. Files are told by device and inode, so a link or a redirection hides nothing,
 * and it does not matter which of the two is opened first. Threads may call at once. */
#ifndef BASE_GUARD_H
#define BASE_GUARD_H

#include <stdio.h>

#include "base/error.h"

/* Opens a file for reading; "-" is standard input. NULL, with the cause, if that fails, or if the file is
 * standard output or an unfinished output. */
FILE *infile_open(const char *path, struct error *err);
/* Takes NULL, and leaves standard input open. */
void infile_close(FILE *in);
/* The same for a library that wants a descriptor: the caller closes it, and a failure is -1. */
int infile_descriptor(const char *path, struct error *err);

/* cli_init calls this. Until then nothing is noted or refused, so a program that is no tool of ours may read
 * and write as it likes. */
void guard_start(void);

/* From now on, names that start so are of the tool's own files, such as its settings, which it reads and
 * rewrites on purpose. At most GUARD_MAX_EXEMPT. */
enum { GUARD_MAX_EXEMPT = 4 };
void guard_exempt(const char *start);

/* Whether the file with this status was opened as an input. */
struct stat;
bool guard_has_read(const struct stat *status);

/* For a file that was read and is to be rewritten: it may be claimed from now on. */
void guard_forget_input(const char *path);

/* For a tool that prints on standard output while it writes other files: none of them may be that file. */
void guard_reserve_stdout(void);

/* Whether anything was refused, for a tool that counts this as wrong usage. */
bool guard_has_refused(void);

/* Notes an output, as base/outfile.c does for each. `target` is `path` with its links followed. The claim
 * lasts until it is released. */
struct guard_claim;
bool guard_claim(struct guard_claim **claim, const char *path, const char *target, struct error *err);
void guard_release(struct guard_claim **claim);

#endif

/* Chooses, among the paths that a packer reads, the one that a stray file was probably meant to be. */
#ifndef IO_NEAREST_H
#define IO_NEAREST_H

#include <limits.h>
#include <stdbool.h>

struct nearest {
	char stray[PATH_MAX]; /* with the ending that we read in place of another format's */
	char best[PATH_MAX];  /* empty while none is near */
	unsigned score;
};

void nearest_begin(struct nearest *n, const char *stray);
/* Letter case is ignored. */
void nearest_try(struct nearest *n, const char *path);

/* What follows the last slash, and what follows that name's last dot, dot included. */
const char *name_in_path(const char *path);
const char *ending_in_path(const char *path);
/* Whether that is `ending`, with its dot, in either case. */
bool path_has_ending(const char *path, const char *ending);

#endif

/* A temporary file that has no name in any folder, so nothing is left of it however the tool ends. */
#ifndef MOVIE_SCRATCH_H
#define MOVIE_SCRATCH_H

#include <stdio.h>

#include "base/bytes.h"
#include "base/error.h"

struct scratch {
	FILE *stream;
	char path[sizeof "/dev/fd/2147483647"]; /* opens it in this process and in its children */
};

bool scratch_open(struct scratch *file, struct slice contents, struct error *err);
/* Makes what has been written readable from the start. */
bool scratch_rewind(struct scratch *file, struct error *err);
void scratch_close(struct scratch *file);

#endif

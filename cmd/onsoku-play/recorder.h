/* Keeps a run on disk while it is played. Each frame is appended before it is stepped, so the file is a whole
 * input file at any moment, and after a crash it holds the frame that crashed. */
#ifndef RECORDER_H
#define RECORDER_H

#include <limits.h>

#include "io/keys.h"

/* So begins the name of the piano roll's unsaved work, which is kept among the recordings. */
#define RECORDER_UNSAVED "unsaved-"

/* Zeros but for `game` is one that has no file yet. Failures name the file. */
struct recorder {
	const struct game *game; /* it may change only between runs */
	char path[PATH_MAX];
	FILE *stream;
	size_t count; /* frames in the file */
	long size;    /* of its whole lines */
	bool failed;  /* then it leaves the file alone until recorder_end */
};

/* A new, empty file among the recordings. */
bool recorder_claim_name(char path[PATH_MAX], const struct game *game, const struct run_setup *setup,
                         struct error *err);

/* Whether recorder_add would write the whole file, and so needs its comment. */
bool recorder_will_rewrite(const struct recorder *r, const struct keys *run);
/* `run` has just had its last frame added, after a rewind or not. */
bool recorder_add(struct recorder *r, const struct keys *run, const char *comment, struct error *err);
/* Writes the file again in short form, and makes ready for another run. */
bool recorder_end(struct recorder *r, const struct keys *run, const char *comment, struct error *err);

#endif

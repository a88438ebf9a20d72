/* onsoku-ref's command line. */
#ifndef REF_OPTIONS_H
#define REF_OPTIONS_H

#include "act.h"
#include "io/frames.h"

enum job {
	JOB_ACT,
	JOB_SONG,       /* -S */
	JOB_PLAIN,      /* -P */
	JOB_FROM_MOVIE, /* -K */
	JOB_TO_MOVIE,   /* -M */
	JOB_LANDMARKS,  /* -L */
};

struct options {
	enum job job;
	const char *rom, *keys, *save;
	const char *prefix, *mix, *tones, *audio;
	struct dump_columns columns;
	struct act_watch watches[ACT_MAX_WATCHES];
	size_t watch_count;
	struct frames stills;
	unsigned scale, song;
	uint32_t task_frame;
	uint32_t last_frame; /* after which nothing more is wanted, or 0 */
	bool dumps, verbose, pins, exhaustive;
};

/* Exits on wrong usage. */
void options_parse(struct options *options, int argc, char *argv[]);

#endif

/* The command line of onsoku-sim. */
#ifndef SIM_OPTIONS_H
#define SIM_OPTIONS_H

#include "io/dump.h"
#include "io/frames.h"

struct options {
	const char *rom, *keys, *map;
	const char *expected;        /* -c */
	struct dump_columns columns; /* -f */
	bool has_columns;
	bool dumps;          /* the dump goes to standard output */
	uint32_t task_frame; /* -T, or 0 */
	bool verbose;

	struct frames stills; /* -p */
	const char *prefix;   /* -o */
	const char *original; /* -d */
	const char *video;    /* -r */
	const char *audio;    /* -a */
	const char *mix;      /* -x */
	const char *tones;    /* -t */
	const char *ghost;    /* -G */
	unsigned overlays;    /* -O */
	int scale, width, height;
	bool follows;

	uint32_t last_frame; /* after which nothing more is asked for, or 0 for the whole input */
};

/* Exits with the cause on wrong usage. */
void options_parse(struct options *o, int argc, char *argv[]);

#endif

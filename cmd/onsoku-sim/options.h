/* The command line of onsoku-sim. */
#ifndef SIM_OPTIONS_H
#define SIM_OPTIONS_H

#include "io/condition.h"
#include "io/frames.h"
#include "io/watch.h"
#include "light/light.h"

struct options {
	const char *rom, *keys, *map;
	const char *expected; /* -c */
	bool exact_end;       /* -e */
	const char *fields;   /* -f */
	struct dump_columns columns;
	bool dumps;             /* the dump goes to standard output */
	uint32_t task_frame;    /* -T, or 0 */
	int detail;             /* how often -v is given */
	const char *watch_list; /* -w */
	struct watches watches;
	const char *until_text; /* -u */
	struct condition until;

	struct frames stills; /* -p */
	const char *prefix;   /* -o */
	const char *original; /* -d */
	const char *video;    /* -r */
	const char *audio;    /* -a */
	const char *mix;      /* -x */
	const char *tones;    /* -t */
	const char *ghost;    /* -G */
	const char *lender;   /* -B */
	unsigned overlays;    /* -O */
	bool timer;           /* -O timer */
	const char *size;     /* -g */
	int scale, width, height;
	bool follows;
	struct light_choice light; /* -L */

	uint32_t last_frame; /* after which nothing more is asked for, or 0 for the whole input */
};

/* Both exit with the cause on wrong usage. The second reads what depends on the game: -f, -w, -u and -g. */
void options_parse(struct options *o, int argc, char *argv[]);
void options_fit(struct options *o, const struct game *game);

#endif

/* onsoku-ref's command line. */
#ifndef REF_OPTIONS_H
#define REF_OPTIONS_H

#include "game/game.h"
#include "io/dump.h"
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
	const char *rom, *keys, *save, *last_save;
	const char *prefix, *mix, *tones, *audio;
	const char *fields; /* as given to -f, or NULL */
	struct dump_columns columns;
	int screen_field; /* its place in the game's dump, or -1 */
	struct original_watch watches[ORIGINAL_MAX_WATCHES];
	size_t watch_count;
	struct frames stills;
	unsigned scale, song;
	uint32_t task_frame;
	uint32_t last_frame; /* after which nothing more is wanted, or 0 */
	bool dumps, verbose, pins, exhaustive;
	bool by_reads; /* -e */
};

/* Exits on wrong usage. */
void options_parse(struct options *options, int argc, char *argv[]);
/* Sets the columns, once the game is known. Fails for a field that it lacks. */
bool options_choose_columns(struct options *options, const struct game *game, struct error *err);

#endif

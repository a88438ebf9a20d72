/* Animation scripts: which frames are shown, and for how long. onsoku-md-sprites(5) has the layouts. */
#ifndef CLASSIC_SPRITES_SCRIPTS_H
#define CLASSIC_SPRITES_SCRIPTS_H

#include "classic/tables.h"

enum script_form {
	SCRIPT_TABLE,     /* an object's, in a table: a delay, frames and a command */
	SCRIPT_PLAYER,    /* a character's, likewise */
	SCRIPT_LONE,      /* Sonic 3: the same outside a table, with other commands */
	SCRIPT_PAIRS,     /* Sonic 3: each frame has its own delay */
	SCRIPT_HASTENING, /* Sonic 3: a delay that shortens with each round, a number of rounds, and frames */
	SCRIPT_UNSURE,    /* one of those three */
};

enum { SCRIPT_MAX_SHOWS = 255, SCRIPT_FLIP_X = 1, SCRIPT_FLIP_Y = 2, SCRIPT_NONE = -1 };

struct script {
	struct show {
		uint8_t frame, flip;
		uint16_t ticks;
	} show[SCRIPT_MAX_SHOWS];
	size_t shows;
	int loop; /* the show that it goes back to, or SCRIPT_NONE */
	int next; /* the script of its table that follows, or SCRIPT_NONE */
};

/* False if what is there is no script of that form, or shows a frame from `frames` up. */
bool script_read(struct script *script, const struct rom *rom, enum classic_generation generation,
                 enum script_form form, size_t at, size_t frames);

#endif

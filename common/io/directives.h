/* The directives at the head of an input file, which say how a run begins. See onsoku-keys(5). */
#ifndef IO_DIRECTIVES_H
#define IO_DIRECTIVES_H

#include <stdio.h>

#include "game/game.h"

/* No more of a line's words are read, however many it has. */
enum { DIRECTIVE_MAX_WORDS = 16 };

struct directives {
	const struct game *game;
	struct run_setup *setup;
	const char *path; /* of the file, which a save is named from; or NULL */
	uint32_t seen;    /* 0 at first */
};

/* Whether any game has a directive of that name. */
bool is_directive(const char *word);
/* Takes the words of one line into the setup. */
bool directive_read(struct directives *in, char *const words[], size_t count, struct error *err);
void directives_write(FILE *out, const struct game *game, const struct run_setup *setup);

/* Names as a file has them, for options that take the same. Letter case is ignored. */
bool directive_parse_act(const struct game *game, const char *text, uint8_t *level);
bool directive_parse_character(const struct game *game, const char *text, uint8_t *character);

#endif

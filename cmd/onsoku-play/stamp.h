/* A note in the first comment of a run's file: the version and the ROM that made it, and the state that it
 * reached. A later version that plays the same input to another state can then say so. */
#ifndef STAMP_H
#define STAMP_H

#include "io/keys.h"

enum { STAMP_ROM_SIZE = 13 };

struct stamp {
	char version[16];         /* empty if the file has no stamp */
	char rom[STAMP_ROM_SIZE]; /* the start of its SHA-1 */
	size_t frame;
	uint32_t input, state; /* CRC-32 of the directives and the frames so far, and of the dump's row */
};

/* Of the run as keys_write spells it, so that it is the same however the file was typed. */
uint32_t stamp_input_sum(const struct game *game, const struct keys *past);
struct stamp stamp_of(const struct game *game, const char *rom, const struct keys *past,
                      const struct game_state *state);

struct stamp_text {
	char text[256];
};
/* `words`, and then the stamp, as one line. */
struct stamp_text stamp_text(const char *words, const struct stamp *stamp);

/* Gives the game that an input file is for, and its stamp. A pipe has none, and counts as the first game's.
 */
const struct game *stamp_read(struct stamp *stamp, const char *path);

#endif

/* An input file: how an act is entered, then the buttons of each frame. See onsoku-keys(5). */
#ifndef IO_KEYS_H
#define IO_KEYS_H

#include <stdbool.h>
#include <stdint.h>
#include <stdio.h>

#include "game/game.h"
#include "io/lines.h"

enum {
	KEYS_MAX_FRAMES = INT32_MAX,    /* in a file that is streamed */
	KEYS_MAX_KEPT_FRAMES = 1 << 24, /* in one that is held in memory: 77 hours */
};

/* Streams a file of any length. */
struct keys_reader {
	const struct game *game;
	struct run_setup setup;
	struct lines lines;
	unsigned buttons;
	uint32_t frames_left, frames_read; /* of the current line, and of all lines so far */
};

/* Reads the directives into `setup`. "-" is standard input. Closing is safe after a failed open. */
bool keys_open(struct keys_reader *in, const struct game *game, const char *path, struct error *err);
enum read_result keys_next(struct keys_reader *in, unsigned *buttons, struct error *err);
void keys_close(struct keys_reader *in);

/* A whole run in memory. An empty one is { .setup = RUN_SETUP_DEFAULT }; lower `count` to cut it. */
struct keys {
	struct run_setup setup;
	uint32_t *frames; /* buttons and lag, as game/setup.h has them; frames[0] is frame 1 */
	size_t count, capacity;
};

bool keys_load(struct keys *keys, const struct game *game, const char *path, struct error *err);
bool keys_append(struct keys *keys, unsigned buttons, struct error *err);
void keys_free(struct keys *keys);

/* `comment` becomes the first lines, and may be NULL. The caller checks the stream for errors. */
void keys_write(FILE *out, const struct game *game, const struct keys *keys, const char *comment);
void keys_write_frames(FILE *out, const struct game *game,
                       const struct keys *keys); /* without the directives */
/* The file appears whole or not at all. "-" is standard output. */
bool keys_save(const char *path, const struct game *game, const struct keys *keys, const char *comment,
               struct error *err);

#endif

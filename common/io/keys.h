/* An input file: how an act is entered, then the buttons of each frame. See onsoku-keys(5). */
#ifndef IO_KEYS_H
#define IO_KEYS_H

#include <stdbool.h>
#include <stdint.h>
#include <stdio.h>

#include "game/game.h"
#include "io/lines.h"
#include "io/repeats.h"

enum {
	KEYS_MAX_FRAMES = INT32_MAX,    /* in a file that is streamed */
	KEYS_MAX_KEPT_FRAMES = 1 << 24, /* in one that is held in memory: 77 hours */
};

/* For a tool that writes a file out again: it is given each line of the head, and each later comment, as
 * typed. A comment on a line of frames comes before those frames are counted. */
enum keys_remark { KEYS_DIRECTIVE, KEYS_COMMENT_LINE, KEYS_COMMENT_BESIDE };
struct keys_keeper {
	bool (*keep)(void *context, enum keys_remark kind, const char *text, struct error *err);
	void *context;
};

/* Streams a file of any length. */
struct keys_reader {
	const struct game *game;
	struct run_setup setup;
	struct lines lines;
	struct keys_keeper keeper;
	struct repeats repeats;
	uint32_t buttons;
	uint32_t frames_left, frames_read; /* of the current line, and of all lines so far */
};

/* Reads the directives into `setup`. "-" is standard input. Closing is safe after a failed open. */
bool keys_open(struct keys_reader *in, const struct game *game, const char *path, struct error *err);
/* The same, but the directives are only handed to the keeper, and `setup` stays as it is by default. */
bool keys_open_keeping(struct keys_reader *in, const struct game *game, const char *path,
                       struct keys_keeper keeper, struct error *err);
enum read_result keys_next(struct keys_reader *in, unsigned *buttons, struct error *err);
void keys_close(struct keys_reader *in);

/* Adds the buttons of a word such as right+a to `buttons`. The word is cut up. */
bool keys_parse_buttons(const struct game *game, char *word, uint32_t *buttons, struct error *err);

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
/* One line, without its line end. */
void keys_write_line(FILE *out, const struct console *console, size_t frames, unsigned input);
/* The file appears whole or not at all. "-" is standard output. */
bool keys_save(const char *path, const struct game *game, const struct keys *keys, const char *comment,
               struct error *err);

#endif

/* An input file: how an act is entered, then the buttons of each frame. See onsoku-keys(5). */
#ifndef IO_KEYS_H
#define IO_KEYS_H

#include <stdbool.h>
#include <stdint.h>
#include <stdio.h>

#include "io/lines.h"

/* In the console's bit order. */
enum button {
	BUTTON_A = 1 << 0,
	BUTTON_B = 1 << 1,
	BUTTON_SELECT = 1 << 2,
	BUTTON_START = 1 << 3,
	BUTTON_RIGHT = 1 << 4,
	BUTTON_LEFT = 1 << 5,
	BUTTON_UP = 1 << 6,
	BUTTON_DOWN = 1 << 7,
	BUTTON_R = 1 << 8,
	BUTTON_L = 1 << 9,
	BUTTON_BOOST = 1 << 10, /* not the console's: it needs the `boost` directive */
};

enum character { CHARACTER_SONIC, CHARACTER_TAILS, CHARACTER_KNUCKLES, CHARACTER_AMY, CHARACTER_COUNT };

/* Rules that the original does not have. */
enum extra {
	EXTRA_BOOST = 1 << 0,         /* boost on, or boost gauge */
	EXTRA_BOOST_GAUGE = 1 << 1,   /* boost gauge */
	EXTRA_NO_HARM = 1 << 2,       /* assist no-harm */
	EXTRA_KEEP_RINGS = 1 << 3,    /* assist keep-rings */
	EXTRA_ENDLESS_LIVES = 1 << 4, /* assist endless-lives */
};

/* The directives. */
struct run_setup {
	uint8_t level;     /* act 1-1 is 0, 7-2 is 13 */
	uint8_t character; /* enum character */
	bool follower;     /* Tails follows Sonic */
	bool has_start;
	int16_t start_x, start_y; /* pixels */
	uint32_t seed, score;
	uint8_t lives, continues;
	uint8_t extras; /* enum extra */
};

#define RUN_SETUP_DEFAULT ((struct run_setup){ .lives = 3 })

enum {
	KEYS_LEVEL_COUNT = 14,
	KEYS_CONSOLE_BUTTONS = BUTTON_BOOST - 1,
	KEYS_MAX_FRAMES = INT32_MAX,    /* in a file that is streamed */
	KEYS_MAX_KEPT_FRAMES = 1 << 24, /* in one that is held in memory: 77 hours */
};

/* Names as a file has them, for options that take the same. Letter case is ignored. */
bool keys_parse_act(const char *text, uint8_t *level);
bool keys_parse_character(const char *text, uint8_t *character);
const char *keys_character_name(unsigned character);

/* Streams a file of any length. */
struct keys_reader {
	struct run_setup setup;
	struct lines lines;
	unsigned buttons;
	uint32_t frames_left, frames_read; /* of the current line, and of all lines so far */
};

/* Reads the directives into `setup`. "-" is standard input. Closing is safe after a failed open. */
bool keys_open(struct keys_reader *in, const char *path, struct error *err);
enum read_result keys_next(struct keys_reader *in, unsigned *buttons, struct error *err);
void keys_close(struct keys_reader *in);

/* A whole run in memory. An empty one is { .setup = RUN_SETUP_DEFAULT }; lower `count` to cut it. */
struct keys {
	struct run_setup setup;
	uint16_t *frames; /* enum button; frames[0] is frame 1 */
	size_t count, capacity;
};

bool keys_load(struct keys *keys, const char *path, struct error *err);
bool keys_append(struct keys *keys, unsigned buttons, struct error *err);
void keys_free(struct keys *keys);

/* `comment` becomes the first lines, and may be NULL. The caller checks the stream for errors. */
void keys_write(FILE *out, const struct keys *keys, const char *comment);
void keys_write_frames(FILE *out, const struct keys *keys); /* without the directives */
/* The file appears whole or not at all. "-" is standard output. */
bool keys_save(const char *path, const struct keys *keys, const char *comment, struct error *err);

#endif

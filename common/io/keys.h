/* An input file: how an act is entered, then the buttons of each frame. See onsoku-keys(5). */
#ifndef IO_KEYS_H
#define IO_KEYS_H

#include <stdbool.h>
#include <stdint.h>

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

#endif

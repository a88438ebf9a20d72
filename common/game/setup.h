/* How a run begins: the directives of an input file, and which of them a game takes. */
#ifndef GAME_SETUP_H
#define GAME_SETUP_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

/* Rules that the original does not have. */
enum extra {
	EXTRA_BOOST = 1 << 0,         /* boost on, or boost gauge */
	EXTRA_BOOST_GAUGE = 1 << 1,   /* boost gauge */
	EXTRA_NO_HARM = 1 << 2,       /* assist no-harm */
	EXTRA_KEEP_RINGS = 1 << 3,    /* assist keep-rings */
	EXTRA_ENDLESS_LIVES = 1 << 4, /* assist endless-lives */
	EXTRA_ASSISTS = EXTRA_NO_HARM | EXTRA_KEEP_RINGS | EXTRA_ENDLESS_LIVES,
};

/* No console has this button, so its bit lies above theirs. It needs EXTRA_BOOST. */
enum { BUTTON_BOOST = 1 << 10 };

struct run_setup {
	uint8_t level;     /* the place in the game's list of acts */
	uint8_t character; /* the place in its list of characters */
	bool follower;
	bool has_start;
	int16_t start_x, start_y; /* pixels */
	uint32_t seed, score;
	uint8_t lives, continues;
	uint8_t extras; /* enum extra */
};

#define RUN_SETUP_DEFAULT ((struct run_setup){ .lives = 3 })

/* What a game lets an input file choose. A directive with nothing to choose from is refused. */
struct setup_choices {
	const char *const *characters;
	size_t character_count;
	const char *follower; /* who may follow the first character, or NULL */
	uint8_t most_lives, most_continues;
	uint32_t most_score;
	uint8_t extras; /* enum extra */
};

#endif

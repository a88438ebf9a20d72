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

/* A frame's input is its buttons, and above them its lag: what is added to the game's frame counter after
 * the frame's work. */
enum { RUN_LAG_SHIFT = 16, RUN_MAX_LAG = UINT16_MAX };
#define RUN_BUTTONS(input) ((unsigned)(input) & ((1u << RUN_LAG_SHIFT) - 1))
#define RUN_LAG(input) ((unsigned)(input) >> RUN_LAG_SHIFT)

/* An image of the cartridge's save memory. */
struct run_save {
	const char *name; /* as the input file has it */
	const uint8_t *bytes;
	size_t len;
};

struct run_setup {
	uint8_t level;     /* the place in the game's list of acts */
	uint8_t character; /* the place in its list of characters */
	bool follower;
	bool has_start;
	int16_t start_x, start_y; /* pixels */
	uint32_t seed, score;
	uint32_t vblanks; /* the game's frame counter */
	bool from_power_on;
	bool through; /* the run goes on where the game leaves the acts; set by from_power_on too */
	uint8_t lives, continues;
	uint16_t rings;
	uint8_t emeralds; /* how many, from the first */
	bool easy, no_time_limit;
	bool unlocked;  /* the save has every character through the game */
	uint8_t extras; /* enum extra */
	bool time_attack;
	uint8_t special;             /* the special stage in which the run starts, from 1; or 0 */
	const struct run_save *save; /* or NULL; a game's state does not keep it */
};

#define RUN_SETUP_DEFAULT ((struct run_setup){ .lives = 3 })

/* What a game lets an input file choose. A directive with nothing to choose from is refused. */
struct setup_choices {
	const char *const *characters;
	size_t character_count;
	const char *follower; /* who may follow the first character, or NULL */
	uint8_t most_lives, most_continues, most_emeralds;
	uint16_t most_rings;
	uint32_t most_score, score_step; /* a step of 0 is 1 */
	bool has_lag;                    /* the lag column and `vblanks` */
	bool has_options;                /* `difficulty`, `time-limit` and `unlocked` */
	bool has_power_on;               /* `from` and `through` */
	bool has_time_attack;            /* `mode` */
	uint8_t special_stages;          /* that are not acts */
	size_t save_size;                /* 0 if the game has no save */
	uint8_t extras;                  /* enum extra */
};

#endif

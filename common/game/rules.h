/* The part of a game that plays: load it, step it, and report on what a step left. */
#ifndef GAME_RULES_H
#define GAME_RULES_H

#include <string.h>

#include "game/fields.h"
#include "game/setup.h"
#include "game/tables.h"

/* Each game completes these two types for itself. A tool only passes them back to the same game. */
struct game_data;  /* all that is read from a ROM; it never changes once loaded, so threads may share it */
struct game_state; /* all that changes, as plain bytes with no pointers */

/* Why a run cannot go on. */
enum game_end {
	GAME_GOES_ON,
	GAME_END_SPECIAL_STAGE,
	GAME_END_GAME_OVER,
	GAME_END_RESET,
	GAME_END_NOT_BUILT,
	GAME_END_ENDING,
	GAME_END_DEBUG_MODE,
	GAME_END_SCREEN, /* and up: ends of the game's own, which only its `end_text` tells apart */
};

/* Whether the step that gave `end` has a row in the dump. It has none if another screen has begun. */
static inline bool game_step_has_row(enum game_end end)
{
	return end == GAME_GOES_ON || end == GAME_END_RESET;
}

/* How a run stands. */
struct game_progress {
	unsigned level; /* of the act under way */
	uint32_t clock; /* its time in frames, as the game shows it unless that counts down */
	int x, y;       /* the player's place, in pixels */
	unsigned rings;
	bool clock_stopped, paused, dead;
	bool cleared; /* then the clock is final */
	bool ended;   /* the last step gave an end */
};

enum { GAME_MAX_TASKS = 128 };
struct game_task {
	uint16_t priority;
	const char *name;
	int x, y;       /* in the act, in pixels; both are 0 for a task that has no place */
	unsigned phase; /* which step of its kind's behaviour it is in, from 0 */
};

/* Something that the act holds and that is not built, or a table that the rules need and that was not found.
 */
enum { GAME_MAX_GAP_KINDS = 1024, GAME_MAX_GAPS = 8 };
struct game_gap {
	unsigned kind; /* below GAME_MAX_GAP_KINDS, so that a tool can report each kind once */
	const char *name;
	int x, y; /* not of a table */
	bool is_table;
	bool is_screen; /* the game has gone back to its menu */
	bool is_full;   /* not a lack of ours: `name` is a store of the original's that has run out */
};

struct game_rules {
	size_t state_size;
	/* The ROM must outlive the data. */
	struct game_data *(*load)(const struct rom *rom, const struct table_map *tables, struct error *err);
	void (*unload)(struct game_data *data); /* or NULL */
	/* A snapshot or its restore, that leaves out room which was never used. NULL copies it all. */
	void (*copy)(struct game_state *to, const struct game_state *from);

	/* Whether the ROM has the act, and we have all that it takes to play it. A game with pictures
	 * needs this. */
	bool (*has_act)(const struct game_data *data, unsigned level);
	/* Makes the act, which is frame 0. Fails if the ROM lacks the act or the setup does not fit it. */
	bool (*start)(struct game_state *state, const struct game_data *data, const struct run_setup *setup,
	              struct error *err);
	/* One frame with `buttons` held. After an end it does nothing and gives the same end. */
	enum game_end (*step)(struct game_state *state, const struct game_data *data, unsigned buttons);
	const char *(*end_text)(enum game_end end);

	struct game_progress (*progress)(const struct game_state *state);
	/* Fills the fields of the state and the songs. */
	void (*dump)(const struct game_state *state, struct dump_row *row);

	/* The last two may be NULL. Each returns how many it has stored. */
	/* The tasks or objects in running order. */
	size_t (*tasks)(const struct game_state *state, struct game_task tasks[GAME_MAX_TASKS]);
	/* The kinds that are not built and that the last step was the first of its run to meet. */
	size_t (*gaps)(const struct game_state *state, struct game_gap gaps[GAME_MAX_GAPS]);

	/* For a game with a save; else NULL. The first counts the run's writes to it, and the second makes
	 * the last of them in an image that has had those before. The third says whether an image is blank or
	 * holds a save that the game can read. */
	unsigned (*save_writes)(const struct game_state *state);
	void (*update_save)(const struct game_state *state, uint8_t *image);
	bool (*save_is_sound)(struct slice image);
};

static inline void game_copy(const struct game_rules *rules, struct game_state *to,
                             const struct game_state *from)
{
	if (rules->copy)
		rules->copy(to, from);
	else
		memcpy(to, from, rules->state_size);
}

#endif

/* What a tool may ask of any game: load it, step it, and look at or listen to what a step left. */
#ifndef GAME_H
#define GAME_H

#include <stddef.h>
#include <stdio.h>

#include "base/rom.h"
#include "io/dump.h"
#include "io/keys.h"

enum { GAME_WIDTH = 240, GAME_HEIGHT = 160, GAME_MAX_WIDTH = 368, GAME_MAX_HEIGHT = 208 };

/* All that is read from a ROM. It never changes once loaded, so threads may share it. */
struct game_data;

/* All that changes, as game_state_size() plain bytes with no pointers: a snapshot is a memcpy. */
struct game_state;

/* Why a run cannot go on. The step that gives one of these is the run's last row. */
enum game_end {
	GAME_GOES_ON,
	GAME_END_SPECIAL_STAGE,
	GAME_END_GAME_OVER,
	GAME_END_RESET,
	GAME_END_NOT_BUILT,
};

/* `map_path` is a table map whose rows override the scan, or NULL. The ROM must outlive the data.
 * A failure's message names `rom_path` or `map_path` itself. */
struct game_data *game_load(const struct rom *rom, const char *rom_path, const char *map_path,
                            struct error *err);
void game_unload(struct game_data *data);

size_t game_state_size(void);
/* A snapshot or its restore, quicker than memcpy because it leaves out room that was never used. */
void game_copy(struct game_state *to, const struct game_state *from);

/* Whether the ROM has the act, and we have all that it takes to play it. */
bool game_has_act(const struct game_data *data, unsigned level);

/* Makes the act, which is frame 0. Fails if the ROM lacks the act or the setup does not fit it. */
bool game_start(struct game_state *state, const struct game_data *data, const struct run_setup *setup,
                struct error *err);

/* One frame with `buttons` (enum button) held. */
enum game_end game_step(struct game_state *state, const struct game_data *data, unsigned buttons);
const char *game_end_text(enum game_end end);

struct game_progress {
	unsigned level; /* of the act under way */
	uint32_t clock; /* its time in frames, as the game shows it */
	bool cleared;   /* then the clock is final */
};
struct game_progress game_progress(const struct game_state *state);

/* Fills every field but screen, lag and torn. */
void game_dump(const struct game_state *state, struct dump_row *row);

/* The priority of each task in running order, without the end markers. Returns their number. */
enum { GAME_MAX_TASKS = 128 };
struct game_task {
	uint16_t priority;
	const char *name;
};
size_t game_tasks(const struct game_state *state, struct game_task tasks[GAME_MAX_TASKS]);

/* Something that the act holds and that is not built. */
struct game_gap {
	unsigned kind; /* below GAME_MAX_GAP_KINDS, so that a tool can report each kind once */
	const char *name;
	int x, y;
};
enum { GAME_MAX_GAP_KINDS = 512, GAME_MAX_GAPS = 8 };
/* The kinds that the last step was the first of its run to meet. Returns their number. */
size_t game_gaps(const struct game_state *state, struct game_gap gaps[GAME_MAX_GAPS]);

#endif

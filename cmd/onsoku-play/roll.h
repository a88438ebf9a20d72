/* The piano roll: a run's input as a grid of frames and buttons, to be edited. */
#ifndef ROLL_H
#define ROLL_H

#include "edits.h"
#include "forecast.h"
#include "loaded_rom.h"

enum { ROLL_BRANCHES = 5, ROLL_MAX_COLUMNS = CONSOLE_MAX_BUTTONS + 1 };

enum roll_command {
	ROLL_PLAY,
	ROLL_UNDO,
	ROLL_REDO,
	ROLL_INSERT,
	ROLL_DELETE,
	ROLL_MARK,
	ROLL_GO_TO,
	ROLL_SAVE,
	ROLL_CLOSE,
	ROLL_COMMANDS
};

/* It belongs to one run. Zeros are one that has never been opened. */
struct roll {
	bool is_open;
	bool holds_run; /* it has been opened, and the player has not taken over since */
	struct edits edits;
	unsigned kept_serial; /* of the edits that are on disk */
	uint32_t origin;      /* the sum of the input as it was opened or last saved */
	char saved[PATH_MAX]; /* its file among the recordings, or empty */
	bool has_branch[ROLL_BRANCHES];
	struct forecast *forecast;

	size_t top, followed; /* the frames above the first row, and the run's frame when that was settled */
	int rows;             /* in sight */
	size_t pointed;       /* the frame under the mouse, or 0 */
	struct {
		int what; /* the kind of spot that the mouse was pressed on, or 0 */
		unsigned button;
		bool is_held;
		size_t frame;
	} drag;
	bool asks_frame;
	size_t typed;
};

struct roll_column {
	unsigned button;
	char letter;
};
/* Gives how many there are. */
int roll_columns(const struct timeline *run, struct roll_column columns[ROLL_MAX_COLUMNS]);

/* Brings back any unsaved work on the same input. */
bool roll_open(struct roll *r, const struct loaded_rom *rom, struct timeline *run, struct error *err);
/* For a roll that has just been opened on the same input as an earlier one, in another ROM. */
void roll_carry_on(struct roll *r, const struct markers *markers, bool is_unsaved);
/* The player has taken over, so what was edited is now the past. */
void roll_release(struct roll *r);
/* For another run. */
void roll_reset(struct roll *r);
bool roll_is_unsaved(const struct roll *r);

/* A failure of these names the file. */

/* Writes unsaved work where roll_open finds it, if it has changed. */
bool roll_keep(struct roll *r, const struct loaded_rom *rom, struct timeline *run, struct error *err);
/* To a file of its own among the recordings, and also to `path` unless that is NULL. */
bool roll_save(struct roll *r, const struct loaded_rom *rom, struct timeline *run, const char *path,
               struct error *err);
/* What roll_save writes. */
void roll_write(FILE *out, const struct roll *r, const struct loaded_rom *rom, struct timeline *run);
/* A branch is another version of a run, kept for each ROM, act and character. They count from 0. */
bool roll_store_branch(struct roll *r, const struct loaded_rom *rom, struct timeline *run, int branch,
                       struct error *err);
bool roll_take_branch(struct roll *r, const struct loaded_rom *rom, struct timeline *run, int branch,
                      struct error *err);

#endif

/* Follows the original game in the console: into an act, and then from frame to frame. */
#ifndef REF_ACT_H
#define REF_ACT_H

#include "advance/fields.h"
#include "advance/landmarks.h"
#include "console.h"
#include "io/dump.h"
#include "io/keys.h"

enum { ACT_MAX_WATCHES = 16 };

struct act_watch {
	uint32_t address;
	unsigned size;
};

/* What the game's memory held when a frame's tasks had all run. */
struct act_frame {
	struct dump_row row; /* without `screen` */
	uint32_t watched[ACT_MAX_WATCHES];
	struct act_task {
		uint16_t priority;
		uint32_t routine;
	} tasks[GAME_MAX_TASKS];
};

enum act_entry {
	ACT_BY_SHORTCUT, /* skips the logos, and writes the directives into memory */
	ACT_BY_MENUS,    /* presses buttons and writes nothing, so it reaches only what the menus offer */
	ACT_BY_MOVIE,    /* leaves the buttons to the caller, and fills in `setup` */
};

struct act {
	/* The caller sets these. */
	struct machine *console;
	const struct adv_landmarks *marks;
	enum act_entry entry;
	struct run_setup setup;
	bool pins;
	const struct act_watch *watches;
	size_t watch_count;
	/* Called at each controller read in the act; returns false when the input has run out. */
	bool (*next_buttons)(void *context, unsigned *buttons);
	void *context;

	/* The caller may read these. */
	enum act_phase {
		ACT_IN_MENUS,
		ACT_AT_CHARACTERS,
		ACT_CHOSEN,
		ACT_BEING_MADE,
		ACT_PLAYING,
		ACT_OVER
	} phase;
	uint32_t frames_begun; /* controller reads since the act was made */
	unsigned held;         /* by the last controller read */
	const char *end;       /* why the game has left the acts, or NULL */

	uint32_t menu_frames, characters_frame, last_refresh, waited;
	bool saw_logo;
	/* A frame waits here until the vertical blank has sent its sprites, and then until they are drawn. */
	struct act_frame running, finished, showing;
	bool has_finished, has_showing;
};

/* Hooks the game's code, before the first refresh. */
void act_attach(struct act *act);

/* Runs one refresh. `*shown` becomes the frame whose picture that drew, or NULL. Fails if the game has
 * crashed or has long stopped getting anywhere. */
bool act_refresh(struct act *act, struct act_frame **shown, struct error *err);
bool act_is_done(const struct act *act);

/* Reads the game's state as it is now, all but the frame's number, its songs, lag and torn. */
void act_read_state(const struct act *act, struct act_frame *frame);

#endif

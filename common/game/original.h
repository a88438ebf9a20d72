/* The parts of a game that know the original's own code: one follows it in an emulator from frame to frame,
 * and one patches it to play a run. See onsoku-ref(1) and onsoku-movie(1). */
#ifndef GAME_ORIGINAL_H
#define GAME_ORIGINAL_H

#include <stdio.h>

#include "game/emulator.h"
#include "game/rules.h"

enum { ORIGINAL_MAX_WATCHES = 16 };

/* Where the game's routines and variables lie in one ROM, and how far a run of them has come. Each game
 * completes this type for itself. */
struct original;
struct keys; /* io/keys.h */

enum original_mode {
	ORIGINAL_BY_SHORTCUT, /* enters the act quickly, and writes the directives into memory */
	ORIGINAL_BY_MENUS,  /* presses buttons and writes nothing, so it reaches only what the menus offer */
	ORIGINAL_BY_MOVIE,  /* leaves the buttons to the caller */
	ORIGINAL_SONG,      /* plays a song from a fresh driver; the caller refreshes the emulator itself */
	ORIGINAL_UNTOUCHED, /* hooks and writes nothing; likewise, and only `read_state` is of use */
};

/* Besides a run, whose frames are the game's, there are two ways to count. A movie has the buttons of each
 * refresh from power-on. A list of reads has those of each controller read, and in place of the lag how far
 * the game's frame counter has moved since the read before. */
enum original_crossing {
	ORIGINAL_FROM_REFRESHES,
	ORIGINAL_TO_REFRESHES,
	ORIGINAL_FROM_READS,
	ORIGINAL_TO_READS
};

struct original_watch {
	uint32_t address;
	unsigned size;
};

struct original_request {
	const struct emulator *emulator;
	enum original_mode mode;
	struct run_setup setup;
	unsigned song;
	bool pins;       /* the values that the game leaves to chance */
	bool exhaustive; /* every turn of a waiting loop is emulated */
	const struct original_watch *watches;
	size_t watch_count;
	FILE *mix, *tones; /* for the sound driver's records, as io/soundfiles.h has them; or NULL */
	/* Called at each controller read of the run; returns false when the input has run out. */
	bool (*next_buttons)(void *context, unsigned *buttons);
	void *context;
};

/* What the game's memory held when a frame's work was done. */
struct original_frame {
	struct dump_row row; /* without the picture's checksum */
	unsigned held;       /* the buttons, as the game has read them */
	uint32_t watched[ORIGINAL_MAX_WATCHES];
	size_t task_count;
	struct original_task {
		uint16_t priority;
		uint32_t routine;
	} tasks[GAME_MAX_TASKS];
};

struct original_status {
	bool entered;           /* the menus are behind, and frame 1 is near or past */
	bool over;              /* no more frames begin */
	bool done;              /* and the last one has been shown */
	const char *end;        /* why the game has left the acts, or NULL */
	uint32_t frames_begun;  /* the run's controller reads */
	unsigned held;          /* by the last controller read, in the menus too */
	bool awaits_reset;      /* those buttons reset the console as the next refresh begins */
	struct run_setup setup; /* once entered, what the act has begun with */
	uint32_t driver_runs;   /* of the sound driver, begun since the act or the song did */
	bool driver_busy;       /* the last of those is unfinished */
};

struct game_original {
	/* Finds the game's code. The ROM must outlive the result. */
	struct original *(*open)(const struct rom *rom, struct error *err);
	void (*close)(struct original *original);
	bool (*is_baked)(const struct original *original);
	/* Prints a line for each routine and variable: its name, a tab and its address. */
	void (*list_landmarks)(const struct original *original, FILE *out);

	/* Once, before the emulator's first refresh. Fails for a request that this game cannot meet. */
	bool (*start)(struct original *original, const struct original_request *request, struct error *err);
	/* Runs one refresh or a few. `*shown` becomes the frame whose picture the last drew, or NULL. Fails
	 * if the game has crashed or has long stopped getting anywhere. */
	bool (*refresh)(struct original *original, struct original_frame **shown, struct error *err);
	struct original_status (*status)(const struct original *original);
	/* Reads the game's state as it is now, all but the frame's number, its songs, lag and torn. */
	void (*read_state)(const struct original *original, struct original_frame *frame);
	/* At a movie's first frame: fails if the movie has chosen what no directive can say. May be NULL. */
	bool (*check_settings)(const struct original *original, struct error *err);
	/* In place of `start`, for a game that converts movies by itself; else NULL. Free `to` with
	 * keys_free, after a failure too. */
	bool (*cross)(struct original *original, const struct emulator *emulator,
	              enum original_crossing crossing, const struct keys *from, struct keys *to,
	              struct error *err);
};

struct game_baking {
	/* Makes a copy of a ROM that plays `run` by itself from power-on. `original` is open on that ROM,
	 * which is not baked yet. Release `baked` with rom_close, after a failure too. */
	bool (*bake)(struct rom *baked, const struct rom *rom, const struct original *original,
	             const struct keys *run, struct error *err);
	/* The same with a camera that keeps the player in sight; or NULL. */
	bool (*bake_following)(struct rom *baked, const struct rom *rom, const struct original *original,
	                       const struct keys *run, struct error *err);
};

/* For `read_state`. */
static inline void original_read_watches(const struct original_request *request, struct original_frame *frame)
{
	for (size_t i = 0; i < request->watch_count; i++)
		frame->watched[i] = emulator_read(request->emulator, request->watches[i].address,
		                                  request->watches[i].size);
}

#endif

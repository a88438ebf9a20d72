/* A run as its input, and the game's state at any frame of it. Going back takes the nearest snapshot and
 * steps on from there, so it reaches the run's first frame in a fixed amount of memory. */
#ifndef TIMELINE_H
#define TIMELINE_H

#include <limits.h>

#include "scan/cartridge.h"
#include "stamp.h"

enum { TIMELINE_SNAPSHOTS = 128, TIMELINE_SPACING = 128 /* frames */ };

struct timeline {
	const struct game *game;
	const struct game_data *data;
	struct keys keys;
	char source[PATH_MAX]; /* the file that it was loaded from, or empty */
	struct stamp stamp;    /* of its file, until that has been checked */
	struct game_state *state;
	size_t frame;      /* that `state` shows; the input may go on past it */
	enum game_end end; /* of the step to `frame` */
	/* For each act, the frame in which its clock first ran; 0 until that has been stepped. */
	size_t clock_start[GAME_MAX_ACTS];
	struct game_state *first;
	struct snapshot {
		size_t frame; /* 0 if there is none */
		struct game_state *state;
	} snapshot[TIMELINE_SNAPSHOTS];
};

/* At frame 0. It takes over `keys`, even when it fails. Freeing NULL is safe. */
struct timeline *timeline_new(const struct cartridge *c, struct keys *keys, struct error *err);
/* A failure names the file. */
struct timeline *timeline_load(const struct cartridge *c, const char *path, struct error *err);
void timeline_free(struct timeline *t);

struct game_progress timeline_progress(const struct timeline *t);

/* The next frame of the input; false if the input or the game is at its end. */
bool timeline_step(struct timeline *t);
/* To that frame, or as near as the input and the game go. */
void timeline_seek(struct timeline *t, size_t frame);
/* Replaces the input that lies ahead by one frame of `buttons`. */
bool timeline_write(struct timeline *t, unsigned buttons, struct error *err);
/* Presses nothing until the act's clock shows so many frames, or it is clear that it will not. */
void timeline_wait_for_clock(struct timeline *t, uint32_t clock);
/* Puts `count` frames in place of `removed` ones after the first `at`, and steps to the present frame again.
 * A failure changes nothing. */
bool timeline_splice(struct timeline *t, size_t at, size_t removed, const uint32_t *frames, size_t count,
                     struct error *err);

bool timeline_begins_as(const struct timeline *t, const struct run_setup *setup);
/* The input so far. It borrows the timeline's frames. */
struct keys timeline_past(const struct timeline *t);
/* Of the present frame. `rom` is the ROM's sum. */
struct stamp timeline_stamp(const struct timeline *t, const char *rom);
/* Whether the input so far begins with all of `keys`. */
bool timeline_has_passed(const struct timeline *t, const struct keys *keys);

#endif

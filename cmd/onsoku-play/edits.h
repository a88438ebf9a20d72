/* Changes to a run's input, which can be undone and done again, and the markers that move with its frames. */
#ifndef EDITS_H
#define EDITS_H

#include "timeline.h"

enum { MARKERS_MAX = 100, EDITS_MAX = 10000 };

struct markers {
	uint32_t frame[MARKERS_MAX]; /* rising */
	int count;
};

/* Puts `count` frames in place of `removed` ones, after the first `at`. */
struct splice {
	size_t at, removed, count;
	uint32_t *frames;
	struct markers markers; /* that the run then has */
	bool joins;             /* the one before, as a stroke of the mouse does */
};

/* Zeros have none. */
struct edits {
	struct markers markers;
	struct splice *history; /* those before `done` undo an edit, and the others do one again */
	size_t done, count;
	size_t saved_at; /* what `done` was when the run was saved; SIZE_MAX if no undoing leads there */
	unsigned serial; /* rises with every change */
};

/* Each keeps the run at its frame, as far as the new input goes. A failure changes nothing. */

/* Holds or lets go of a button in a frame, counted from 1. Empty frames lead up to one past the end. */
bool edits_press(struct edits *e, struct timeline *run, size_t frame, unsigned button, bool is_held,
                 bool joins, struct error *err);
/* Doubles a frame; for frame 0 it adds an empty one at the start. */
bool edits_insert(struct edits *e, struct timeline *run, size_t frame, struct error *err);
bool edits_delete(struct edits *e, struct timeline *run, size_t frame, struct error *err);
/* Sets a marker, or takes away the one that is there. */
bool edits_mark(struct edits *e, struct timeline *run, size_t frame, struct error *err);
/* All the frames and markers at once. */
bool edits_replace(struct edits *e, struct timeline *run, const struct keys *keys,
                   const struct markers *markers, struct error *err);
bool edits_undo(struct edits *e, struct timeline *run, struct error *err);
bool edits_redo(struct edits *e, struct timeline *run, struct error *err);

/* After the input has changed in another way. The markers stay. */
void edits_forget(struct edits *e);

/* The place of the first marker that is not before a frame; `count` if there is none. */
int markers_from(const struct markers *m, size_t frame);
bool markers_have(const struct markers *m, size_t frame);
/* False if there is no room. */
bool markers_add(struct markers *m, size_t frame);

#endif

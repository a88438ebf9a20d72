#include "edits.h"

#include <stdlib.h>

int markers_from(const struct markers *m, size_t frame)
{
	int place = 0;
	while (place < m->count && m->frame[place] < frame)
		place++;
	return place;
}

bool markers_have(const struct markers *m, size_t frame)
{
	int place = markers_from(m, frame);
	return place < m->count && m->frame[place] == frame;
}

bool markers_add(struct markers *m, size_t frame)
{
	int place = markers_from(m, frame);
	if (markers_have(m, frame))
		return true;
	if (m->count == MARKERS_MAX)
		return false;
	memmove(&m->frame[place + 1], &m->frame[place], (size_t)(m->count++ - place) * sizeof *m->frame);
	m->frame[place] = (uint32_t)frame;
	return true;
}

/* Without the one at `dropped`, and with those after `frame` moved by `step`. */
static struct markers moved_markers(const struct markers *m, size_t dropped, size_t frame, int step)
{
	struct markers out = { .count = 0 };
	for (const uint32_t *at = m->frame; at < m->frame + m->count; at++)
		if (*at != dropped)
			out.frame[out.count++] = *at > frame ? *at + (uint32_t)step : *at;
	return out;
}

/* Makes the change, and gives the one that takes it back, whose frames are the caller's to free. */
static bool apply(struct edits *e, struct timeline *run, const struct splice *change, struct splice *back,
                  struct error *err)
{
	uint32_t *old = calloc(change->removed + 1, sizeof *old);
	if (!old)
		return error_from_errno(err);
	if (change->removed)
		memcpy(old, run->keys.frames + change->at, change->removed * sizeof *old);
	if (!timeline_splice(run, change->at, change->removed, change->frames, change->count, err)) {
		free(old);
		return false;
	}
	*back = (struct splice){ change->at, change->count, change->removed, old, e->markers, change->joins };
	e->markers = change->markers;
	e->serial++;
	return true;
}

static void drop_from(struct edits *e, size_t place)
{
	while (e->count > place)
		free(e->history[--e->count].frames);
	if (e->saved_at > place)
		e->saved_at = SIZE_MAX;
}

static void drop_oldest(struct edits *e)
{
	free(e->history[0].frames);
	memmove(e->history, e->history + 1, --e->count * sizeof *e->history);
	e->done--;
	e->saved_at -= e->saved_at != SIZE_MAX; /* 0 wraps to "never" */
}

static bool edit(struct edits *e, struct timeline *run, const struct splice *change, struct error *err)
{
	struct splice back;
	if (!e->history && !(e->history = calloc(EDITS_MAX, sizeof *e->history)))
		return error_from_errno(err);
	if (!apply(e, run, change, &back, err))
		return false;
	drop_from(e, e->done);
	if (e->count == EDITS_MAX)
		drop_oldest(e);
	e->history[e->count++] = back;
	e->done = e->count;
	return true;
}

bool edits_press(struct edits *e, struct timeline *run, size_t frame, unsigned button, bool is_held,
                 bool joins, struct error *err)
{
	bool is_inside = frame <= run->keys.count;
	struct splice change = { .at = is_inside ? frame - 1 : run->keys.count,
		                 .removed = is_inside,
		                 .markers = e->markers,
		                 .joins = joins };
	change.count = frame - change.at;
	if (!(change.frames = calloc(change.count, sizeof *change.frames)))
		return error_from_errno(err);
	uint32_t input = is_inside ? run->keys.frames[frame - 1] : 0;
	change.frames[change.count - 1] = is_held ? input | button : input & ~button;
	bool ok = edit(e, run, &change, err);
	free(change.frames);
	return ok;
}

bool edits_insert(struct edits *e, struct timeline *run, size_t frame, struct error *err)
{
	uint32_t input = frame ? RUN_BUTTONS(run->keys.frames[frame - 1]) : 0;
	return edit(e, run,
	            &(struct splice){ frame, 0, 1, &input, moved_markers(&e->markers, 0, frame, 1), false },
	            err);
}

bool edits_delete(struct edits *e, struct timeline *run, size_t frame, struct error *err)
{
	if (frame == 0)
		return error_set(err, "frame 0 is the start, and has no input to delete");
	return edit(e, run,
	            &(struct splice){ frame - 1, 1, 0, NULL, moved_markers(&e->markers, frame, frame, -1),
	                              false },
	            err);
}

bool edits_mark(struct edits *e, struct timeline *run, size_t frame, struct error *err)
{
	struct splice change = { .markers = moved_markers(&e->markers, frame, frame, 0) };
	if (frame == 0)
		return error_set(err, "frame 0 is the start, and takes no marker");
	if (!markers_have(&e->markers, frame) && !markers_add(&change.markers, frame))
		return error_set(err, "a run has at most %d markers", MARKERS_MAX);
	return edit(e, run, &change, err);
}

bool edits_replace(struct edits *e, struct timeline *run, const struct keys *keys,
                   const struct markers *markers, struct error *err)
{
	size_t same = 0;
	while (same < keys->count && same < run->keys.count && keys->frames[same] == run->keys.frames[same])
		same++;
	return edit(e, run,
	            &(struct splice){ same, run->keys.count - same, keys->count - same,
	                              same < keys->count ? keys->frames + same : NULL, *markers, false },
	            err);
}

/* Applies an entry of the history, and puts its opposite in its place. */
static bool turn(struct edits *e, struct timeline *run, size_t place, struct error *err)
{
	struct splice back;
	if (!apply(e, run, &e->history[place], &back, err))
		return false;
	free(e->history[place].frames);
	e->history[place] = back;
	return true;
}

bool edits_undo(struct edits *e, struct timeline *run, struct error *err)
{
	if (e->done == 0)
		return error_set(err, "there is nothing to undo");
	do {
		if (!turn(e, run, e->done - 1, err))
			return false;
	} while (--e->done > 0 && e->history[e->done].joins);
	return true;
}

bool edits_redo(struct edits *e, struct timeline *run, struct error *err)
{
	if (e->done == e->count)
		return error_set(err, "there is nothing to redo");
	do {
		if (!turn(e, run, e->done, err))
			return false;
	} while (++e->done < e->count && e->history[e->done].joins);
	return true;
}

void edits_forget(struct edits *e)
{
	drop_from(e, 0);
	free(e->history);
	*e = (struct edits){ .markers = e->markers, .serial = e->serial + 1 };
}

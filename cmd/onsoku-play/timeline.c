#include "timeline.h"

#include <stdlib.h>
#include <string.h>

#include "base/paths.h"

struct timeline *timeline_new(const struct cartridge *c, struct keys *keys, struct error *err)
{
	struct timeline *t = calloc(1, sizeof *t);
	if (!t) {
		error_from_errno(err);
		keys_free(keys);
		return NULL;
	}
	const struct game_rules *rules = c->game->rules;
	t->game = c->game;
	t->data = c->data;
	t->keys = *keys;
	t->state = calloc(1, rules->state_size);
	t->first = calloc(1, rules->state_size);
	if (t->state && t->first ? rules->start(t->state, t->data, &t->keys.setup, err)
	                         : error_from_errno(err)) {
		memcpy(t->first, t->state, rules->state_size);
		return t;
	}
	timeline_free(t);
	return NULL;
}

struct timeline *timeline_load(const struct cartridge *c, const char *path, struct error *err)
{
	struct keys keys;
	struct timeline *t = keys_load(&keys, c->game, path, err) ? timeline_new(c, &keys, err) : NULL;
	if (!t) {
		error_prefix(err, "%s", input_name(path));
		return NULL;
	}
	snprintf(t->source, sizeof t->source, "%s", path);
	stamp_read(&t->stamp, path);
	return t;
}

void timeline_free(struct timeline *t)
{
	if (!t)
		return;
	for (size_t i = 0; i < TIMELINE_SNAPSHOTS; i++)
		free(t->snapshot[i].state);
	free(t->first);
	free(t->state);
	keys_free(&t->keys);
	free(t);
}

struct game_progress timeline_progress(const struct timeline *t)
{
	return t->game->rules->progress(t->state);
}

/* With no memory for a snapshot, going back only takes longer. */
static void take_snapshot(struct timeline *t)
{
	struct snapshot *s = &t->snapshot[t->frame / TIMELINE_SPACING % TIMELINE_SNAPSHOTS];
	if (!s->state)
		s->state = calloc(1, t->game->rules->state_size);
	if (!s->state)
		return;
	game_copy(t->game->rules, s->state, t->state);
	s->frame = t->frame;
}

bool timeline_step(struct timeline *t)
{
	if (t->frame == t->keys.count || t->end != GAME_GOES_ON)
		return false;
	t->end = t->game->rules->step(t->state, t->data, t->keys.frames[t->frame++]);
	struct game_progress now = timeline_progress(t);
	if (now.clock > 0 && t->clock_start[now.level] == 0)
		t->clock_start[now.level] = t->frame;
	if (t->frame % TIMELINE_SPACING == 0 && t->end == GAME_GOES_ON)
		take_snapshot(t);
	return true;
}

void timeline_seek(struct timeline *t, size_t frame)
{
	struct snapshot best =
		frame < t->frame ? (struct snapshot){ 0, t->first } : (struct snapshot){ t->frame, NULL };
	for (const struct snapshot *s = t->snapshot; s < t->snapshot + TIMELINE_SNAPSHOTS; s++)
		if (s->frame > best.frame && s->frame <= frame)
			best = *s;
	if (best.state) {
		game_copy(t->game->rules, t->state, best.state);
		t->frame = best.frame;
		t->end = GAME_GOES_ON;
	}
	while (t->frame < frame && timeline_step(t))
		continue;
}

static void forget_after(struct timeline *t, size_t frame)
{
	for (size_t i = 0; i < TIMELINE_SNAPSHOTS; i++)
		if (t->snapshot[i].frame > frame)
			t->snapshot[i].frame = 0;
	for (size_t i = 0; i < GAME_MAX_ACTS; i++)
		if (t->clock_start[i] > frame)
			t->clock_start[i] = 0;
}

bool timeline_write(struct timeline *t, unsigned buttons, struct error *err)
{
	if (t->frame < t->keys.count)
		forget_after(t, t->frame);
	t->keys.count = t->frame;
	return keys_append(&t->keys, buttons, err);
}

void timeline_wait_for_clock(struct timeline *t, uint32_t clock)
{
	enum { LONGEST_CARD = 750 }; /* frames */
	struct error unused;
	while (t->frame < LONGEST_CARD + clock && timeline_progress(t).clock < clock &&
	       t->end == GAME_GOES_ON && timeline_write(t, 0, &unused))
		timeline_step(t);
}

bool timeline_splice(struct timeline *t, size_t at, size_t removed, const uint32_t *frames, size_t count,
                     struct error *err)
{
	struct keys *keys = &t->keys;
	size_t frame = t->frame, before = keys->count, after = before - removed + count;
	if (removed == 0 && count == 0)
		return true;
	while (keys->count < after) {
		if (!keys_append(keys, 0, err)) {
			keys->count = before;
			return false;
		}
	}
	if (frame > at)
		timeline_seek(t, at);
	forget_after(t, at);
	memmove(keys->frames + at + count, keys->frames + at + removed,
	        (before - at - removed) * sizeof *frames);
	if (count)
		memcpy(keys->frames + at, frames, count * sizeof *frames);
	keys->count = after;
	timeline_seek(t, frame);
	return true;
}

struct keys timeline_past(const struct timeline *t)
{
	struct keys past = t->keys;
	past.count = t->frame;
	return past;
}

struct stamp timeline_stamp(const struct timeline *t, const char *rom)
{
	struct keys past = timeline_past(t);
	return stamp_of(t->game, rom, &past, t->state);
}

bool timeline_begins_as(const struct timeline *t, const struct run_setup *setup)
{
	const struct run_setup *a = &t->keys.setup, *b = setup;
	return a->level == b->level && a->character == b->character && a->follower == b->follower &&
	       a->has_start == b->has_start && a->start_x == b->start_x && a->start_y == b->start_y &&
	       a->seed == b->seed && a->score == b->score && a->lives == b->lives &&
	       a->continues == b->continues && a->extras == b->extras && a->vblanks == b->vblanks &&
	       a->from_power_on == b->from_power_on && a->through == b->through && a->rings == b->rings &&
	       a->emeralds == b->emeralds && a->unlocked == b->unlocked && a->easy == b->easy &&
	       a->no_time_limit == b->no_time_limit && a->time_attack == b->time_attack &&
	       a->special == b->special && a->save == b->save;
}

bool timeline_has_passed(const struct timeline *t, const struct keys *keys)
{
	return keys->count <= t->frame && timeline_begins_as(t, &keys->setup) &&
	       (keys->count == 0 ||
	        memcmp(t->keys.frames, keys->frames, keys->count * sizeof *keys->frames) == 0);
}

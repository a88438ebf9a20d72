#include "track.h"

#include <stdlib.h>

#include "base/paths.h"

static void play(struct track *t, const struct cartridge *c, struct game_state *state)
{
	const struct game_rules *rules = c->game->rules;
	while (t->count < t->keys.count &&
	       rules->step(state, c->data, t->keys.frames[t->count]) == GAME_GOES_ON) {
		struct game_progress p = rules->progress(state);
		t->points[t->count++] =
			(struct point){ { p.x, p.y }, p.clock, (uint8_t)p.level, p.cleared, p.dead };
	}
}

bool track_load(struct track *track, const struct cartridge *c, const char *path, struct error *err)
{
	*track = (struct track){ 0 };
	if (!keys_load(&track->keys, c->game, path, err))
		return error_prefix(err, "%s", input_name(path));
	struct game_state *state = malloc(c->game->rules->state_size);
	track->points = calloc(track->keys.count + 1, sizeof *track->points);
	bool ok = ((state && track->points) || error_set(err, "out of memory")) &&
	          c->game->rules->start(state, c->data, &track->keys.setup, err);
	if (ok)
		play(track, c, state);
	free(state);
	return ok || error_prefix(err, "%s", input_name(path));
}

void track_free(struct track *track)
{
	keys_free(&track->keys);
	free(track->points);
}

static bool clock_ticks(const struct track *t, size_t at)
{
	return at > 0 && t->points[at].clock == t->points[at - 1].clock + 1 && !t->points[at].cleared;
}

bool track_next_visit(const struct track *track, size_t from, struct visit *visit)
{
	const struct point *points = track->points;
	while (from < track->count && !clock_ticks(track, from))
		from++;
	if (from >= track->count)
		return false;
	*visit = (struct visit){ .level = points[from].level, .first = from, .last = from };
	for (size_t at = from + 1; at < track->count && !visit->cleared; at++) {
		if (points[at].level == visit->level) {
			visit->last = at;
			visit->cleared = points[at].cleared;
		} else if (clock_ticks(track, at)) {
			break;
		}
	}
	return true;
}

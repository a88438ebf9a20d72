#include "forecast.h"

#include <stdlib.h>

#include "base/clock.h"

static bool is_current(const struct forecast *f, const struct timeline *run, unsigned serial)
{
	size_t needed = run->frame + (f->outcome == OUTCOME_FAR ? FORECAST_PATH : 0);
	return f->serial == serial && run->frame >= f->first && needed < f->first + f->count;
}

static enum outcome look_ahead(struct forecast *f, const struct timeline *run, struct game_state *state)
{
	const struct game_rules *rules = run->game->rules;
	struct game_progress before = rules->progress(state);
	enum game_end end = run->end;
	for (size_t frame = run->frame; f->count < FORECAST_FRAMES; frame++) {
		f->last = rules->progress(state);
		f->place[f->count++] = (struct forecast_place){ f->last.x, f->last.y, f->last.level };
		if (f->last.cleared && !before.cleared)
			return OUTCOME_CLEARS;
		if (f->last.dead && !before.dead)
			return OUTCOME_DIES;
		if (end != GAME_GOES_ON)
			return OUTCOME_GAME_ENDS;
		if (frame == run->keys.count)
			return OUTCOME_INPUT_ENDS;
		before = f->last;
		end = rules->step(state, run->data, run->keys.frames[frame]);
	}
	return OUTCOME_FAR;
}

void forecast_update(struct forecast *f, const struct timeline *run, unsigned serial)
{
	struct game_state *state =
		is_current(f, run, serial) ? NULL : calloc(1, run->game->rules->state_size);
	if (!state)
		return;
	game_copy(run->game->rules, state, run->state);
	f->first = run->frame;
	f->count = 0;
	f->serial = serial;
	f->outcome = look_ahead(f, run, state);
	free(state);
}

struct outcome_text forecast_text(const struct forecast *f)
{
	static const char *const words[] = { [OUTCOME_FAR] = "Still going at",
		                             [OUTCOME_INPUT_ENDS] = "The input ends at",
		                             [OUTCOME_DIES] = "Loses a life at",
		                             [OUTCOME_GAME_ENDS] = "The game ends at" };
	struct outcome_text out;
	size_t frame = f->first + f->count - 1;
	if (f->outcome == OUTCOME_CLEARS)
		snprintf(out.text, sizeof out.text, "Clears the act in %s, at frame %zu",
		         clock_text(f->last.clock).text, frame);
	else
		snprintf(out.text, sizeof out.text, "%s frame %zu: x %d, y %d", words[f->outcome], frame,
		         f->last.x, f->last.y);
	return out;
}

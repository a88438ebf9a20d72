#include "route/route.h"

#include <stdlib.h>

#include "route/beam.h"

enum { NARROWEST = 24, LONGEST_WAIT = 60 * 60 };

/* The act that a run is about: the last in which it presses a button or lets the clock run. */
struct last_act {
	size_t first_frame;
	unsigned level, acts_before;
};

static bool find_last_act(const struct game_rules *rules, struct game_state *g, const struct game_data *d,
                          const struct keys *run, struct last_act *last, struct error *err)
{
	if (!rules->start(g, d, &run->setup, err))
		return false;
	struct last_act now = *last = (struct last_act){ .level = run->setup.level };
	for (size_t frame = 0; frame < run->count && rules->step(g, d, run->frames[frame]) == GAME_GOES_ON;
	     frame++) {
		struct game_progress progress = rules->progress(g);
		if (progress.level != now.level)
			now = (struct last_act){ frame + 1, progress.level, now.acts_before + 1 };
		else if (run->frames[frame] || !progress.clock_stopped)
			*last = now;
	}
	return true;
}

/* The frames of `run` until the goal is reached in its last act, or all of them. */
static size_t play_to_goal(const struct game_rules *rules, struct game_state *g, const struct game_data *d,
                           const struct route_goal *goal, const struct keys *run, struct last_act last,
                           int32_t *time)
{
	*time = ROUTE_NO_TIME;
	for (size_t frame = 0; frame < run->count; frame++) {
		rules->step(g, d, run->frames[frame]);
		struct game_progress now = rules->progress(g);
		if (frame >= last.first_frame && now.level == last.level &&
		    route_status(goal, &now) == ROUTE_ARRIVED) {
			*time = (int32_t)now.clock;
			return frame + 1;
		}
	}
	return run->count;
}

bool route_time(const struct game *game, const struct game_data *data, const struct route_goal *goal,
                const struct keys *run, struct route_progress *result, struct error *err)
{
	struct last_act last;
	struct game_state *g = malloc(game->rules->state_size);
	bool ok = (g || error_from_errno(err)) && find_last_act(game->rules, g, data, run, &last, err) &&
	          game->rules->start(g, data, &run->setup, err);
	if (ok) {
		result->acts_before = last.acts_before;
		play_to_goal(game->rules, g, data, goal, run, last, &result->best);
	}
	free(g);
	return ok;
}

/* Steps the search's start. False if the run is then over, or in another act than `level`. */
static bool stays_in_act(const struct route_search *search, unsigned buttons, unsigned level)
{
	return search->rules->step(search->start, search->data, buttons) == GAME_GOES_ON &&
	       search->rules->progress(search->start).level == level;
}

/* Adds frames until the clock runs: through a title card, which they skip, a pause or a death. */
static bool wait_for_clock(const struct route_search *search, struct keys *run, unsigned level,
                           struct error *err)
{
	for (int waited = 0;; waited++) {
		struct game_progress now = search->rules->progress(search->start);
		if (!now.clock_stopped && !now.paused && !now.dead)
			return true;
		unsigned button = now.paused ? search->guide->pause_button : search->guide->skip_button;
		unsigned buttons = waited / ROUTE_STRIDE % 2 ? 0 : button;
		if (waited == LONGEST_WAIT || !stays_in_act(search, buttons, level))
			return error_set(err, "frame %zu: the run has left the act without meeting the goal",
			                 run->count);
		if (!keys_append(run, buttons, err))
			return false;
	}
}

/* Splits `run` into what is fixed, which stays in it, and the best run yet from there. */
static bool take_apart(struct route_search *search, struct keys *run, struct error *err)
{
	struct game_state *g = search->start;
	struct last_act last;
	if (!find_last_act(search->rules, g, search->data, run, &last, err) ||
	    !search->rules->start(g, search->data, &run->setup, err))
		return false;
	search->progress.acts_before = last.acts_before;
	size_t length = play_to_goal(search->rules, g, search->data, &search->options->goal, run, last,
	                             &search->progress.best);
	if (search->progress.best == ROUTE_NO_TIME)
		return wait_for_clock(search, run, last.level, err);

	size_t fixed = 0;
	search->rules->start(g, search->data, &run->setup, err);
	while (fixed < length && (fixed < last.first_frame || search->rules->progress(g).clock_stopped))
		search->rules->step(g, search->data, run->frames[fixed++]);
	for (size_t frame = fixed; frame < length; frame++)
		if (!keys_append(&search->best, run->frames[frame], err))
			return false;
	run->count = fixed;
	return true;
}

/* Joins the two again, and lets a cleared act play on until the last frame of its results. */
static bool put_together(struct route_search *search, struct keys *run, struct error *err)
{
	struct game_state *g = search->start;
	unsigned level = search->rules->progress(g).level;
	for (size_t frame = 0; frame < search->best.count; frame++) {
		search->rules->step(g, search->data, search->best.frames[frame]);
		if (!keys_append(run, search->best.frames[frame], err))
			return false;
	}
	if (search->progress.best == ROUTE_NO_TIME || search->options->goal.is_place)
		return true;
	for (int waited = 0; waited < LONGEST_WAIT; waited++) {
		if (!stays_in_act(search, 0, level))
			break;
		if (!keys_append(run, 0, err))
			return false;
	}
	return true;
}

static struct route_taste draw_taste(struct random *random)
{
	struct route_taste taste;
	taste.foresight = 4 + (int)random_below(random, 28);
	taste.camera = 12 * (int)random_below(random, 4);
	unsigned greed = random_below(random, 5 * 4);
	taste.ring = 16 << greed % 5;
	taste.lure = 4 * (int)(greed / 5);
	taste.staleness = 8 << random_below(random, 4);
	taste.niche_shift = 3 + (int)random_below(random, 3);
	return taste;
}

/* Narrow passes give a first route at once; each later one is a quarter wider. */
static bool run_passes(struct route_search *search, struct error *err)
{
	const struct game_search *guide = search->guide;
	unsigned level = search->rules->progress(search->start).level;
	size_t judge_memory = guide->judge_size ? guide->judge_size(search->data, level) : 0;
	size_t memory = search->options->max_memory;
	size_t widest = route_widest_beam(memory > judge_memory ? memory - judge_memory : 0,
	                                  search->rules->state_size);
	if (widest < NARROWEST)
		return error_set(err, "%zu MiB is too little memory to search this act", memory >> 20);
	if (guide->judge_new) {
		search->judge = guide->judge_new(search->data, level, &search->options->goal, err);
		if (!search->judge)
			return false;
	}

	struct random random = random_seeded(search->options->seed);
	for (size_t width = NARROWEST; !search->stopped; width += width / 4) {
		struct route_taste taste = draw_taste(&random);
		width = width < widest ? width : widest;
		if (!route_beam_pass(search, width, &taste, random_next(&random), err))
			return false;
	}
	return true;
}

bool route_search(const struct game *game, const struct game_data *data, const struct route_options *options,
                  struct keys *run, struct route_progress *result, struct error *err)
{
	struct route_search search = { .rules = game->rules,
		                       .guide = game->search,
		                       .buttons = console_all_buttons(game->console),
		                       .data = data,
		                       .options = options,
		                       .start = malloc(game->rules->state_size) };
	if (!search.start)
		return error_from_errno(err);
	bool ok =
		take_apart(&search, run, err) && run_passes(&search, err) && put_together(&search, run, err);
	*result = search.progress;
	if (search.judge)
		game->search->judge_free(search.judge);
	keys_free(&search.best);
	free(search.start);
	return ok;
}

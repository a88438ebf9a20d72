#include "advance/route/route.h"

#include <stdlib.h>

#include "advance/route/beam.h"

enum { NARROWEST = 24, LONGEST_WAIT = 60 * 60 };

/* The frames of `run` until the goal is reached, or all of them. The act must be the one that it starts in.
 */
static size_t play_to_goal(struct game_state *g, const struct game_data *d, const struct route_goal *goal,
                           const struct keys *run, int32_t *time)
{
	*time = ROUTE_NO_TIME;
	for (size_t frame = 0; frame < run->count; frame++) {
		game_step(g, d, run->frames[frame]);
		if (g->stage.level == run->setup.level && route_status(goal, g) == ROUTE_ARRIVED) {
			*time = (int32_t)g->stage.clock;
			return frame + 1;
		}
	}
	return run->count;
}

bool route_time(const struct game_data *data, const struct route_goal *goal, const struct keys *run,
                int32_t *time, struct error *err)
{
	struct game_state *g = malloc(sizeof *g);
	bool ok = g ? game_start(g, data, &run->setup, err) : error_from_errno(err);
	if (ok)
		play_to_goal(g, data, goal, run, time);
	free(g);
	return ok;
}

/* Adds frames until the clock runs: through a title card, which they skip, a pause or a death. */
static bool wait_for_clock(struct game_state *g, const struct game_data *d, struct keys *run,
                           struct error *err)
{
	for (int waited = 0; g->stage.clock_stopped || g->paused || g->player[0].flags & ADV_DEAD; waited++) {
		unsigned buttons = waited / ROUTE_STRIDE % 2 ? 0 : g->paused ? BUTTON_START : BUTTON_UP;
		if (waited == LONGEST_WAIT || game_step(g, d, buttons) != GAME_GOES_ON ||
		    g->stage.level != run->setup.level)
			return error_set(err, "frame %zu: the run has left the act without meeting the goal",
			                 run->count);
		if (!keys_append(run, buttons, err))
			return false;
	}
	return true;
}

/* Splits `run` into what is fixed, which stays in it, and the best run yet from there. */
static bool take_apart(struct route_search *search, struct keys *run, struct error *err)
{
	struct game_state *g = search->start;
	if (!game_start(g, search->data, &run->setup, err))
		return false;
	size_t length = play_to_goal(g, search->data, &search->options->goal, run, &search->progress.best);
	if (search->progress.best == ROUTE_NO_TIME)
		return wait_for_clock(g, search->data, run, err);

	size_t fixed = 0;
	game_start(g, search->data, &run->setup, err);
	while (fixed < length && g->stage.clock_stopped)
		game_step(g, search->data, run->frames[fixed++]);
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
	for (size_t frame = 0; frame < search->best.count; frame++) {
		game_step(g, search->data, search->best.frames[frame]);
		if (!keys_append(run, search->best.frames[frame], err))
			return false;
	}
	if (search->progress.best == ROUTE_NO_TIME || search->options->goal.is_place)
		return true;
	for (int waited = 0; waited < LONGEST_WAIT; waited++) {
		if (game_step(g, search->data, 0) != GAME_GOES_ON || g->stage.level != run->setup.level)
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
	const struct adv_collision *size = &adv_level_of(search->start, search->data)->collision;
	size_t field_memory = (size_t)size->width * size->height / 2;
	size_t memory = search->options->max_memory;
	size_t widest = route_widest_beam(memory > field_memory ? memory - field_memory : 0);
	if (widest < NARROWEST)
		return error_set(err, "%zu MiB is too little memory to search this act", memory >> 20);
	if (!route_judge_make(&search->judge, &search->options->goal,
	                      adv_level_of(search->start, search->data), err))
		return false;

	struct random random = random_seeded(search->options->seed);
	for (size_t width = NARROWEST; !search->stopped; width += width / 4) {
		struct route_taste taste = draw_taste(&random);
		width = width < widest ? width : widest;
		if (!route_beam_pass(search, width, &taste, random_next(&random), err))
			return false;
	}
	return true;
}

bool route_search(const struct game_data *data, const struct route_options *options, struct keys *run,
                  struct route_progress *result, struct error *err)
{
	struct route_search search = { .data = data,
		                       .options = options,
		                       .start = malloc(sizeof *search.start) };
	if (!search.start)
		return error_from_errno(err);
	bool ok =
		take_apart(&search, run, err) && run_passes(&search, err) && put_together(&search, run, err);
	*result = search.progress;
	route_judge_free(&search.judge);
	keys_free(&search.best);
	free(search.start);
	return ok;
}

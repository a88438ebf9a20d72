#include "route/route.h"

#include <stdlib.h>

#include "route/beam.h"
#include "route/merge.h"
#include "route/parts.h"
#include "route/rounds.h"

enum { LONGEST_WAIT = 60 * 60 };

bool route_time(const struct game *game, const struct game_data *data, const struct route_options *options,
                const struct keys *run, struct route_progress *result, struct error *err)
{
	struct route_parts parts;
	struct game_state *g = malloc(game->rules->state_size);
	bool ok = (g || error_from_errno(err)) &&
	          route_find_parts(&parts, game->rules, data, &options->aim, run, options->first, g, err);
	if (ok)
		*result = (struct route_progress){ .best = parts.score, .acts_before = parts.acts_before };
	free(g);
	return ok;
}

/* Steps the search's start. False if the run is then over, or in another act than `level`. */
static bool stays_in_act(const struct route_search *search, unsigned buttons, unsigned level)
{
	return search->rules->step(search->start, search->data, buttons) == GAME_GOES_ON &&
	       search->rules->progress(search->start).level == level;
}

static bool blame_leaving(const struct game *game, struct game_progress now, unsigned level, size_t frame,
                          struct error *err)
{
	if (now.ended || now.level >= game->act_count)
		return error_set(err, "frame %zu: the game leaves the acts before the search can begin",
		                 frame);
	return error_set(err, "frame %zu: the game plays act %s in place of %s; start the run there", frame,
	                 game->acts[now.level].name, game->acts[level].name);
}

/* Adds frames until the clock runs: through a title card, which they skip, a pause or a death. */
static bool wait_for_clock(const struct route_search *search, const struct game *game, struct keys *run,
                           unsigned level, struct error *err)
{
	for (int waited = 0;; waited++) {
		struct game_progress now = search->rules->progress(search->start);
		if (!now.clock_stopped && !now.paused && !now.dead)
			return true;
		unsigned button = now.paused ? search->guide->pause_button : search->guide->skip_button;
		unsigned buttons = waited / ROUTE_STRIDE % 2 ? 0 : button;
		if (waited == LONGEST_WAIT)
			return error_set(err, "no act's clock starts within a minute of the input's end; "
			                      "give an input that leads into an act");
		if (!stays_in_act(search, buttons, level))
			return blame_leaving(game, search->rules->progress(search->start), level,
			                     run->count + 1, err);
		if (!keys_append(run, buttons, err))
			return false;
	}
}

static void play_from_frame_0(const struct route_search *search, struct game_state *g, const struct keys *run,
                              size_t count)
{
	struct error none; /* the run has been started before */
	search->rules->start(g, search->data, &run->setup, &none);
	for (size_t frame = 0; frame < count; frame++)
		search->rules->step(g, search->data, run->frames[frame]);
}

/* Splits `run` into what is fixed, which stays in it, and the best run yet from there. */
static bool take_apart(struct route_search *search, const struct game *game, struct keys *run,
                       struct error *err)
{
	const struct route_options *options = search->options;
	struct route_parts parts;
	if (!route_find_parts(&parts, search->rules, search->data, &options->aim, run, options->first,
	                      search->start, err))
		return false;
	search->progress.acts_before = parts.acts_before;
	search->progress.best = parts.score;
	if (options->last && parts.score.clock == ROUTE_NO_TIME)
		return error_set(err, "the run does not meet the goal, so a stretch has nothing to rejoin");
	if (options->first > parts.end)
		return error_set(err, "the stretch begins at frame %zu, but the run %s at frame %zu",
		                 options->first, parts.is_whole ? "arrives" : "ends", parts.end);
	if (options->last && options->last <= parts.before)
		return error_set(
			err, "the stretch ends at frame %zu, before the last act's clock starts at frame %zu",
			options->last, parts.before + 1);

	if (parts.is_whole || options->first) {
		struct keys *rest = parts.score.clock == ROUTE_NO_TIME ? &search->furthest : &search->best;
		if (!route_append_part(rest, run, parts.before, parts.end, err))
			return false;
		run->count = parts.before;
		play_from_frame_0(search, search->start, run, run->count);
	}
	return parts.score.clock != ROUTE_NO_TIME || wait_for_clock(search, game, run, parts.level, err);
}

/* The frames of another run after those that are fixed. False if it does not begin as the search does. */
static bool follows_on(const struct route_search *search, const struct keys *other, struct keys *rest)
{
	size_t fixed = search->fixed->count;
	if (other->count < fixed)
		return false;
	struct error err;
	if (!search->rules->start(search->spare, search->data, &other->setup, &err))
		return false;
	play_from_frame_0(search, search->spare, other, fixed);
	struct dump_row its = { 0 }, ours = { 0 };
	search->rules->dump(search->spare, &its);
	search->rules->dump(search->start, &ours);
	*rest = (struct keys){ .frames = other->count ? other->frames + fixed : NULL,
		               .count = other->count - fixed };
	return other->setup.character == search->fixed->setup.character &&
	       memcmp(&its, &ours, sizeof its) == 0;
}

static bool resume(struct route_search *search, struct error *err)
{
	struct keys rest;
	if (!search->options->saved)
		return true;
	if (!follows_on(search, search->options->saved, &rest))
		return error_set(err,
		                 "the checkpoint is of another search: it does not begin as this run does");
	search->progress.rounds = search->options->saved_rounds;
	search->furthest.count = 0;
	return route_append(&search->furthest, rest.frames, rest.count, err) &&
	       route_offer(search, &rest, err);
}

static bool merge_others(struct route_search *search, struct error *err)
{
	const struct route_options *options = search->options;
	for (size_t i = 0; i < options->other_count && search->progress.best.clock != ROUTE_NO_TIME; i++) {
		struct keys rest;
		if (!follows_on(search, &options->others[i], &rest))
			return error_set(err, "the runs to join do not all begin alike");
		game_copy(search->rules, search->spare, search->start);
		struct route_search unhurried = *search;
		unhurried.progress.best = ROUTE_NO_SCORE;
		if (route_play(&unhurried, search->spare, rest.frames, rest.count, &rest.count).status ==
		            ROUTE_ARRIVED &&
		    !route_merge(search, &rest, err))
			return false;
	}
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
	if (search->progress.best.clock == ROUTE_NO_TIME || !route_aim_is_act_end(&search->options->aim))
		return true;
	for (int waited = 0; waited < LONGEST_WAIT; waited++) {
		if (!stays_in_act(search, 0, level))
			break;
		if (!keys_append(run, 0, err))
			return false;
	}
	return true;
}

static bool make_judge(struct route_search *search, const struct dump_layout *layout, struct error *err)
{
	const struct game_search *guide = search->guide;
	struct game_progress now = search->rules->progress(search->start);
	size_t judge_memory = guide->judge_size ? guide->judge_size(search->data, now.level) : 0;
	size_t memory = search->options->max_memory;
	search->memory = memory > judge_memory ? memory - judge_memory : 0;
	if (route_widest_beam(search->memory, search->rules->state_size) < ROUTE_NARROWEST)
		return error_set(err, "%zu MiB is too little memory to search this act", memory >> 20);
	if (!guide->judge_new)
		return true;
	struct route_goal heading = route_heading(&search->options->aim, layout, &now);
	search->judge = guide->judge_new(search->data, now.level, &heading, err);
	return search->judge;
}

/* The model may play other acts before and after this one. */
static bool track_model(struct route_track *track, struct route_search *search, struct error *err)
{
	const struct game_rules *rules = search->rules;
	const struct keys *model = search->options->model;
	unsigned level = rules->progress(search->start).level;
	struct game_state *start = malloc(rules->state_size);
	bool ok = (start || error_from_errno(err)) && rules->start(start, search->data, &model->setup, err);
	size_t first = 0;
	while (ok && first < model->count &&
	       (rules->progress(start).level != level || rules->progress(start).clock_stopped))
		rules->step(start, search->data, model->frames[first++]);
	ok = ok && (first < model->count || error_set(err, "the run to follow does not play this act"));
	if (ok) {
		struct keys part = { .frames = model->frames + first };
		game_copy(rules, search->spare, start);
		while (first + part.count < model->count && !rules->progress(search->spare).cleared)
			rules->step(search->spare, search->data, part.frames[part.count++]);
		ok = route_track_make(track, search, start, &part, err);
	}
	free(start);
	return ok;
}

static bool work(struct route_search *search, struct error *err)
{
	const struct route_options *options = search->options;
	struct route_track model = { 0 };
	size_t stretch_end = options->last ? options->last - search->fixed->count : 0;
	if (stretch_end >= search->best.count)
		stretch_end = 0;
	bool ok = (!options->model || track_model(&model, search, err)) && merge_others(search, err) &&
	          route_run_rounds(search, options->model ? &model : NULL, stretch_end, err);
	route_track_free(&model);
	return ok;
}

bool route_search(const struct game *game, const struct game_data *data, const struct route_options *options,
                  struct keys *run, struct route_progress *result, struct error *err)
{
	struct route_search search = { .rules = game->rules,
		                       .guide = game->search,
		                       .buttons = console_all_buttons(game->console),
		                       .data = data,
		                       .options = options,
		                       .fixed = run,
		                       .start = malloc(game->rules->state_size),
		                       .spare = malloc(game->rules->state_size) };
	bool ok = ((search.start && search.spare) || error_from_errno(err)) &&
	          take_apart(&search, game, run, err) && make_judge(&search, &game->dump, err) &&
	          resume(&search, err) && work(&search, err) && put_together(&search, run, err);
	*result = search.progress;
	if (search.judge)
		game->search->judge_free(search.judge);
	keys_free(&search.best);
	keys_free(&search.furthest);
	free(search.start);
	free(search.spare);
	return ok;
}

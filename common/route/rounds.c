#include "route/rounds.h"

#include "route/beam.h"
#include "route/explore.h"

/* The ways to shorten a run: by the game's guess at the way, or along the run's own track. */
enum tactic { FRESH, FOLLOW, TACTICS };
enum { MOST_FAILURES = 3 };
enum { LEAST_EXPLORING = 400000 }; /* steps a round */

struct rounds {
	struct route_search *search;
	const struct route_track *model;
	bool has_tried_model;
	size_t stretch_end;
	unsigned vain_shadows; /* passes over the stretch that did not rejoin, before any that did */
	bool has_shadowed;
	struct route_explorer *explorer;
	struct route_track track; /* of the best run, or for a stretch of the run as it was given */
	struct route_score tracked;
	unsigned failures[TACTICS],
		rest[TACTICS]; /* in a row, and the turns that it still sits out for them */
	unsigned finishes;     /* that have been tried */
	struct random random;
};

static bool has_run(const struct route_search *search)
{
	return search->progress.best.clock != ROUTE_NO_TIME;
}

enum { MOST_SPARE = 8 };

/* Each step is a sixth wider. The explorer has half of the memory while it lasts. */
static size_t width_after(const struct rounds *r, uint32_t steps)
{
	const struct route_search *search = r->search;
	size_t widest = route_widest_beam(search->memory / (r->explorer ? 2 : 1), search->rules->state_size);
	size_t width = ROUTE_NARROWEST;
	/* A goal so near that no beam fills up gains nothing from a wider one, which takes time to set up. */
	for (; steps > 0 && width < widest && width / MOST_SPARE <= search->fullest; steps--)
		width += width / 6;
	return width < widest ? width : widest;
}

static struct route_pass draw_pass(struct rounds *r)
{
	struct route_pass pass = { .width = width_after(r, r->search->progress.rounds),
		                   .lead = &r->search->best };
	pass.weights = route_draw_weights(&r->random);
	pass.seed = random_next(&r->random);
	pass.spreads = random_below(&r->random, 2);
	return pass;
}

static bool pass_from_start(struct rounds *r, struct error *err)
{
	struct route_pass pass = draw_pass(r);
	pass.track = r->model;
	pass.follows = r->has_tried_model = r->model;
	return route_beam_pass(r->search, &pass, err);
}

/* Sets out up to `most_back` frames before the end of the run that got furthest. */
static bool pass_from_furthest(struct rounds *r, size_t width, uint32_t most_back, struct error *err)
{
	struct keys lead = r->search->furthest;
	r->search->furthest = (struct keys){ 0 };
	struct route_pass pass = draw_pass(r);
	size_t back = most_back - random_below(&r->random, most_back * 3 / 4);
	pass.width = width;
	pass.lead = &lead;
	pass.lead_count = lead.count > back ? (lead.count - back) / ROUTE_STRIDE * ROUTE_STRIDE : 0;
	bool ok = route_beam_pass(r->search, &pass, err);
	keys_free(&lead);
	return ok;
}

/* A fight that was lost or a finish that led nowhere is tried again, wider and from further back. After a few
 * tries the explorer looks for another way there. */
static bool finish(struct rounds *r, struct error *err)
{
	enum { TRIES_IN_A_ROW = 5, BACK_A_TRY = 200 /* frames */ };
	uint32_t in_a_row = r->finishes % TRIES_IN_A_ROW + 1;
	bool ok = pass_from_furthest(r, width_after(r, 1 + r->finishes++), in_a_row * BACK_A_TRY, err);
	r->search->is_near_end &= in_a_row < TRIES_IN_A_ROW;
	return ok;
}

static bool renew_explorer(struct rounds *r, struct error *err)
{
	if (r->explorer && !route_explorer_is_full(r->explorer))
		return true;
	route_explorer_free(r->explorer);
	r->explorer = route_explorer_new(r->search, r->search->memory / 2, random_next(&r->random), err);
	return r->explorer;
}

/* Most acts give way to a beam at once. Where one does not, the explorer goes on from all that the beams have
 * reached, and gets most of the time. */
static bool find(struct rounds *r, struct error *err)
{
	struct route_search *search = r->search;
	uint64_t before = search->progress.steps;
	if (search->is_near_end)
		return finish(r, err);
	if (!renew_explorer(r, err))
		return false;
	route_explorer_learn(r->explorer, &search->furthest);
	if (search->progress.rounds % 3 == 0) {
		if (!pass_from_start(r, err))
			return false;
		if (has_run(search) || (search->is_near_end && !r->finishes))
			return true;
		route_explorer_learn(r->explorer, &search->furthest);
	}
	uint64_t steps = LEAST_EXPLORING + 2 * (search->progress.steps - before) + before / 8;
	if (!route_explore(r->explorer, steps, err))
		return false;
	return has_run(search) || search->stopped || pass_from_furthest(r, ROUTE_NARROWEST, 0, err);
}

/* They take turns, but one that has failed sits out some. */
static enum tactic next_tactic(struct rounds *r)
{
	for (uint32_t turn = r->search->progress.rounds;; turn++) {
		if (r->rest[turn % TACTICS] == 0)
			return (enum tactic)(turn % TACTICS);
		r->rest[turn % TACTICS]--;
	}
}

static bool update_track(struct rounds *r, struct error *err)
{
	struct route_search *search = r->search;
	if (r->track.point &&
	    (r->stretch_end || !route_beats(&search->options->aim, search->progress.best, r->tracked)))
		return true;
	route_track_free(&r->track);
	r->tracked = search->progress.best;
	return route_track_make(&r->track, search, search->start, &search->best, err);
}

/* A pass from the run's start, or with `is_tail` from any frame of it. */
static bool pass_along(struct rounds *r, enum tactic tactic, bool is_tail, struct error *err)
{
	struct route_search *search = r->search;
	if (!update_track(r, err))
		return false;
	struct route_pass pass = draw_pass(r);
	pass.track = &r->track;
	pass.lead = &r->track.run;
	pass.keeps = true;
	pass.follows = tactic == FOLLOW;
	pass.rejoins = r->stretch_end || !search->options->aim.prize_sign;
	pass.rejoin_from = r->stretch_end;
	size_t length = r->stretch_end ? r->stretch_end : pass.lead->count;
	if (is_tail)
		pass.lead_count = length / 4 + random_below(&r->random, (uint32_t)(length * 2 / 3));
	if (search->options->by_hand)
		pass.lead_count -= pass.lead_count % ROUTE_STRIDE;

	/* The old pace may be out of reach from where a stretch ends, as just after a spin dash. Then the
	 * beam has to race on. */
	enum { SHADOWS = 4 };
	pass.shadows = r->stretch_end && (r->has_shadowed || r->vain_shadows++ < SHADOWS);
	struct route_score before = search->progress.best;
	bool ok = route_beam_pass(search, &pass, err);
	r->has_shadowed |= pass.shadows && route_beats(&search->options->aim, search->progress.best, before);
	return ok;
}

static bool shorten(struct rounds *r, struct error *err)
{
	struct route_search *search = r->search;
	route_explorer_free(r->explorer);
	r->explorer = NULL;
	enum tactic tactic = next_tactic(r);
	struct route_score before = search->progress.best;
	bool by_model = r->model && !r->has_tried_model && !r->stretch_end;
	if (!(by_model ? pass_from_start(r, err) : pass_along(r, tactic, false, err)))
		return false;
	if (route_beats(&search->options->aim, search->progress.best, before))
		r->failures[tactic] = 0;
	else if (r->failures[tactic] < MOST_FAILURES)
		r->failures[tactic]++;
	r->rest[tactic] = r->failures[tactic] / 2;
	return pass_along(r, (enum tactic)random_below(&r->random, TACTICS), true, err);
}

static bool save(const struct route_search *search, struct error *err)
{
	const struct route_options *options = search->options;
	const struct keys *rest = has_run(search) ? &search->best : &search->furthest;
	size_t fixed = search->fixed->count;
	bool ok = !options->save || (route_append(search->fixed, rest->frames, rest->count, err) &&
	                             options->save(options->context, search->fixed, search->progress, err));
	search->fixed->count = fixed;
	return ok;
}

bool route_run_rounds(struct route_search *search, const struct route_track *model, size_t stretch_end,
                      struct error *err)
{
	struct rounds r = { .search = search, .model = model, .stretch_end = stretch_end };
	bool ok = save(search, err);
	while (ok && route_goes_on(search)) {
		r.random = random_seeded((uint64_t)search->progress.rounds << 32 | search->options->seed);
		ok = has_run(search) ? shorten(&r, err) : find(&r, err);
		search->progress.rounds += !search->stopped;
		ok = ok && save(search, err);
	}
	route_explorer_free(r.explorer);
	route_track_free(&r.track);
	return ok;
}

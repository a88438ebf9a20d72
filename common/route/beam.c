#include "route/beam.h"

#include <stdlib.h>
#include <string.h>

#include "base/jobs.h"
#include "route/select.h"
#include "route/trail.h"

enum { STATES_A_DASH = 12, SHADOWING = 2 * ROUTE_NARROWEST /* states */ };
/* Layers without a gain, after which a pass is given up. A boss may keep a player waiting. */
enum { LONGEST_STALL = 8 * 60 / ROUTE_STRIDE, LONGEST_WAIT = 30 * 60 / ROUTE_STRIDE };
enum { TRAIL_A_STATE = 4800 }; /* entries set aside for each place in the beam: 320 s of unshared input */

struct node {
	struct game_state *state;
	uint32_t trail;
	struct route_bearing bearing;
	bool fighting;
};

/* A spin dash being tried, or one that waits for the beam to reach the frame where it ends. */
struct dash {
	struct node node;
	size_t from, length; /* the node that it starts from, and its strides */
	uint32_t due;        /* layer; 0 if the slot is free */
	uint64_t steps;
	struct route_verdict verdict;
	struct route_stride strides[ROUTE_LONGEST_DASH];
};

struct beam {
	struct route_search *search;
	const struct route_pass *pass;
	uint32_t layer;
	bool is_over, is_near_end;
	size_t gain; /* in frames, once the stretch is behind: the beam then shadows the track's run by so
	                many */
	unsigned refusals; /* of arrivals that led nowhere */
	size_t width, count, dash_slots;
	uint8_t *states;          /* those of `node` and `next`, then of `dash`, then one for each thread */
	struct node *node, *next; /* while a kept run lasts, node 0 is on it */
	struct dash *dash;
	struct dash **trying;
	struct route_choice *choice;
	struct route_selector selector;
	struct route_trail trail;
	uint32_t furthest; /* the entry of the trail that had the lowest cost */
	struct keys run;   /* one that is being offered */
};

static size_t dash_slots_for(size_t width)
{
	return width / 2 + 8;
}

size_t route_widest_beam(size_t memory, size_t state_size)
{
	size_t a_dash = state_size + sizeof(struct dash);
	size_t a_state = 2 * state_size + a_dash / 2 + TRAIL_A_STATE * sizeof(struct route_step) +
	                 (size_t)4 * ROUTE_MOVES * sizeof(struct route_choice);
	return memory / a_state;
}

static void beam_free(struct beam *b)
{
	free(b->states);
	free(b->node);
	free(b->next);
	free(b->dash);
	free(b->trying);
	free(b->choice);
	route_trail_free(&b->trail);
	keys_free(&b->run);
	route_selector_free(&b->selector);
}

static struct game_state *state_at(const struct beam *b, size_t index)
{
	return route_state_at(b->search, b->states, index);
}

static struct game_state *scratch_of(const struct beam *b, unsigned worker)
{
	return state_at(b, 2 * b->width + b->dash_slots + worker);
}

static bool beam_allocate(struct beam *b)
{
	size_t most_choices = b->width * ROUTE_MOVES + b->dash_slots;
	b->states = malloc((2 * b->width + b->dash_slots + b->search->options->threads) *
	                   b->search->rules->state_size);
	b->node = calloc(b->width, sizeof *b->node);
	b->next = calloc(b->width, sizeof *b->next);
	b->dash = calloc(b->dash_slots, sizeof *b->dash);
	b->trying = calloc(b->dash_slots, sizeof(struct dash *));
	b->choice = calloc(most_choices, sizeof *b->choice);
	if (!b->states || !b->node || !b->next || !b->dash || !b->trying || !b->choice ||
	    !route_trail_make(&b->trail, b->width * TRAIL_A_STATE + b->search->guide->time_limit) ||
	    !route_selector_make(&b->selector, most_choices))
		return false;

	for (size_t i = 0; i < b->width; i++) {
		b->node[i].state = state_at(b, 2 * i);
		b->next[i].state = state_at(b, 2 * i + 1);
	}
	for (size_t i = 0; i < b->dash_slots; i++)
		b->dash[i].node.state = state_at(b, 2 * b->width + i);
	return true;
}

/* The same numbers for the same job, whichever thread does it. */
static struct random random_for(const struct beam *b, size_t job)
{
	return random_seeded(random_mix(b->pass->seed + b->layer) + job);
}

static size_t frame_of(const struct beam *b)
{
	return b->pass->lead_count + (size_t)b->layer * ROUTE_STRIDE;
}

static bool holds_kept_run(const struct beam *b)
{
	return b->pass->keeps && !b->gain && frame_of(b) + ROUTE_STRIDE < b->pass->track->run.count;
}

static int onward_from(const struct beam *b, const struct node *node)
{
	if (b->pass->follows && !node->fighting)
		return route_track_onward(b->pass->track, &node->bearing);
	return route_onward(b->search, node->state);
}

/* Also moves the bearing on. */
static struct route_verdict assess(const struct beam *b, const struct game_state *g,
                                   const struct game_progress *now, struct route_bearing *bearing)
{
	const struct route_pass *pass = b->pass;
	struct route_verdict verdict = route_assess(b->search, &pass->weights, g);
	if (b->gain && !verdict.fighting) {
		size_t frame = frame_of(b) + ROUTE_STRIDE + b->gain;
		verdict.cost = route_track_shadow(pass->track, bearing, now, frame);
	} else if (pass->track) {
		int32_t way = route_track_follow(pass->track, bearing, now, &verdict,
		                                 pass->weights.taste.foresight);
		if (pass->follows && !verdict.fighting)
			verdict.cost += way - verdict.way;
	}
	return verdict;
}

/* The last move from each state is what the track's run pressed there. */
static void borrow_move(const struct beam *b, size_t index, struct route_choice *choice)
{
	const struct route_pass *pass = b->pass;
	choice->is_kept = index == 0 && holds_kept_run(b);
	if (!choice->is_kept &&
	    (!(b->gain || (pass->follows && pass->rejoins)) || b->search->options->by_hand))
		return;
	size_t frame = choice->is_kept || b->gain ? frame_of(b) + b->gain
	                                          : route_track_frame(pass->track, &choice->bearing);
	if (frame + ROUTE_STRIDE <= pass->track->run.count)
		memcpy(&choice->stride, &pass->track->run.frames[frame], sizeof choice->stride);
}

/* Whether an earlier move from the same state was the same, which is then not played twice. */
static bool repeats(const struct route_choice *first, const struct route_choice *choice)
{
	for (; first < choice; first++)
		if (memcmp(&first->stride, &choice->stride, sizeof first->stride) == 0)
			return true;
	return false;
}

static void try_moves(void *context, size_t index, unsigned worker)
{
	struct beam *b = context;
	const struct route_search *search = b->search;
	const struct node *from = &b->node[index];
	struct game_state *g = scratch_of(b, worker);
	struct random random = random_for(b, index);
	struct route_choice *first = &b->choice[index * ROUTE_MOVES];
	int onward = onward_from(b, from);
	for (unsigned move = 0; move < ROUTE_MOVES; move++) {
		struct route_choice *choice = first + move;
		*choice = (struct route_choice){ .from = (uint32_t)index,
			                         .bearing = from->bearing,
			                         .status = ROUTE_LOST };
		choice->stride = route_move(search, from->state, onward, move, &random);
		if (move == ROUTE_MOVES - 1)
			borrow_move(b, index, choice);
		if (!choice->is_kept && repeats(first, choice))
			continue;
		size_t played;
		game_copy(search->rules, g, from->state);
		struct route_standing end =
			route_play(search, g, choice->stride.buttons, ROUTE_STRIDE, &played);
		choice->status = (uint8_t)end.status;
		choice->frames = (uint8_t)played;
		choice->score = end.score;
		choice->verdict = assess(b, g, &end.now, &choice->bearing);
	}
}

/* A game plays its dash without a look at the conditions or the track, so those take a second run. */
static void check_dash(const struct beam *b, struct dash *dash)
{
	struct game_state *g = dash->node.state;
	game_copy(b->search->rules, g, b->node[dash->from].state);
	for (size_t i = 0; i < dash->length; i++) {
		size_t played;
		struct route_standing end =
			route_play(b->search, g, dash->strides[i].buttons, ROUTE_STRIDE, &played);
		dash->steps += played;
		if (end.status != ROUTE_UNDER_WAY)
			dash->length = 0;
		dash->verdict = assess(b, g, &end.now, &dash->node.bearing);
	}
}

static void try_dash(void *context, size_t index, unsigned worker)
{
	(void)worker;
	struct beam *b = context;
	const struct route_search *search = b->search;
	struct dash *dash = b->trying[index];
	struct game_state *g = dash->node.state;
	struct random random = random_for(b, b->width + index);
	const struct node *from = &b->node[dash->from];
	int way = onward_from(b, from) * (random_below(&random, 8) ? 1 : -1);

	game_copy(search->rules, g, from->state);
	dash->node.trail = from->trail;
	dash->node.bearing = from->bearing;
	dash->steps = 0;
	dash->length = search->guide->dash(g, search->data, way, search->options->by_hand, &random,
	                                   dash->strides, &dash->steps);
	struct route_standing end = route_stand(&search->options->aim, search->rules, g);
	if (end.status != ROUTE_UNDER_WAY)
		dash->length = 0;
	else if (b->pass->follows || search->options->aim.keep.count)
		check_dash(b, dash);
	else
		dash->verdict = assess(b, g, &end.now, &dash->node.bearing);
	dash->due = dash->length ? b->layer + (uint32_t)dash->length : 0;
}

/* Starts dashes from some of the states that can, the more promising ones more often. */
static void start_dashes(struct beam *b)
{
	struct random random = random_for(b, 2 * b->width);
	size_t wanted = b->width / STATES_A_DASH + 1;
	size_t count = 0;
	size_t slot = 0;
	for (size_t draws = 0; draws < 8 * wanted && count < wanted; draws++) {
		size_t from = random_below(&random, 1 + random_below(&random, (uint32_t)b->count));
		while (slot < b->dash_slots && b->dash[slot].due)
			slot++;
		if (slot == b->dash_slots || !b->search->guide->can_dash(b->node[from].state))
			continue;
		b->dash[slot].from = from;
		b->trying[count++] = &b->dash[slot++];
	}
	jobs_run(count, b->search->options->threads, try_dash, b);
	for (size_t i = 0; i < count; i++)
		b->search->progress.steps += b->trying[i]->steps;
}

static size_t gather_choices(struct beam *b)
{
	size_t count = b->count * ROUTE_MOVES;
	jobs_run(b->count, b->search->options->threads, try_moves, b);
	for (size_t i = 0; i < count; i++)
		b->search->progress.steps += b->choice[i].frames;
	if (b->search->guide->dash && !b->gain)
		start_dashes(b);
	for (size_t i = 0; i < b->dash_slots; i++) {
		if (b->dash[i].due != b->layer + 1)
			continue;
		b->dash[i].due = 0;
		b->choice[count++] = (struct route_choice){ .from = (uint32_t)i,
			                                    .is_dash = true,
			                                    .bearing = b->dash[i].node.bearing,
			                                    .verdict = b->dash[i].verdict };
	}
	return count;
}

/* States are too large to keep for every choice, so those that are chosen are played again. */
static void make_state(void *context, size_t index, unsigned worker)
{
	(void)worker;
	struct beam *b = context;
	struct route_choice *choice = &b->choice[index];
	game_copy(b->search->rules, b->next[index].state,
	          choice->is_dash ? b->dash[choice->from].node.state : b->node[choice->from].state);
	for (int i = 0; i < ROUTE_STRIDE && !choice->is_dash; i++)
		b->search->rules->step(b->next[index].state, b->search->data, choice->stride.buttons[i]);
}

static void advance(struct beam *b, size_t chosen)
{
	for (size_t i = 0; i < chosen; i++) {
		const struct route_choice *choice = &b->choice[i];
		b->next[i].bearing = choice->bearing;
		b->next[i].fighting = choice->verdict.fighting;
		if (choice->is_dash) {
			const struct dash *dash = &b->dash[choice->from];
			b->next[i].trail =
				route_trail_extend(&b->trail, dash->node.trail, dash->strides, dash->length);
		} else {
			b->next[i].trail = route_trail_extend(&b->trail, b->node[choice->from].trail,
			                                      &choice->stride, 1);
		}
	}
	if (chosen && b->selector.last_gain == b->layer) {
		b->furthest = b->next[0].trail;
		b->is_near_end = b->next[0].fighting;
	}
	if (chosen && b->choice[0].verdict.waiting && b->selector.last_gain < b->layer)
		b->selector.last_gain++;
	jobs_run(chosen, b->search->options->threads, make_state, b);
	b->search->progress.steps += chosen * ROUTE_STRIDE;
	struct node *old = b->node;
	b->node = b->next;
	b->next = old;
	b->count = chosen;
	b->layer++;
}

static bool read_run(const struct beam *b, uint32_t trail, struct keys *run, struct error *err)
{
	run->count = 0;
	return route_append_part(run, b->pass->lead, 0, b->pass->lead_count, err) &&
	       route_trail_read(&b->trail, trail, run, err);
}

/* Offers the search a run to `trail` that ends with so many more frames. */
static bool offer(struct beam *b, uint32_t trail, const uint32_t *frames, size_t count, struct error *err)
{
	return read_run(b, trail, &b->run, err) && route_append(&b->run, frames, count, err) &&
	       route_offer(b->search, &b->run, err);
}

static bool offer_arrivals(struct beam *b, size_t count, struct error *err)
{
	enum { MOST_OFFERS = 3, MOST_REFUSALS = 24 };
	const struct route_aim *aim = &b->search->options->aim;
	for (int offers = 0; offers < MOST_OFFERS; offers++) {
		struct route_choice *best = NULL;
		for (struct route_choice *choice = b->choice; choice < b->choice + count; choice++)
			if (choice->status == ROUTE_ARRIVED &&
			    route_beats(aim, choice->score, best ? best->score : b->search->progress.best))
				best = choice;
		if (!best)
			break;
		best->status = ROUTE_LOST;
		if (!offer(b, b->node[best->from].trail, best->stride.buttons, best->frames, err))
			return false;
		b->refusals += route_beats(aim, best->score, b->search->progress.best);
	}
	b->is_over |= b->refusals >= MOST_REFUSALS;
	return true;
}

/* Tries the rest of the track's input from the first few states that would gain by it. */
static bool rejoin(struct beam *b, struct error *err)
{
	enum { TRIES = 2, TRIES_AFTER_STRETCH = 12, LOOKS_A_TRY = 8 };
	struct route_search *search = b->search;
	const struct route_pass *pass = b->pass;
	const struct keys *run = &pass->track->run;
	size_t tries = pass->rejoin_from ? TRIES_AFTER_STRETCH : TRIES, looks = tries * LOOKS_A_TRY;
	for (const struct node *n = b->node; n < b->node + b->count && looks-- && tries; n++) {
		size_t frame = route_track_match(pass->track, search, n->state);
		if (!frame || frame < pass->rejoin_from ||
		    frame_of(b) + run->count - frame >= search->best.count)
			continue;
		tries--;
		if (!route_track_rejoins(pass->track, search, n->state, frame))
			continue;
		b->is_over = pass->rejoin_from;
		return offer(b, n->trail, run->frames + frame, run->count - frame, err);
	}
	return true;
}

static bool may_go_on(struct beam *b)
{
	uint32_t patience = b->node[0].fighting ? LONGEST_WAIT : LONGEST_STALL + (uint32_t)b->width;
	return route_goes_on(b->search) && !b->is_over && b->count > 0 &&
	       (b->layer - b->selector.last_gain < patience || holds_kept_run(b)) &&
	       b->trail.count + b->width * ROUTE_LONGEST_DASH <= b->trail.room;
}

/* Plays the lead, to have the first state's bearing. */
static void set_out(struct beam *b)
{
	struct route_search *search = b->search;
	struct node *first = b->node;
	game_copy(search->rules, first->state, search->start);
	struct game_progress now = search->rules->progress(first->state);
	first->bearing = (struct route_bearing){ .x = (int16_t)now.x, .y = (int16_t)now.y };
	for (size_t frame = 0; frame < b->pass->lead_count; frame++) {
		search->rules->step(first->state, search->data, b->pass->lead->frames[frame]);
		now = search->rules->progress(first->state);
		first->fighting = assess(b, first->state, &now, &first->bearing).fighting;
	}
	if (b->pass->keeps) {
		first->bearing.post = b->pass->track->point[b->pass->lead_count].post;
		first->bearing.mark = b->pass->track->point[b->pass->lead_count].mark;
	}
	search->progress.steps += b->pass->lead_count;
}

/* Once a leader is past the stretch, the beam stops racing. It keeps the gain and gets back in step. */
static void watch_stretch(struct beam *b)
{
	const struct route_pass *pass = b->pass;
	const struct keys *run = &pass->track->run;
	enum { LEFT_BEHIND = 600 }; /* pixels */
	if (b->gain) {
		b->is_over |= b->count && b->choice[0].verdict.cost > LEFT_BEHIND;
		if (frame_of(b) + b->gain < run->count)
			b->selector.last_gain = b->layer;
		return;
	}
	size_t frame = 0;
	for (size_t i = 0; i < b->count && i < 2; i++) {
		size_t its = route_track_frame(pass->track, &b->node[i].bearing);
		frame = its > frame ? its : frame;
	}
	if (frame < pass->rejoin_from)
		return;
	b->is_over |= frame <= frame_of(b) || frame_of(b) + run->count - frame >= b->search->best.count;
	b->gain = frame - frame_of(b);
	b->selector.staleness = 0;
	b->selector.spreads = false;
	for (size_t i = 0; i < b->dash_slots; i++)
		b->dash[i].due = 0;
}

bool route_beam_pass(struct route_search *search, const struct route_pass *pass, struct error *err)
{
	struct beam b = { .search = search,
		          .pass = pass,
		          .width = pass->width,
		          .dash_slots = dash_slots_for(pass->width),
		          .count = 1 };
	bool ok = beam_allocate(&b) || error_from_errno(err);
	if (ok)
		set_out(&b);
	b.selector.staleness = pass->weights.taste.staleness;
	b.selector.spreads = pass->spreads;
	while (ok && may_go_on(&b)) {
		size_t count = gather_choices(&b);
		ok = offer_arrivals(&b, count, err);
		advance(&b, route_select(&b.selector, b.choice, count,
		                         b.gain && b.width > SHADOWING ? SHADOWING : b.width, b.layer));
		search->fullest = b.count > search->fullest ? b.count : search->fullest;
		ok = ok && (!pass->rejoins || rejoin(&b, err));
		if (pass->shadows)
			watch_stretch(&b);
	}
	if (ok && search->progress.best.clock == ROUTE_NO_TIME)
		ok = read_run(&b, b.furthest, &search->furthest, err);
	search->is_near_end = b.is_near_end || b.refusals;
	beam_free(&b);
	return ok;
}

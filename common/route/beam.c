#include "route/beam.h"

#include <stdlib.h>
#include <string.h>

#include "base/jobs.h"
#include "route/hash.h"
#include "route/select.h"

enum { LONGEST_STALL = 30 * 60 / ROUTE_STRIDE, STATES_A_DASH = 12, ROOT = 0 };
enum { TRAIL_A_STATE = 1200 }; /* entries set aside for each place in the beam: 80 s of unshared input */

/* The inputs of all states form a tree. */
struct trail {
	uint32_t parent;
	struct route_stride stride;
};

struct node {
	struct game_state *state;
	uint32_t trail;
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
	const struct route_taste *taste;
	uint64_t seed;
	uint32_t layer;
	size_t width, count, dash_slots;
	uint8_t *states;          /* those of `node` and `next`, then of `dash`, then one for each thread */
	struct node *node, *next; /* while the best run lasts, node 0 is on it */
	struct dash *dash;
	struct dash **trying;
	struct route_choice *choice;
	struct route_selector selector;
	struct trail *trail;
	size_t trail_count, trail_room;
};

static size_t dash_slots_for(size_t width)
{
	return width / 2 + 8;
}

size_t route_widest_beam(size_t memory, size_t state_size)
{
	size_t a_dash = state_size + sizeof(struct dash);
	size_t a_state = 2 * state_size + a_dash / 2 + TRAIL_A_STATE * sizeof(struct trail) +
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
	free(b->trail);
	route_selector_free(&b->selector);
}

static struct game_state *state_at(const struct beam *b, size_t index)
{
	return (struct game_state *)(b->states + index * b->search->rules->state_size);
}

static struct game_state *scratch_of(const struct beam *b, unsigned worker)
{
	return state_at(b, 2 * b->width + b->dash_slots + worker);
}

static bool beam_allocate(struct beam *b)
{
	size_t most_choices = b->width * ROUTE_MOVES + b->dash_slots;
	b->trail_room = b->width * TRAIL_A_STATE + b->search->guide->time_limit;
	b->states = malloc((2 * b->width + b->dash_slots + b->search->options->threads) *
	                   b->search->rules->state_size);
	b->node = calloc(b->width, sizeof *b->node);
	b->next = calloc(b->width, sizeof *b->next);
	b->dash = calloc(b->dash_slots, sizeof *b->dash);
	b->trying = calloc(b->dash_slots, sizeof(struct dash *));
	b->choice = calloc(most_choices, sizeof *b->choice);
	b->trail = malloc(b->trail_room * sizeof *b->trail);
	if (!b->states || !b->node || !b->next || !b->dash || !b->trying || !b->choice || !b->trail ||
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
	return random_seeded(random_mix(b->seed + b->layer) + job);
}

static bool follows_best(const struct beam *b)
{
	return (size_t)(b->layer + 1) * ROUTE_STRIDE < b->search->best.count;
}

static int onward_from(const struct route_search *search, const struct game_state *g)
{
	return search->guide->onward ? search->guide->onward(search->judge, g) : 1;
}

static struct route_verdict assess(const struct route_search *search, const struct route_taste *taste,
                                   const struct game_state *g)
{
	if (search->guide->assess)
		return search->guide->assess(search->judge, taste, g);
	struct game_progress now = search->rules->progress(g);
	uint32_t place = ROUTE_HASH(now.x, now.y);
	return (struct route_verdict){
		.cost = -now.x, .place = place, .niche = place, .exact = ROUTE_HASH(now.x, now.y, now.clock)
	};
}

static struct route_stride choose_move(const struct route_search *search, const struct game_state *g,
                                       int onward, unsigned number, struct random *random)
{
	if (search->guide->move)
		return search->guide->move(g, onward, number, search->options->by_hand, random);
	struct route_stride stride;
	uint16_t buttons = (uint16_t)(random_next(random) & search->buttons);
	for (unsigned i = 0; i < ROUTE_STRIDE; i++)
		stride.buttons[i] = buttons;
	return stride;
}

static void play(const struct route_search *search, struct game_state *g, struct route_choice *choice)
{
	struct game_progress now = { 0 };
	choice->status = ROUTE_UNDER_WAY;
	for (choice->frames = 0; choice->frames < ROUTE_STRIDE && choice->status == ROUTE_UNDER_WAY;) {
		search->rules->step(g, search->data, choice->stride.buttons[choice->frames++]);
		now = search->rules->progress(g);
		choice->status = route_status(&search->options->goal, &now);
	}
	choice->clock = (int32_t)now.clock;
	if (choice->status == ROUTE_UNDER_WAY &&
	    (now.clock_stopped || choice->clock >= search->progress.best))
		choice->status = ROUTE_LOST;
}

static void try_moves(void *context, size_t index, unsigned worker)
{
	struct beam *b = context;
	const struct route_search *search = b->search;
	const struct game_state *from = b->node[index].state;
	struct game_state *g = scratch_of(b, worker);
	struct random random = random_for(b, index);
	int onward = onward_from(search, from);
	for (unsigned move = 0; move < ROUTE_MOVES; move++) {
		struct route_choice *choice = &b->choice[index * ROUTE_MOVES + move];
		*choice = (struct route_choice){ .from = (uint32_t)index };
		choice->is_kept = index == 0 && move == ROUTE_MOVES - 1 && follows_best(b);
		choice->stride = choose_move(search, from, onward, move, &random);
		if (choice->is_kept)
			memcpy(&choice->stride, &search->best.frames[(size_t)b->layer * ROUTE_STRIDE],
			       sizeof choice->stride);
		game_copy(search->rules, g, from);
		play(search, g, choice);
		choice->verdict = assess(search, b->taste, g);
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
	int way = onward_from(search, from->state) * (random_below(&random, 8) ? 1 : -1);

	game_copy(search->rules, g, from->state);
	dash->node.trail = from->trail;
	dash->steps = 0;
	dash->length = search->guide->dash(g, search->data, way, search->options->by_hand, &random,
	                                   dash->strides, &dash->steps);
	struct game_progress now = search->rules->progress(g);
	if (route_status(&search->options->goal, &now) != ROUTE_UNDER_WAY)
		dash->length = 0;
	dash->due = dash->length ? b->layer + (uint32_t)dash->length : 0;
	dash->verdict = assess(search, b->taste, g);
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
	b->search->progress.steps += count * ROUTE_STRIDE;
	if (b->search->guide->dash)
		start_dashes(b);
	for (size_t i = 0; i < b->dash_slots; i++) {
		if (b->dash[i].due != b->layer + 1)
			continue;
		b->dash[i].due = 0;
		b->choice[count++] = (struct route_choice){ .from = (uint32_t)i,
			                                    .is_dash = true,
			                                    .verdict = b->dash[i].verdict };
	}
	return count;
}

static uint32_t extend_trail(struct beam *b, uint32_t trail, const struct route_stride *strides, size_t count)
{
	for (size_t i = 0; i < count; i++) {
		b->trail[b->trail_count] = (struct trail){ trail, strides[i] };
		trail = (uint32_t)b->trail_count++;
	}
	return trail;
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
		if (choice->is_dash) {
			const struct dash *dash = &b->dash[choice->from];
			b->next[i].trail = extend_trail(b, dash->node.trail, dash->strides, dash->length);
		} else {
			b->next[i].trail = extend_trail(b, b->node[choice->from].trail, &choice->stride, 1);
		}
	}
	jobs_run(chosen, b->search->options->threads, make_state, b);
	b->search->progress.steps += chosen * ROUTE_STRIDE;
	struct node *old = b->node;
	b->node = b->next;
	b->next = old;
	b->count = chosen;
	b->layer++;
}

static bool keep_arrival(struct beam *b, const struct route_choice *choice, struct error *err)
{
	struct keys *best = &b->search->best;
	size_t frames = (size_t)b->layer * ROUTE_STRIDE;
	for (best->count = 0; best->count < frames + choice->frames;)
		if (!keys_append(best, choice->stride.buttons[best->count % ROUTE_STRIDE], err))
			return false;
	for (uint32_t at = b->node[choice->from].trail; at != ROOT; at = b->trail[at].parent) {
		frames -= ROUTE_STRIDE;
		memcpy(&best->frames[frames], &b->trail[at].stride, sizeof(struct route_stride));
	}
	b->search->progress.best = choice->clock;
	return true;
}

/* One who passes the goal sign inside the ground may fall out of the act before the results. */
static bool survives(const struct beam *b, const struct route_choice *choice)
{
	enum { AFTERMATH = 600 };
	struct game_state *g = scratch_of(b, 0);
	if (b->search->options->goal.is_place)
		return true;
	game_copy(b->search->rules, g, b->node[choice->from].state);
	for (int i = 0; i < choice->frames + AFTERMATH && !b->search->rules->progress(g).dead; i++)
		if (b->search->rules->step(g, b->search->data,
		                           i < choice->frames ? choice->stride.buttons[i] : 0))
			break;
	return !b->search->rules->progress(g).dead;
}

static const struct route_choice *fastest_arrival(const struct beam *b, size_t count)
{
	const struct route_choice *fastest = NULL;
	for (const struct route_choice *choice = b->choice; choice < b->choice + count; choice++)
		if (choice->status == ROUTE_ARRIVED &&
		    choice->clock < (fastest ? fastest->clock : b->search->progress.best) &&
		    survives(b, choice))
			fastest = choice;
	return fastest;
}

static bool may_go_on(struct beam *b)
{
	struct route_search *search = b->search;
	const struct route_options *options = search->options;
	search->stopped = search->progress.steps >= options->max_steps ||
	                  !options->goes_on(options->context, search->progress);
	return !search->stopped && b->count > 0 && b->layer - b->selector.last_gain < LONGEST_STALL &&
	       b->trail_count + b->width * ROUTE_LONGEST_DASH <= b->trail_room;
}

bool route_beam_pass(struct route_search *search, size_t width, const struct route_taste *taste,
                     uint64_t seed, struct error *err)
{
	struct beam b = { .search = search,
		          .taste = taste,
		          .seed = seed,
		          .width = width,
		          .dash_slots = dash_slots_for(width),
		          .count = 1,
		          .trail_count = ROOT + 1 };
	bool ok = beam_allocate(&b) || error_from_errno(err);
	if (ok)
		game_copy(search->rules, b.node[0].state, search->start);
	while (ok && may_go_on(&b)) {
		size_t count = gather_choices(&b);
		const struct route_choice *arrival = fastest_arrival(&b, count);
		if (arrival) {
			ok = keep_arrival(&b, arrival, err);
			break;
		}
		advance(&b, route_select(&b.selector, b.choice, count, width, b.layer, taste->staleness));
	}
	beam_free(&b);
	return ok;
}

#include "route/explore.h"

#include <stdlib.h>

#include "base/jobs.h"
#include "route/cells.h"
#include "route/hash.h"
#include "route/snapshots.h"

enum { BATCH = 8 * ROUTE_QUEUES, WALKS = 2 };
enum { SHORT_WALK = 16, LONG_WALK = 48, MOST_STRIDES = ROUTE_LONGEST_DASH + LONG_WALK };
enum { BATCH_STRIDES = BATCH * WALKS * MOST_STRIDES };
enum { MOST_SNAPSHOTS = 8192, MOST_ENTRIES = 1 << 25 };

/* Random play from one state. */
struct walk {
	size_t count; /* strides played; all but the last were under way */
	struct route_standing end;
	struct route_stride stride[MOST_STRIDES];
	struct route_verdict verdict[MOST_STRIDES];
};

struct outing {
	struct route_visit from;
	struct route_recall recall;
	uint64_t seed, steps;
	struct walk walk[WALKS];
};

struct route_explorer {
	struct route_search *search;
	struct route_weights weights;
	int stride_cost; /* pixels */
	struct random random;
	struct route_trail trail;
	struct route_snapshots snapshots;
	struct route_cells cells;
	struct route_visit furthest, end;
	bool is_near_end;
	size_t longest;  /* strides of a run */
	uint8_t *states; /* two for each thread */
	uint32_t *paths; /* `longest` entries for each thread */
	struct outing outing[BATCH];
};

void route_explorer_free(struct route_explorer *e)
{
	if (!e)
		return;
	route_trail_free(&e->trail);
	route_snapshots_free(&e->snapshots);
	route_cells_free(&e->cells);
	free(e->states);
	free(e->paths);
	free(e);
}

static size_t within(size_t value, size_t low, size_t high)
{
	return value < low ? low : value > high ? high : value;
}

static bool allocate(struct route_explorer *e, size_t memory)
{
	const struct route_search *search = e->search;
	size_t state_size = search->rules->state_size;
	size_t entries = within(memory / 3 / (sizeof(struct route_step) + sizeof(uint32_t)),
	                        (size_t)4 * BATCH_STRIDES, MOST_ENTRIES);
	e->states = malloc((size_t)2 * search->options->threads * state_size);
	e->paths = malloc(search->options->threads * e->longest * sizeof *e->paths);
	return e->states && e->paths && route_trail_make(&e->trail, entries) &&
	       route_cells_make(&e->cells,
	                        within(memory / 6 / ROUTE_SPOT_BYTES, (size_t)2 * BATCH_STRIDES, entries)) &&
	       route_snapshots_make(&e->snapshots, search, &e->trail,
	                            within(memory / 2 / state_size, (size_t)4 * BATCH, MOST_SNAPSHOTS));
}

struct route_explorer *route_explorer_new(struct route_search *search, size_t memory, uint64_t seed,
                                          struct error *err)
{
	struct route_explorer *e = calloc(1, sizeof *e);
	if (e) {
		e->search = search;
		e->longest = search->guide->time_limit / ROUTE_STRIDE;
	}
	if (!e || !allocate(e, memory)) {
		error_write_errno(err);
		route_explorer_free(e);
		return NULL;
	}
	e->random = random_seeded(seed);
	e->weights = route_draw_weights(&e->random);
	e->weights.is_wary = true;
	e->weights.taste.foresight = 12;
	e->weights.taste.camera = 4;
	e->stride_cost = ROUTE_STRIDE;
	struct route_verdict start = route_assess(search, &e->weights, search->start);
	e->furthest = (struct route_visit){ .entry = ROUTE_ROOT, .worth = start.cost };
	route_cells_visit(&e->cells, ROUTE_HASH((int32_t)start.place, 0), start.niche, e->furthest);
	return e;
}

bool route_explorer_is_full(const struct route_explorer *e)
{
	return e->trail.count + BATCH_STRIDES > e->trail.room ||
	       e->cells.count + BATCH_STRIDES > e->cells.room;
}

/* False once the walk is over. */
static bool take_stride(const struct route_explorer *e, struct game_state *g, struct walk *walk,
                        struct route_stride stride)
{
	size_t played;
	walk->stride[walk->count] = stride;
	walk->end = route_play(e->search, g, stride.buttons, ROUTE_STRIDE, &played);
	walk->verdict[walk->count] = route_assess(e->search, &e->weights, g);
	return !walk->verdict[walk->count++].fighting && walk->end.status == ROUTE_UNDER_WAY;
}

static struct route_stride held(uint32_t buttons)
{
	struct route_stride stride;
	for (int i = 0; i < ROUTE_STRIDE; i++)
		stride.buttons[i] = buttons;
	return stride;
}

/* Moves are held for a while, as a jump or a push needs. Some walks take turns between two moves, as flying
 * needs, and some begin by standing still, for a ride. */
static void wander(const struct route_explorer *e, struct game_state *g, struct walk *walk, int way,
                   struct random *random)
{
	size_t end = walk->count + (random_below(random, 6) ? SHORT_WALK : LONG_WALK);
	size_t longest_hold = (size_t)4 << random_below(random, 3);
	bool waits = random_below(random, 8) == 0, taps = random_below(random, 8) == 0;
	for (; walk->count < end; waits = false) {
		int onward = way ? way : route_onward(e->search, g);
		struct route_stride move[2];
		for (int i = 0; i < 2; i++)
			move[i] = waits ? held(0)
			                : route_move(e->search, g, onward, random_below(random, ROUTE_MOVES),
			                             random);
		size_t hold = 1 + random_below(random, waits || taps ? LONG_WALK : (uint32_t)longest_hold);
		for (size_t i = 0; i < hold && walk->count < end; i++)
			if (!take_stride(e, g, walk,
			                 i ? held(move[taps && i % 2].buttons[ROUTE_STRIDE - 1]) : move[0]))
				return;
	}
}

static void take_walk(const struct route_explorer *e, const struct game_state *from, struct game_state *g,
                      struct walk *walk, struct random *random, uint64_t *steps)
{
	const struct route_search *search = e->search;
	static const int ways[] = { 0, 0, -1, 1 }; /* 0 is towards the goal */
	int way = ways[random_below(random, COUNT_OF(ways))];
	struct route_stride dash[ROUTE_LONGEST_DASH];
	size_t length = 0;
	if (search->guide->dash && search->guide->can_dash(from) && random_below(random, 5) == 0) {
		way = way ? way : route_onward(search, from);
		game_copy(search->rules, g, from);
		length = search->guide->dash(g, search->data, way, search->options->by_hand, random, dash,
		                             steps);
	}
	game_copy(search->rules, g, from);
	bool goes_on = true;
	for (walk->count = 0; goes_on && walk->count < length;)
		goes_on = take_stride(e, g, walk, dash[walk->count]);
	if (goes_on)
		wander(e, g, walk, way, random);
	*steps += walk->count * ROUTE_STRIDE;
}

static void go_out(void *context, size_t index, unsigned worker)
{
	struct route_explorer *e = context;
	struct outing *outing = &e->outing[index];
	struct game_state *from = route_state_at(e->search, e->states, (size_t)2 * worker);
	struct game_state *g = route_state_at(e->search, e->states, (size_t)2 * worker + 1);
	struct random random = random_seeded(outing->seed);
	route_recall_do(&e->snapshots, &outing->recall, e->paths + worker * e->longest, from);
	outing->steps = (uint64_t)outing->recall.strides * ROUTE_STRIDE;
	for (int i = 0; i < WALKS; i++)
		take_walk(e, from, g, &outing->walk[i], &random, &outing->steps);
}

/* Adds a stride to the trail. True if the visit that it makes is kept. */
static bool note_stride(struct route_explorer *e, struct route_visit *at, const struct route_stride *stride,
                        const struct route_verdict *verdict)
{
	at->entry = route_trail_extend(&e->trail, at->entry, stride, 1);
	at->mark = verdict->mark ? verdict->mark : at->mark;
	at->worth = verdict->cost + (int32_t)++at->strides * e->stride_cost;
	if (verdict->fighting) {
		if (!e->is_near_end || at->worth < e->end.worth)
			e->end = *at;
		e->is_near_end = true;
		return true;
	}
	bool is_furthest = verdict->cost < e->furthest.worth;
	if (is_furthest)
		e->furthest = (struct route_visit){ .entry = at->entry, .worth = verdict->cost };
	return route_cells_visit(&e->cells, ROUTE_HASH((int32_t)verdict->place, at->mark), verdict->niche,
	                         *at) ||
	       is_furthest;
}

static bool note_walk(struct route_explorer *e, struct route_visit at, const struct walk *walk,
                      struct error *err)
{
	enum { DOOMED = 3 }; /* strides before a loss */
	size_t needed = e->trail.count, count = walk->count;
	if (walk->end.status == ROUTE_ARRIVED) {
		struct keys *run = &e->search->furthest;
		run->count = 0;
		uint32_t end = route_trail_extend(&e->trail, at.entry, walk->stride, count);
		bool ok = route_trail_read(&e->trail, end, run, err) && route_offer(e->search, run, err);
		e->trail.count = needed;
		e->end = at;
		e->is_near_end = true;
		return ok;
	}
	if (walk->end.status == ROUTE_LOST)
		count = count > DOOMED ? count - DOOMED : 0;
	for (size_t i = 0; i < count && at.strides < e->longest; i++)
		if (note_stride(e, &at, &walk->stride[i], &walk->verdict[i]))
			needed = e->trail.count;
	e->trail.count = needed;
	return true;
}

void route_explorer_learn(struct route_explorer *e, const struct keys *run)
{
	struct route_search *search = e->search;
	struct route_visit at = { .entry = ROUTE_ROOT };
	game_copy(search->rules, search->spare, search->start);
	for (size_t frame = 0; frame + ROUTE_STRIDE <= run->count && at.strides < e->longest;
	     frame += ROUTE_STRIDE) {
		struct route_stride stride;
		size_t played;
		memcpy(&stride, &run->frames[frame], sizeof stride);
		search->progress.steps += ROUTE_STRIDE;
		if (route_explorer_is_full(e) ||
		    route_play(search, search->spare, stride.buttons, ROUTE_STRIDE, &played).status !=
		            ROUTE_UNDER_WAY)
			break;
		struct route_verdict verdict = route_assess(search, &e->weights, search->spare);
		note_stride(e, &at, &stride, &verdict);
		if (verdict.fighting)
			break;
	}
}

static bool run_batch(struct route_explorer *e, struct error *err)
{
	for (size_t i = 0; i < BATCH; i++) {
		struct outing *outing = &e->outing[i];
		outing->from = route_cells_pick(&e->cells, i, &e->random);
		outing->recall = route_recall_plan(&e->snapshots, outing->from.entry);
		outing->seed = random_next(&e->random);
	}
	jobs_run(BATCH, e->search->options->threads, go_out, e);
	for (const struct outing *outing = e->outing; outing < e->outing + BATCH; outing++) {
		route_recall_end(&e->snapshots, &outing->recall);
		e->search->progress.steps += outing->steps;
		for (int i = 0; i < WALKS; i++)
			if (!note_walk(e, outing->from, &outing->walk[i], err))
				return false;
	}
	return true;
}

bool route_explore(struct route_explorer *e, uint64_t steps, struct error *err)
{
	struct route_search *search = e->search;
	uint64_t end = search->progress.steps + steps;
	e->is_near_end = false;
	while (search->progress.steps < end && search->progress.best.clock == ROUTE_NO_TIME &&
	       !e->is_near_end && !route_explorer_is_full(e) && route_goes_on(search))
		if (!run_batch(e, err))
			return false;
	search->furthest.count = 0;
	search->is_near_end = e->is_near_end;
	return route_trail_read(&e->trail, e->is_near_end ? e->end.entry : e->furthest.entry,
	                        &search->furthest, err);
}

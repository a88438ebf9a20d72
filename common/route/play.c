#include "route/play.h"

#include "route/hash.h"

struct route_weights route_draw_weights(struct random *random)
{
	struct route_weights weights;
	struct route_taste *taste = &weights.taste;
	taste->foresight = 4 + (int)random_below(random, 28);
	taste->camera = 12 * (((int)random_below(random, 7) + 1) / 2);
	unsigned greed = random_below(random, 5 * 4);
	taste->ring = 16 << greed % 5;
	taste->lure = 4 * (int)(greed / 5);
	taste->staleness = 8 << random_below(random, 4);
	taste->niche_shift = 3 + (int)random_below(random, 3);
	weights.fields = 1 << 2 * random_below(random, 6);
	weights.is_wary = random_below(random, 2);
	return weights;
}

struct route_verdict route_assess(const struct route_search *search, const struct route_weights *weights,
                                  const struct game_state *g)
{
	struct route_verdict verdict;
	if (search->guide->assess) {
		verdict = search->guide->assess(search->judge, &weights->taste, g);
	} else {
		struct game_progress now = search->rules->progress(g);
		uint32_t place = ROUTE_HASH(now.x, now.y);
		verdict = (struct route_verdict){ .cost = -now.x,
			                          .place = place,
			                          .niche = place,
			                          .exact = ROUTE_HASH(now.x, now.y, now.clock) };
	}
	verdict.cost += route_aim_cost(&search->options->aim, search->rules, g, weights->fields);
	verdict.cost += weights->is_wary ? verdict.risk : 0;
	return verdict;
}

int route_onward(const struct route_search *search, const struct game_state *g)
{
	return search->guide->onward ? search->guide->onward(search->judge, g) : 1;
}

struct route_stride route_move(const struct route_search *search, const struct game_state *g, int onward,
                               unsigned number, struct random *random)
{
	if (search->guide->move)
		return search->guide->move(g, onward, number, search->options->by_hand, random);
	struct route_stride stride;
	uint16_t buttons = (uint16_t)(random_next(random) & search->buttons);
	for (unsigned i = 0; i < ROUTE_STRIDE; i++)
		stride.buttons[i] = buttons;
	return stride;
}

struct route_standing route_play(const struct route_search *search, struct game_state *g,
                                 const uint32_t *frames, size_t count, size_t *played)
{
	const struct route_aim *aim = &search->options->aim;
	struct route_standing standing = { .status = ROUTE_UNDER_WAY };
	for (*played = 0; *played < count && standing.status == ROUTE_UNDER_WAY;) {
		search->rules->step(g, search->data, frames[(*played)++]);
		const struct game_progress now = search->rules->progress(g);
		standing.status = route_status_at(aim, search->rules, g, &now, &standing.score.prize);
		standing.score.clock = (int32_t)now.clock;
		if (*played == count || standing.status != ROUTE_UNDER_WAY)
			standing.now = now;
	}
	bool is_late = !aim->prize_sign && standing.score.clock >= search->progress.best.clock;
	if (standing.status == ROUTE_UNDER_WAY && (standing.now.clock_stopped || is_late))
		standing.status = ROUTE_LOST;
	return standing;
}

void route_replay(struct route_search *search, struct game_state *g, const struct keys *run, size_t count)
{
	game_copy(search->rules, g, search->start);
	for (size_t frame = 0; frame < count; frame++)
		search->rules->step(g, search->data, run->frames[frame]);
	search->progress.steps += count;
}

/* One who passes the goal sign inside the ground may fall out of the act, or be stuck before the results. */
static bool gets_results(struct route_search *search, struct game_state *g)
{
	enum { AFTERMATH = 2400 };
	static const struct route_weights any;
	if (!route_aim_is_act_end(&search->options->aim))
		return true;
	unsigned level = search->rules->progress(g).level;
	for (int i = 0; i < AFTERMATH; i++, search->progress.steps++) {
		enum game_end end = search->rules->step(g, search->data, 0);
		struct game_progress now = search->rules->progress(g);
		if (now.dead || end != GAME_GOES_ON || now.level != level)
			return !now.dead;
	}
	return !route_assess(search, &any, g).waiting;
}

bool route_offer(struct route_search *search, const struct keys *run, struct error *err)
{
	size_t played;
	game_copy(search->rules, search->spare, search->start);
	struct route_standing end = route_play(search, search->spare, run->frames, run->count, &played);
	search->progress.steps += played;
	if (end.status != ROUTE_ARRIVED ||
	    !route_beats(&search->options->aim, end.score, search->progress.best) ||
	    !gets_results(search, search->spare))
		return true;
	search->progress.best = end.score;
	search->best.count = 0;
	return route_append(&search->best, run->frames, played, err);
}

bool route_goes_on(struct route_search *search)
{
	const struct route_options *options = search->options;
	search->stopped = search->stopped || search->progress.steps >= options->max_steps ||
	                  !options->goes_on(options->context, search->progress);
	return !search->stopped;
}

bool route_append(struct keys *run, const uint32_t *frames, size_t count, struct error *err)
{
	for (size_t i = 0; i < count; i++)
		if (!keys_append(run, frames[i], err))
			return false;
	return true;
}

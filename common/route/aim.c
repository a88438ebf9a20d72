#include "route/aim.h"

#include <stdlib.h>

#include "base/fixed.h"

enum { MOST_COST = 1 << 20 };

static bool reads_fields(const struct route_aim *aim)
{
	return aim->until.count || aim->arrival.count || aim->prize_sign;
}

static bool is_at_goal(const struct route_aim *aim, const struct game_progress *now)
{
	const struct route_goal *goal = &aim->goal;
	if (now->rings < goal->rings)
		return false;
	if (goal->is_place)
		return abs(now->x - goal->x) <= ROUTE_PLACE_REACH &&
		       abs(now->y - goal->y) <= ROUTE_PLACE_REACH;
	return aim->until.count || now->cleared;
}

enum route_status route_status_at(const struct route_aim *aim, const struct game_rules *rules,
                                  const struct game_state *g, const struct game_progress *now, int32_t *prize)
{
	bool is_lost = now->dead || now->ended;
	bool is_there = is_at_goal(aim, now);
	*prize = 0;
	if (aim->keep.count || (is_there && reads_fields(aim))) {
		struct dump_row row = { 0 };
		rules->dump(g, &row);
		is_lost |= !condition_holds(&aim->keep, &row);
		is_there &= condition_holds(&aim->until, &row) && condition_holds(&aim->arrival, &row);
		*prize = aim->prize_sign ? row.value[aim->prize_field] : 0;
	}
	if (is_there && !is_lost)
		return ROUTE_ARRIVED;
	return is_lost || now->cleared ? ROUTE_LOST : ROUTE_UNDER_WAY;
}

struct route_standing route_stand(const struct route_aim *aim, const struct game_rules *rules,
                                  const struct game_state *g)
{
	struct route_standing standing = { .now = rules->progress(g) };
	standing.score.clock = (int32_t)standing.now.clock;
	standing.status = route_status_at(aim, rules, g, &standing.now, &standing.score.prize);
	return standing;
}

bool route_beats(const struct route_aim *aim, struct route_score score, struct route_score other)
{
	if (score.clock == ROUTE_NO_TIME || other.clock == ROUTE_NO_TIME || score.prize == other.prize)
		return score.clock < other.clock;
	return (score.prize > other.prize) == (aim->prize_sign > 0);
}

/* Moves `value` to the nearest that the terms on a field allow. False if there are none. */
static bool draw_into(const struct condition *condition, int field, int *value)
{
	bool is_named = false;
	for (const struct condition_term *t = condition->term; t < condition->term + condition->count; t++) {
		if (t->field != field)
			continue;
		int bound = t->value < INT16_MAX ? (int)t->value : INT16_MAX;
		switch (t->test) {
		case CONDITION_EQUAL: *value = bound; break;
		case CONDITION_BELOW: *value = min32(*value, bound - 1); break;
		case CONDITION_AT_MOST: *value = min32(*value, bound); break;
		case CONDITION_ABOVE: *value = max32(*value, max32(bound, -1) + 1); break;
		case CONDITION_AT_LEAST: *value = max32(*value, bound); break;
		default: continue;
		}
		is_named = true;
	}
	*value = max32(*value, 0);
	return is_named;
}

struct route_goal route_heading(const struct route_aim *aim, const struct dump_layout *layout,
                                const struct game_progress *from)
{
	struct route_goal goal = aim->goal;
	int rings = (int)goal.rings;
	int rings_field = dump_field_named(layout, "rings", strlen("rings"));
	draw_into(&aim->until, rings_field, &rings);
	draw_into(&aim->arrival, rings_field, &rings);
	goal.rings = (unsigned)rings;

	int x = from->x, y = from->y;
	if (goal.is_place || !draw_into(&aim->until, dump_field_named(layout, "x", 1), &x))
		return goal;
	goal.is_place = true;
	goal.x = x;
	goal.y = draw_into(&aim->until, dump_field_named(layout, "y", 1), &y) ? y : -1;
	return goal;
}

static int64_t shortfall(const struct condition *condition, const struct dump_row *row)
{
	int64_t sum = 0;
	for (size_t i = 0; i < condition->count; i++)
		sum += condition_shortfall(&condition->term[i], row);
	return sum;
}

int32_t route_aim_cost(const struct route_aim *aim, const struct game_rules *rules,
                       const struct game_state *g, int weight)
{
	if (!reads_fields(aim))
		return 0;
	struct dump_row row = { 0 };
	rules->dump(g, &row);
	int64_t cost = shortfall(&aim->until, &row) + shortfall(&aim->arrival, &row) -
	               (int64_t)aim->prize_sign * row.value[aim->prize_field];
	cost = cost * weight / 16;
	return (int32_t)(cost < -MOST_COST ? -MOST_COST : cost > MOST_COST ? MOST_COST : cost);
}

#include "race.h"

#include <stdlib.h>

static bool find_visit(const struct track *track, size_t from, unsigned level, struct visit *visit)
{
	for (; track_next_visit(track, from, visit); from = visit->last + 1)
		if (visit->level == level)
			return true;
	return false;
}

static void choose_axis(struct race *race)
{
	const struct point *start = &race->tracks[0].points[race->visits[0].first];
	int furthest = 0;
	race->axis = AXIS_X;
	race->way = 1;
	for (const struct point *p = start; p <= &race->tracks[0].points[race->visits[0].last]; p++) {
		for (enum axis axis = AXIS_X; axis <= AXIS_Y && !p->dead && p->level == start->level;
		     axis++) {
			int distance = p->at[axis] - start->at[axis];
			if (abs(distance) <= furthest)
				continue;
			furthest = abs(distance);
			race->axis = axis;
			race->way = distance < 0 ? -1 : 1;
		}
	}
}

bool race_next(struct race *race)
{
	uint64_t absent = 0; /* the levels that the rest of the second run does not visit */
	struct visit *first = &race->visits[0], second;
	while (track_next_visit(&race->tracks[0], first->last + 1, first)) {
		uint64_t bit = UINT64_C(1) << first->level % GAME_MAX_ACTS;
		if (!(absent & bit) &&
		    find_visit(&race->tracks[1], race->visits[1].last + 1, first->level, &second)) {
			race->visits[1] = second;
			choose_axis(race);
			return true;
		}
		absent |= bit;
	}
	return false;
}

struct split race_start(const struct race *race)
{
	size_t first = race->visits[0].first;
	return (struct split){ SPLIT_START,
		               race->tracks[0].points[first].at[race->axis],
		               { first, race->visits[1].first } };
}

static bool reach_gate(const struct race *race, int runner, struct split *split)
{
	const struct visit *visit = &race->visits[runner];
	for (size_t *at = &split->at[runner]; *at <= visit->last; ++*at) {
		const struct point *p = &race->tracks[runner].points[*at];
		if (!p->dead && p->level == visit->level &&
		    (p->at[race->axis] - split->gate) * race->way >= 0)
			return true;
	}
	return false;
}

bool race_next_split(const struct race *race, int interval, struct split *split)
{
	if (split->kind == SPLIT_GOAL)
		return false;
	int travelled = split->gate * race->way;
	split->gate = (travelled - (travelled % interval + interval) % interval + interval) * race->way;
	split->kind = SPLIT_GATE;
	if (reach_gate(race, 0, split) && reach_gate(race, 1, split))
		return true;
	*split = (struct split){ .kind = SPLIT_GOAL, .at = { race->visits[0].last, race->visits[1].last } };
	return race->visits[0].cleared && race->visits[1].cleared;
}

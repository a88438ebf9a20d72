#include "advance/route/judge.h"

#include <stdlib.h>

#include "advance/boss/boss.h"
#include "base/random.h"

enum { GOAL_SIGN = 0, FIRST_BOSS = 21, HIT_WORTH = 600, LURE_RANGE = 128 };

static const struct adv_entity *rightmost(const struct adv_entities *list, unsigned low, unsigned high)
{
	const struct adv_entity *found = NULL;
	for (const struct adv_entity *e = list->entity; e < list->entity + list->count; e++)
		if (e->kind >= low && e->kind <= high && (!found || e->x > found->x))
			found = e;
	return found;
}

bool route_judge_make(struct route_judge *judge, const struct route_goal *goal, const struct adv_level *level,
                      struct error *err)
{
	*judge = (struct route_judge){ .goal = *goal,
		                       .rings = &level->list[ADV_LIST_RINGS],
		                       .target_x = goal->x };
	if (goal->is_place) {
		if (goal->x >= level->collision.width || goal->y >= level->collision.height)
			return error_set(err, "%d,%d is outside the act, which is %d by %d pixels", goal->x,
			                 goal->y, level->collision.width, level->collision.height);
		return route_field_make(&judge->field, level, goal->x, goal->y, err);
	}
	const struct adv_entity *sign = rightmost(&level->list[ADV_LIST_INTERACTABLES], GOAL_SIGN, GOAL_SIGN);
	const struct adv_entity *end =
		sign ? sign : rightmost(&level->list[ADV_LIST_ENEMIES], FIRST_BOSS, UINT8_MAX);
	if (!end)
		return error_set(err,
		                 "the act has neither a goal sign nor a boss; -g names a place to reach");
	judge->target_x = end->x;
	return route_field_make(&judge->field, level, end->x, sign ? -1 : end->y, err);
}

void route_judge_free(struct route_judge *judge)
{
	route_field_free(&judge->field);
}

enum route_status route_status(const struct route_goal *goal, const struct game_state *g)
{
	const struct adv_player *p = &g->player[0];
	if (p->flags & ADV_DEAD || g->end != GAME_GOES_ON)
		return ROUTE_LOST;
	bool cleared = g->stage.clock_stopped && g->stage.spawning_stopped;
	bool there = goal->is_place ? abs(adv_player_px(p) - goal->x) <= ROUTE_PLACE_REACH &&
	                                      abs(adv_player_py(p) - goal->y) <= ROUTE_PLACE_REACH
	                            : cleared;
	if (there && g->stage.rings >= goal->rings)
		return ROUTE_ARRIVED;
	return cleared ? ROUTE_LOST : ROUTE_UNDER_WAY;
}

static uint32_t hash(const int32_t *values, size_t count)
{
	uint64_t sum = 0;
	for (size_t i = 0; i < count; i++)
		sum = random_mix(sum + (uint32_t)values[i]);
	return (uint32_t)sum;
}

#define HASH(...) hash((const int32_t[]){ __VA_ARGS__ }, COUNT_OF(((const int32_t[]){ __VA_ARGS__ })))

static int nearest_ring(const struct adv_entities *rings, const struct game_state *g, int x, int y)
{
	int nearest = LURE_RANGE;
	for (int row = (y - LURE_RANGE) >> 8; row * ADV_REGION_PX < y + LURE_RANGE; row++) {
		for (int column = (x - LURE_RANGE) >> 8; column * ADV_REGION_PX < x + LURE_RANGE; column++) {
			struct adv_region region = adv_region_at(rings, (unsigned)column, (unsigned)row);
			for (unsigned i = region.first; i < region.first + region.count; i++)
				if (!adv_ring_is_taken(&g->rings, i))
					nearest = min32(nearest, abs(rings->entity[i].x - x) +
					                                 abs(rings->entity[i].y - y));
		}
	}
	return nearest;
}

struct route_verdict route_assess(const struct route_judge *judge, const struct route_taste *taste,
                                  const struct game_state *g)
{
	const struct adv_player *p = &g->player[0];
	int x = adv_player_px(p);
	int y = adv_player_py(p);
	int missing = max32((int)judge->goal.rings - g->stage.rings, 0);
	int32_t cost = missing * (taste->ring + taste->lure * LURE_RANGE);
	if (missing > 0)
		cost += taste->lure * nearest_ring(judge->rings, g, x, y);

	int aim_x = 0;
	int aim_y = 0;
	int hits_left = -1;
	if (!judge->goal.is_place && adv_boss_aim(g, &aim_x, &aim_y, &hits_left)) {
		/* Any state in the fight is ahead of any before it. */
		cost += abs(x - aim_x) + abs(y - aim_y) + (hits_left - UINT8_MAX) * HIT_WORTH;
	} else {
		/* On the ground all speed counts, or a loop would look like a loss. */
		int along = p->flags & ADV_IN_AIR ? 0 : abs(p->speed) - abs(p->vx);
		cost += route_field_at(&judge->field, p->layer & 1, x, y, q8_to_px(p->vx * taste->foresight),
		                       q8_to_px(p->vy * taste->foresight / 4));
		cost -= q8_to_px(along * taste->foresight);
		cost += abs(judge->target_x - g->camera.x - GBA_WIDTH / 2) * taste->camera / 16;
	}

	uint32_t place = HASH(x >> 5, y >> 5, missing, hits_left);
	int shift = taste->niche_shift;
	return (struct route_verdict){
		.cost = cost,
		.place = place,
		.niche = HASH(x >> shift, y >> shift, p->vx >> (shift + 4), p->vy >> (shift + 5), missing,
		              hits_left, (int32_t)(p->flags & (ADV_IN_AIR | ADV_CURLED)), p->layer,
		              g->camera.x >> (shift + 2)),
		.exact = HASH(p->x, p->y, p->vx, p->vy, p->speed, (int32_t)p->flags, p->charge, p->pose,
		              missing),
	};
}

int route_onward(const struct route_judge *judge, const struct game_state *g)
{
	const struct adv_player *p = &g->player[0];
	int x = adv_player_px(p);
	int y = adv_player_py(p);
	return route_field_at(&judge->field, p->layer & 1, x, y, 16, 0) <=
	                       route_field_at(&judge->field, p->layer & 1, x, y, -16, 0)
	               ? 1
	               : -1;
}

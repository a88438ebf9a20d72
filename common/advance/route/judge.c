#include "advance/route/judge.h"

#include <stdlib.h>

#include "advance/boss/boss.h"
#include "advance/engine/mode.h"
#include "advance/stage/act.h"
#include "advance/stage/terrain.h"
#include "route/field.h"
#include "route/hash.h"

enum { GOAL_SIGN = 0, SWITCH_TO_FRONT = 17, SWITCH_TO_BACK = 18, FIRST_BOSS = 21 };
enum { HIT_WORTH = 600, LURE_RANGE = 128 };
enum { RINGLESS_RISK = 48, LOW_AIR = 16 /* seconds */, BREATH_RISK = 40 };

struct route_judge {
	struct route_goal goal;
	struct route_field field;
	const struct adv_entities *rings;
	int target_x;
};

static const struct adv_entity *rightmost(const struct adv_entities *list, unsigned low, unsigned high)
{
	const struct adv_entity *found = NULL;
	for (const struct adv_entity *e = list->entity; e < list->entity + list->count; e++)
		if (e->kind >= low && e->kind <= high && (!found || e->x > found->x))
			found = e;
	return found;
}

static void mark_rock(struct route_field *field, const struct adv_level *level)
{
	for (int layer = 0; layer < ROUTE_LAYERS; layer++)
		for (int row = 0; row < field->height; row++)
			for (int column = 0; column < field->width; column++)
				if (adv_terrain_sense_near(level, column * ROUTE_CELL + ROUTE_CELL / 2,
				                           row * ROUTE_CELL + ROUTE_CELL / 2,
				                           layer | ADV_SKIP_LEDGES, ADV_DOWN, NULL) < 0)
					route_field_mark(field, layer, column, row, ROUTE_ROCK);
}

static void mark_switches(struct route_field *field, const struct adv_entities *list)
{
	for (const struct adv_entity *e = list->entity; e < list->entity + list->count; e++) {
		if (e->kind != SWITCH_TO_FRONT && e->kind != SWITCH_TO_BACK)
			continue;
		int left_behind = e->kind == SWITCH_TO_FRONT ? ADV_LAYER_BACK : ADV_LAYER_FRONT;
		for (int row = 0; row <= e->data[3]; row++)
			for (int column = 0; column <= e->data[2]; column++)
				route_field_mark(field, left_behind, e->x / ROUTE_CELL + column,
				                 e->y / ROUTE_CELL + row, ROUTE_LEAVES_LAYER);
	}
}

/* A `y` below 0 stands for the whole column at `x`, which ends an act unless its goal is at the very top. */
static bool aim_at(struct route_judge *judge, const struct adv_level *level, int x, int y, struct error *err)
{
	judge->target_x = x;
	if (!route_field_new(&judge->field, level->collision.width, level->collision.height, err))
		return false;
	mark_rock(&judge->field, level);
	mark_switches(&judge->field, &level->list[ADV_LIST_INTERACTABLES]);
	return route_field_fill(&judge->field, x, y, err);
}

static bool find_goal(struct route_judge *judge, const struct adv_level *level, struct error *err)
{
	const struct route_goal *goal = &judge->goal;
	if (goal->is_place) {
		return route_field_holds(level->collision.width, level->collision.height, goal->x, goal->y,
		                         err) &&
		       aim_at(judge, level, goal->x, goal->y, err);
	}
	const struct adv_entity *sign = rightmost(&level->list[ADV_LIST_INTERACTABLES], GOAL_SIGN, GOAL_SIGN);
	const struct adv_entity *boss = rightmost(&level->list[ADV_LIST_ENEMIES], FIRST_BOSS, UINT8_MAX);
	const struct adv_entity *end =
		sign && (sign->data[1] || !boss) ? sign : boss; /* or it is for races */
	if (!end)
		return error_set(err,
		                 "the act has neither a goal sign nor a boss; -g names a place to reach");
	return aim_at(judge, level, end->x, end == sign && end->y > 0 ? -1 : end->y, err);
}

size_t adv_route_judge_size(const struct game_data *data, unsigned level)
{
	const struct adv_collision *size = &data->level[level].collision;
	return route_field_size(size->width, size->height);
}

struct route_judge *adv_route_judge_new(const struct game_data *data, unsigned level,
                                        const struct route_goal *goal, struct error *err)
{
	struct route_judge *judge = malloc(sizeof *judge);
	if (!judge) {
		error_from_errno(err);
		return NULL;
	}
	*judge = (struct route_judge){ .goal = *goal, .rings = &data->level[level].list[ADV_LIST_RINGS] };
	if (find_goal(judge, &data->level[level], err))
		return judge;
	adv_route_judge_free(judge);
	return NULL;
}

void adv_route_judge_free(struct route_judge *judge)
{
	route_field_free(&judge->field);
	free(judge);
}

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

static int32_t way_left(const struct route_judge *judge, const struct route_taste *taste,
                        const struct game_state *g)
{
	const struct adv_player *p = &g->player[0];
	/* On the ground all speed counts, or a loop would look like a loss. */
	int along = p->flags & ADV_IN_AIR ? 0 : abs(p->speed) - abs(p->vx);
	return route_field_at(&judge->field, p->layer & 1, adv_player_px(p), adv_player_py(p),
	                      q8_to_px(p->vx * taste->foresight),
	                      q8_to_px(adv_downward(p, p->vy) * taste->foresight / 4)) -
	       q8_to_px(along * taste->foresight) +
	       abs(judge->target_x - g->camera.x - GBA_WIDTH / 2) * taste->camera / 16;
}

struct route_verdict adv_route_assess(const struct route_judge *judge, const struct route_taste *taste,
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
	int32_t way = 0;
	int camera_lag = abs(g->camera.x + GBA_WIDTH / 2 - x);
	bool at_boss = !judge->goal.is_place && adv_boss_aim(g, &aim_x, &aim_y, &hits_left);
	int lead = judge->goal.is_place ? 0 : g->boss.goal.lead;
	int stages = g->stage.level == ADV_ACT_6_1 ? g->stage.checkpoint : 0; /* of Egg Rocket's flight */
	bool waiting = adv_in_act(g) && (stages || g->stage.spawning_stopped) && p->flags & ADV_NO_CONTROL;
	if (at_boss) {
		/* Any state in the fight is ahead of any before it. */
		cost += abs(x - aim_x) + abs(y - aim_y) + (hits_left - UINT8_MAX) * HIT_WORTH;
	} else {
		way = way_left(judge, taste, g);
		cost += way + (lead ? (lead - UINT8_MAX) * HIT_WORTH : 0) - stages * HIT_WORTH;
		/* Along a known run too, a player who is ahead of the camera is only partly there. */
		way -= camera_lag * taste->camera / (16 + taste->camera);
	}

	bool is_short_of_air = p->flags & ADV_IN_WATER && p->air_seconds < LOW_AIR;
	int32_t risk = (g->stage.rings ? 0 : RINGLESS_RISK) + camera_lag / 4 +
	               (is_short_of_air ? (LOW_AIR - p->air_seconds) * BREATH_RISK : 0);
	int side = (p->layer & 1) | p->upside_down << 1;
	uint32_t place = ROUTE_HASH(x >> 5, y >> 5, missing, hits_left, side, is_short_of_air,
	                            waiting ? (int32_t)(g->stage.ticks >> 4) : 0,
	                            (int32_t)(p->flags & (ADV_IN_AIR | ADV_HELD)));
	int shift = taste->niche_shift;
	return (struct route_verdict){
		.cost = cost,
		.way = way,
		.risk = risk,
		.side = (uint8_t)side,
		.mark = (uint8_t)stages,
		.fighting = at_boss || lead,
		.waiting = waiting,
		.place = place,
		.niche = ROUTE_HASH(x >> shift, y >> shift, p->vx >> (shift + 4), p->vy >> (shift + 5),
		                    missing, hits_left, (int32_t)(p->flags & (ADV_IN_AIR | ADV_CURLED)),
		                    p->layer, g->camera.x >> (shift + 2)),
		.exact = ROUTE_HASH(p->x, p->y, p->vx, p->vy, p->speed, (int32_t)p->flags, p->charge, p->pose,
		                    missing),
	};
}

int adv_route_onward(const struct route_judge *judge, const struct game_state *g)
{
	const struct adv_player *p = &g->player[0];
	return route_field_onward(&judge->field, p->layer & 1, adv_player_px(p), adv_player_py(p));
}

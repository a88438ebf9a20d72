#include "sonic1/route/judge.h"

#include <stdlib.h>

#include "base/fixed.h"
#include "route/field.h"
#include "route/hash.h"
#include "sonic1/route/maze.h"
#include "sonic1/zone/scrap_brain/zone.h"

enum { ACT_WIDTH = TERRAIN_BACKGROUND * 256, ACT_HEIGHT = TERRAIN_ROWS * 256 };
enum { HIT_WORTH = 600, LOOP_WORTH = 256, FIGHT_WORTH = 1 << 17 };
enum { RINGLESS_RISK = 48, LOW_AIR = 18 /* seconds */, BREATH_RISK = 40 };

struct route_judge {
	struct route_goal goal;
	struct route_field field;
	const struct classic_terrain *terrain; /* NULL in a special stage */
	bool has_fight;
	struct s1_maze_guide maze;
};

size_t s1_route_judge_size(const struct game_data *data, unsigned level)
{
	(void)data;
	(void)level;
	return route_field_size(ACT_WIDTH, ACT_HEIGHT);
}

/* Both sides of a loop are taken as one, and so are the layouts that a switch chooses between. */
static bool is_rock(const struct s1_act *act, int x, int y)
{
	for (int layout = 0; layout <= S1_OTHER_LAYOUTS; layout++) {
		const struct classic_terrain *terrain =
			layout ? act->other_terrain[layout - 1] : &act->terrain;
		for (int behind = 0; terrain && behind < 2; behind++) {
			uint8_t angle;
			struct classic_sensor sensor = { x, y, WAY_DOWN, CELL_SOLID_SIDES, behind };
			if (classic_sense(terrain, sensor, &angle) >= 0)
				return false;
		}
	}
	return true;
}

static bool fill_field(struct route_judge *judge, const struct s1_act *act, struct error *err)
{
	struct route_field *field = &judge->field;
	int width = clamp32(max32(act->bounds.right + 2 * MD_WIDTH, judge->goal.x + MD_WIDTH), MD_WIDTH,
	                    ACT_WIDTH);
	if (!route_field_new(field, width, ACT_HEIGHT, err))
		return false;
	field->wraps = act->bounds.top < 0;
	for (int row = 0; row < field->height; row++) {
		for (int column = 0; column < field->width; column++) {
			if (!is_rock(act, column * ROUTE_CELL + ROUTE_CELL / 2,
			             row * ROUTE_CELL + ROUTE_CELL / 2))
				continue;
			for (int layer = 0; layer < ROUTE_LAYERS; layer++)
				route_field_mark(field, layer, column, row, ROUTE_ROCK);
		}
	}
	return route_field_fill(field, judge->goal.x, judge->goal.y, err);
}

/* Scrap Brain's last act is left through the top of a shaft, and the Final Zone past its right end. */
static void find_goal(struct route_judge *judge, const struct s1_act *act)
{
	enum { SHAFT_X = 0xE00 };
	bool is_shaft = act->zone == S1_ZONE_LABYRINTH && act->act == S1_SCRAP_BRAIN_3;
	judge->goal.x = is_shaft ? SHAFT_X : act->bounds.right + MD_WIDTH;
	judge->goal.y = is_shaft ? 0 : -1;
	judge->has_fight = act->act == S1_BOSS_ACT && act->zone != S1_ZONE_LABYRINTH;
	for (const struct classic_spawn *s = act->spawns.entries; s < act->spawns.entries + act->spawns.count;
	     s++) {
		if (s->kind == S1_SIGNPOST || (s->kind == S1_CAPSULE && s->subtype)) {
			judge->goal.x = s->x;
			judge->goal.y = s->y;
		}
	}
}

static bool survey_act(struct route_judge *judge, const struct s1_act *act, struct error *err)
{
	judge->terrain = &act->terrain;
	if (!judge->goal.is_place)
		find_goal(judge, act);
	else if (!route_field_holds(ACT_WIDTH, ACT_HEIGHT, judge->goal.x, judge->goal.y, err))
		return false;
	return fill_field(judge, act, err);
}

struct route_judge *s1_route_judge_new(const struct game_data *data, unsigned level,
                                       const struct route_goal *goal, struct error *err)
{
	struct route_judge *judge = malloc(sizeof *judge);
	if (!judge) {
		error_write_errno(err);
		return NULL;
	}
	*judge = (struct route_judge){ .goal = *goal };
	if (level < S1_PLAYED_ACTS ? survey_act(judge, &data->acts[level], err)
	                           : s1_survey_maze(&judge->maze, data, level - S1_PLAYED_ACTS, goal, err))
		return judge;
	s1_route_judge_free(judge);
	return NULL;
}

void s1_route_judge_free(struct route_judge *judge)
{
	route_field_free(&judge->field);
	route_field_free(&judge->maze.field);
	free(judge);
}

static bool is_fighting(const struct route_judge *judge, const struct game_state *g)
{
	return judge->has_fight && (g->stage.arena_locked || g->stage.boss);
}

/* The part of the boss that takes the hits, while it has any to take. */
static const struct s1_object *boss_of(const struct game_state *g)
{
	for (const struct s1_object *o = g->objects + SLOT_FIRST_FREE; o < g->objects + g->slots_reached;
	     o++) {
		bool is_ship = o->kind == S1_BOSS || o->kind == S1_MARBLE_BOSS || o->kind == S1_YARD_BOSS ||
		               o->kind == S1_STAR_BOSS;
		if (o->hits_left && (is_ship || (o->kind == S1_FINAL_BOSS && o->eggman.stage < FINAL_FALLS)))
			return o;
	}
	return NULL;
}

static int32_t way_left(const struct route_judge *judge, const struct route_taste *taste,
                        const struct s1_object *s)
{
	if (!(classic_chunk_at(judge->terrain, 0, s->x, s->y) & TERRAIN_HAS_BACK) || s->status & BODY_IN_AIR)
		return route_field_at(&judge->field, 0, s->x, s->y, s->vx * taste->foresight / 256,
		                      s->vy * taste->foresight / 1024);
	/* The way round a loop leads back for a time. */
	int turned = (uint8_t)-s->angle;
	if (s->render & RENDER_BEHIND && turned < CLASSIC_QUARTER_TURN)
		turned = 256;
	return route_field_at(&judge->field, 0, s->x, s->y, 0, 0) -
	       abs(s->ground_speed) * taste->foresight / 256 - turned * LOOP_WORTH / 256;
}

/* A switch that a block holds down is another matter than one that Sonic stands on. */
static uint8_t switch_worked(const struct game_state *g)
{
	for (const struct s1_object *o = g->objects + SLOT_FIRST_FREE; o < g->objects + g->slots_reached; o++)
		if (o->kind == S1_BUTTON && o->frame & 1)
			return (uint8_t)(1 + o->subtype % S1_SWITCHES + (o->action ? 0 : S1_SWITCHES));
	return 0;
}

/* Where a block that Sonic is beside has been pushed to. */
static int block_pushed(const struct game_state *g, const struct s1_object *s)
{
	enum { NEAR = 64, SHIFT = 4 };
	for (const struct s1_object *o = g->objects + SLOT_FIRST_FREE; o < g->objects + g->slots_reached; o++)
		if (o->kind == S1_PUSH_BLOCK && abs(o->x - s->x) < NEAR && abs(o->y - s->y) < NEAR)
			return (o->x >> SHIFT) + (o->y >> SHIFT) * ACT_WIDTH;
	return 0;
}

struct route_verdict s1_route_assess(const struct route_judge *judge, const struct route_taste *taste,
                                     const struct game_state *g)
{
	if (!judge->terrain)
		return s1_assess_maze(&judge->maze, taste, g);
	const struct s1_object *s = &g->objects[SLOT_SONIC];
	struct route_verdict verdict = { .fighting = is_fighting(judge, g),
		                         .side = !!(s->render & RENDER_BEHIND),
		                         .mark = switch_worked(g) };
	const struct s1_object *boss = verdict.fighting ? boss_of(g) : NULL;
	int hits = boss ? boss->hits_left : 0;
	int missing = max32((int)judge->goal.rings - g->rings, 0);
	if (boss)
		verdict.cost = (hits + 2) * HIT_WORTH + min32(abs(boss->x - s->x), MD_WIDTH) / 2 +
		               (boss->kind == S1_FINAL_BOSS ? boss->eggman.flashing : boss->boss.flashing);
	else
		verdict.cost = verdict.way = way_left(judge, taste, s);
	verdict.cost += missing * taste->ring - verdict.fighting * FIGHT_WORTH;

	bool is_short_of_air = s->status & BODY_UNDER_WATER && g->air < LOW_AIR;
	verdict.risk =
		(g->rings ? 0 : RINGLESS_RISK) + (is_short_of_air ? (LOW_AIR - g->air) * BREATH_RISK : 0);
	int block = g->zone == S1_ZONE_MARBLE ? block_pushed(g, s) : 0;
	int32_t world = (int32_t)ROUTE_HASH(hits, missing, verdict.side, block, is_short_of_air,
	                                    g->stage.layout, g->water.event);
	int shift = taste->niche_shift;
	verdict.place = ROUTE_HASH(s->x >> 5, s->y >> 5, world, s->status & (BODY_IN_AIR | BODY_RIDING));
	verdict.niche = ROUTE_HASH(s->x >> shift, s->y >> shift, world, s->vx >> 9, s->vy >> 10,
	                           s->status & (BODY_IN_AIR | BODY_ROLLING));
	verdict.exact = ROUTE_HASH(s->x * 256 + s->x_fraction, s->y * 256 + s->y_fraction, s->vx, s->vy,
	                           s->status | g->pad.held << 8, world);
	return verdict;
}

int s1_route_onward(const struct route_judge *judge, const struct game_state *g)
{
	if (!judge->terrain)
		return s1_maze_onward(&judge->maze, g);
	const struct s1_object *s = &g->objects[SLOT_SONIC],
			       *boss = is_fighting(judge, g) ? boss_of(g) : NULL;
	if (boss)
		return boss->x < s->x ? -1 : 1;
	if (classic_chunk_at(judge->terrain, 0, s->x, s->y) & TERRAIN_HAS_BACK)
		return judge->goal.x < s->x ? -1 : 1;
	return route_field_onward(&judge->field, 0, s->x, s->y);
}

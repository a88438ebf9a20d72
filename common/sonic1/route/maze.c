#include "sonic1/route/maze.h"

#include "base/fixed.h"
#include "route/hash.h"
#include "sonic1/special/maze.h"

/* Sonic meets other squares at places that lie this much before the edges of the field's cells. */
enum { SHIFT = S1_SENSOR_X % ROUTE_CELL };
_Static_assert(S1_SENSOR_Y % ROUTE_CELL == SHIFT && S1_SQUARE % ROUTE_CELL == 0, "cells must fit squares");
enum { SIDE = S1_GRID_SIDE * S1_SQUARE, GEM_REACH = 2 /* squares */, GEM_WORTH = 4 };

/* Gems give way in the end, so they are no rock. */
static bool is_rock(const uint8_t *blocks, int x, int y)
{
	for (unsigned corner = 0; corner < 4; corner++) {
		int index = s1_maze_index(s1_touched_square(x, y, corner));
		if (index >= 0 && s1_block_is_solid(blocks[index]) && !s1_block_is_gem(blocks[index]))
			return true;
	}
	return false;
}

static bool find_emerald(const uint8_t *blocks, struct s1_point *place)
{
	for (unsigned square = 0; square < S1_GRID_SIDE * S1_GRID_SIDE; square++) {
		int index = s1_maze_index(square);
		if (index >= 0 && s1_block_is_emerald(blocks[index])) {
			*place = s1_square_middle(square);
			return true;
		}
	}
	return false;
}

bool s1_survey_maze(struct s1_maze_guide *guide, const struct game_data *data, unsigned number,
                    const struct route_goal *goal, struct error *err)
{
	const uint8_t *blocks = data->mazes[number].blocks;
	struct s1_point end = { goal->x, goal->y };
	struct route_field *field = &guide->field;
	*guide = (struct s1_maze_guide){ .data = data, .rings = goal->rings };
	if (!goal->is_place && !find_emerald(blocks, &end))
		return error_set(err, "this special stage has no emerald, so its goal must be a place");
	if (!route_field_holds(SIDE, SIDE, end.x, end.y, err) || !route_field_new(field, SIDE, SIDE, err))
		return false;
	for (int row = 0; row < field->height; row++) {
		for (int column = 0; column < field->width; column++) {
			if (!is_rock(blocks, column * ROUTE_CELL, row * ROUTE_CELL))
				continue;
			for (int layer = 0; layer < ROUTE_LAYERS; layer++)
				route_field_mark(field, layer, column, row, ROUTE_ROCK);
		}
	}
	return route_field_fill(field, end.x + SHIFT, end.y < 0 ? -1 : end.y + SHIFT, err);
}

static int32_t way_from(const struct s1_maze_guide *guide, const struct s1_object *s, int dx, int dy)
{
	return route_field_at(&guide->field, 0, s->x + SHIFT, s->y + SHIFT, dx, dy);
}

/* The touches that the gems around Sonic have had. */
static int gem_wear(const struct s1_maze_guide *guide, const struct game_state *g)
{
	enum { TOUCHES = BLOCK_LAST_GEM - BLOCK_GEM + 1 };
	const struct s1_object *s = &g->objects[SLOT_SONIC];
	const uint8_t *fresh = guide->data->mazes[g->maze.number].blocks;
	unsigned middle = s1_middle_square(s->x, s->y);
	int wear = 0;
	for (int row = -GEM_REACH; row <= GEM_REACH; row++) {
		for (int column = -GEM_REACH; column <= GEM_REACH; column++) {
			int index = s1_maze_index(middle + (unsigned)(row * S1_GRID_SIDE + column));
			if (index < 0 || !s1_block_is_gem(fresh[index]))
				continue;
			unsigned block = g->maze.blocks[index];
			wear += !block                   ? TOUCHES
			        : block >= BLOCK_GEM_HIT ? TOUCHES / 2
			                                 : (int)block - fresh[index];
		}
	}
	return wear;
}

struct route_verdict s1_assess_maze(const struct s1_maze_guide *guide, const struct route_taste *taste,
                                    const struct game_state *g)
{
	const struct s1_object *s = &g->objects[SLOT_SONIC];
	int missing = max32((int)guide->rings - g->rings, 0), wear = gem_wear(guide, g);
	int32_t way = way_from(guide, s, s->vx * taste->foresight / 1024, s->vy * taste->foresight / 1024);
	int32_t world = (int32_t)ROUTE_HASH(missing, wear / 2, s1_maze_level(&g->maze));
	int shift = taste->niche_shift;
	return (struct route_verdict){
		.way = way,
		.cost = way + missing * taste->ring - wear * GEM_WORTH,
		.place = ROUTE_HASH(s->x >> 5, s->y >> 5, world),
		.niche = ROUTE_HASH(s->x >> shift, s->y >> shift, world, s->vx >> 10, s->vy >> 10,
		                    g->maze.spin),
		.exact = ROUTE_HASH(s->x * 256 + s->x_fraction, s->y * 256 + s->y_fraction, s->vx, s->vy,
		                    s->ground_speed, g->maze.angle | g->pad.held << 16, world),
	};
}

int s1_maze_onward(const struct s1_maze_guide *guide, const struct game_state *g)
{
	const struct s1_object *s = &g->objects[SLOT_SONIC];
	uint8_t level = s1_maze_level(&g->maze);
	int dx = classic_cos(&guide->data->trig, level) * ROUTE_CELL / 256;
	int dy = classic_sin(&guide->data->trig, level) * ROUTE_CELL / 256;
	return way_from(guide, s, dx, dy) <= way_from(guide, s, -dx, -dy) ? 1 : -1;
}

#include "advance/route/field.h"

#include <stdlib.h>

#include "advance/stage/terrain.h"

enum { CELL = 8, LAYERS = 2, SWITCH_TO_FRONT = 17, SWITCH_TO_BACK = 18 };

/* The cost of a move by one cell. Rock can be crossed, at a price, so that every cell has a distance: a
 * rail or a spring may lead where open space does not. */
enum {
	ACROSS = CELL,
	DOWNWARD = CELL / 2,
	UPWARD = 2 * CELL,
	THROUGH_ROCK = 30 * CELL,
	STRAY_SWITCH = 60 * CELL
};
enum { BUCKETS = 512 };
_Static_assert(STRAY_SWITCH + 1 <= BUCKETS && THROUGH_ROCK + UPWARD < BUCKETS, "no move may lap the buckets");

enum { IS_ROCK = 1, LEAVES_LAYER = 2 };
enum { NONE = -1 };

/* Dijkstra's search from the goal backward, with a ring of buckets for a queue. */
struct flood {
	struct route_field *field;
	uint8_t *kind;
	int32_t *next, *prev; /* each bucket is a list of cells */
	int32_t first[BUCKETS];
	size_t waiting;
};

static int32_t cell_at(const struct route_field *field, int layer, int column, int row)
{
	return (layer * field->height + clamp32(row, 0, field->height - 1)) * field->width +
	       clamp32(column, 0, field->width - 1);
}

static void mark_rock(struct flood *flood, const struct adv_level *level)
{
	const struct route_field *field = flood->field;
	for (int layer = 0; layer < LAYERS; layer++)
		for (int row = 0; row < field->height; row++)
			for (int column = 0; column < field->width; column++)
				if (adv_terrain_sense_near(level, column * CELL + CELL / 2,
				                           row * CELL + CELL / 2, layer | ADV_SKIP_LEDGES,
				                           ADV_DOWN, NULL) < 0)
					flood->kind[cell_at(field, layer, column, row)] = IS_ROCK;
}

static void mark_switches(struct flood *flood, const struct adv_entities *list)
{
	for (const struct adv_entity *e = list->entity; e < list->entity + list->count; e++) {
		if (e->kind != SWITCH_TO_FRONT && e->kind != SWITCH_TO_BACK)
			continue;
		int left_behind = e->kind == SWITCH_TO_FRONT ? ADV_LAYER_BACK : ADV_LAYER_FRONT;
		for (int row = 0; row <= e->data[3]; row++)
			for (int column = 0; column <= e->data[2]; column++)
				flood->kind[cell_at(flood->field, left_behind, e->x / CELL + column,
				                    e->y / CELL + row)] |= LEAVES_LAYER;
	}
}

static void unlink_cell(struct flood *flood, int32_t cell)
{
	int32_t next = flood->next[cell];
	int32_t prev = flood->prev[cell];
	*(prev == NONE ? &flood->first[flood->field->distance[cell] % BUCKETS] : &flood->next[prev]) = next;
	if (next != NONE)
		flood->prev[next] = prev;
	flood->waiting--;
}

static void offer(struct flood *flood, int32_t cell, uint32_t distance)
{
	uint32_t *known = &flood->field->distance[cell];
	if (distance >= *known)
		return;
	if (*known != UINT32_MAX)
		unlink_cell(flood, cell);
	*known = distance;
	int32_t *first = &flood->first[distance % BUCKETS];
	flood->next[cell] = *first;
	flood->prev[cell] = NONE;
	if (*first != NONE)
		flood->prev[*first] = cell;
	*first = cell;
	flood->waiting++;
}

/* Offers the cells from which a player would come to this one. */
static void spread(struct flood *flood, int32_t cell, uint32_t distance)
{
	const struct route_field *field = flood->field;
	int column = cell % field->width;
	int row = cell / field->width % field->height;
	int layer = cell / field->width / field->height;
	int32_t twin = cell_at(field, !layer, column, row);
	offer(flood, twin, distance + (flood->kind[twin] & LEAVES_LAYER ? 0 : STRAY_SWITCH));

	for (enum adv_way way = ADV_DOWN; way <= ADV_RIGHT; way++) {
		int32_t from = cell_at(field, layer, column - adv_way_dx(way), row - adv_way_dy(way));
		int cost = adv_way_dx(way) ? ACROSS : way == ADV_UP ? UPWARD : DOWNWARD;
		offer(flood, from, distance + cost + (flood->kind[from] ? THROUGH_ROCK : 0));
	}
}

static void fill(struct flood *flood, int x, int y)
{
	const struct route_field *field = flood->field;
	for (int i = 0; i < BUCKETS; i++)
		flood->first[i] = NONE;
	for (int layer = 0; layer < LAYERS; layer++)
		for (int row = 0; row < field->height; row++)
			offer(flood, cell_at(field, layer, x / CELL, y < 0 ? row : y / CELL), 0);

	for (uint32_t distance = 0; flood->waiting; distance++) {
		for (int32_t cell; (cell = flood->first[distance % BUCKETS]) != NONE;) {
			unlink_cell(flood, cell);
			spread(flood, cell, distance);
		}
	}
}

bool route_field_make(struct route_field *field, const struct adv_level *level, int x, int y,
                      struct error *err)
{
	field->width = (level->collision.width + CELL - 1) / CELL;
	field->height = (level->collision.height + CELL - 1) / CELL;
	size_t cells = (size_t)LAYERS * field->width * field->height;
	field->distance = malloc(cells * sizeof *field->distance);
	struct flood flood = { .field = field,
		               .kind = calloc(cells, 1),
		               .next = malloc(cells * sizeof *flood.next),
		               .prev = malloc(cells * sizeof *flood.prev) };
	bool ok = field->distance && flood.kind && flood.next && flood.prev;
	if (ok) {
		for (size_t i = 0; i < cells; i++)
			field->distance[i] = UINT32_MAX;
		mark_rock(&flood, level);
		mark_switches(&flood, &level->list[ADV_LIST_INTERACTABLES]);
		fill(&flood, x, y);
	} else {
		error_from_errno(err);
	}
	free(flood.kind);
	free(flood.next);
	free(flood.prev);
	return ok;
}

void route_field_free(struct route_field *field)
{
	free(field->distance);
	field->distance = NULL;
}

/* The change over one cell toward the nearer neighbour; rock on either side doesn't bend it. */
static int slope(int32_t before, int32_t here, int32_t after)
{
	if (min32(before, after) >= here)
		return 0;
	return clamp32(before < after ? here - before : after - here, -CELL, CELL);
}

int32_t route_field_at(const struct route_field *field, unsigned layer, int x, int y, int dx, int dy)
{
	const int32_t *distance = (const int32_t *)field->distance;
	int column = x / CELL;
	int row = y / CELL;
	int32_t here = distance[cell_at(field, (int)layer, column, row)];
	int slope_x = slope(distance[cell_at(field, (int)layer, column - 1, row)], here,
	                    distance[cell_at(field, (int)layer, column + 1, row)]);
	int slope_y = slope(distance[cell_at(field, (int)layer, column, row - 1)], here,
	                    distance[cell_at(field, (int)layer, column, row + 1)]);
	return here + (slope_x * (x % CELL + dx) + slope_y * (y % CELL + dy)) / CELL;
}

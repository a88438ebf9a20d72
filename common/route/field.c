#include "route/field.h"

#include <stdlib.h>

#include "base/bytes.h"
#include "base/fixed.h"

enum { CELL = ROUTE_CELL, LAYERS = ROUTE_LAYERS };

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

static const struct {
	int dx, dy, cost;
} moves[] = { { 0, 1, DOWNWARD }, { 0, -1, UPWARD }, { -1, 0, ACROSS }, { 1, 0, ACROSS } };

enum { NONE = -1 };

/* Dijkstra's search from the goal backward, with a ring of buckets for a queue. */
struct flood {
	struct route_field *field;
	int32_t *next, *prev; /* each bucket is a list of cells */
	int32_t first[BUCKETS];
	size_t waiting;
};

static size_t cell_count(const struct route_field *field)
{
	return (size_t)LAYERS * field->width * field->height;
}

static int32_t cell_at(const struct route_field *field, int layer, int column, int row)
{
	if (field->wraps)
		row = (row % field->height + field->height) % field->height;
	return (layer * field->height + clamp32(row, 0, field->height - 1)) * field->width +
	       clamp32(column, 0, field->width - 1);
}

bool route_field_holds(int width, int height, int x, int y, struct error *err)
{
	return (x < width && y < height) ||
	       error_set(err, "%d,%d is outside the act, which is %d by %d pixels", x, max32(y, 0), width,
	                 height);
}

bool route_field_new(struct route_field *field, int width, int height, struct error *err)
{
	field->width = (width + CELL - 1) / CELL;
	field->height = (height + CELL - 1) / CELL;
	field->distance = malloc(cell_count(field) * sizeof *field->distance);
	field->kind = calloc(cell_count(field), 1);
	return (field->distance && field->kind) || error_from_errno(err);
}

void route_field_mark(struct route_field *field, int layer, int column, int row, enum route_cell kind)
{
	field->kind[cell_at(field, layer, column, row)] |= kind;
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
	offer(flood, twin, distance + (field->kind[twin] & ROUTE_LEAVES_LAYER ? 0 : STRAY_SWITCH));

	for (size_t i = 0; i < COUNT_OF(moves); i++) {
		int32_t from = cell_at(field, layer, column - moves[i].dx, row - moves[i].dy);
		offer(flood, from, distance + moves[i].cost + (field->kind[from] ? THROUGH_ROCK : 0));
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

bool route_field_fill(struct route_field *field, int x, int y, struct error *err)
{
	size_t cells = cell_count(field);
	struct flood flood = { .field = field,
		               .next = malloc(cells * sizeof *flood.next),
		               .prev = malloc(cells * sizeof *flood.prev) };
	bool ok = (flood.next && flood.prev) || error_from_errno(err);
	if (ok) {
		for (size_t i = 0; i < cells; i++)
			field->distance[i] = UINT32_MAX;
		fill(&flood, x, y);
	}
	free(flood.next);
	free(flood.prev);
	free(field->kind);
	field->kind = NULL;
	return ok;
}

void route_field_free(struct route_field *field)
{
	free(field->distance);
	free(field->kind);
	*field = (struct route_field){ 0 };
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

int route_field_onward(const struct route_field *field, unsigned layer, int x, int y)
{
	return route_field_at(field, layer, x, y, 2 * CELL, 0) <=
	                       route_field_at(field, layer, x, y, -2 * CELL, 0)
	               ? 1
	               : -1;
}

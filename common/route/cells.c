#include "route/cells.h"

#include <stdlib.h>

/* The pixels of worth that a try uses up in each queue. The first stays near the best cell; the last takes
 * whichever is least tried, however far from the goal it seems. */
static const int64_t try_cost[ROUTE_QUEUES] = { 48, 600, 1 << 20 };

enum { MUCH_BETTER = 96 };                   /* pixels */
enum { WAIT_A_TRY = 8, LONGEST_WAIT = 150 }; /* strides by which a visit may be later than its cell's best */

bool route_cells_make(struct route_cells *cells, size_t room)
{
	*cells = (struct route_cells){ .room = room };
	cells->cell = malloc(room * sizeof *cells->cell);
	cells->by_key = calloc(2 * room, sizeof *cells->by_key);
	bool ok = cells->cell && cells->by_key;
	for (int q = 0; q < ROUTE_QUEUES; q++) {
		cells->queue[q] = malloc(room * sizeof *cells->queue[q]);
		ok = ok && cells->queue[q];
	}
	return ok;
}

void route_cells_free(struct route_cells *cells)
{
	free(cells->cell);
	free(cells->by_key);
	for (int q = 0; q < ROUTE_QUEUES; q++)
		free(cells->queue[q]);
}

static int64_t rank_at(const struct route_cells *cells, int q, size_t place)
{
	return cells->cell[cells->queue[q][place]].rank[q];
}

static void put(struct route_cells *cells, int q, size_t place, uint32_t number)
{
	cells->queue[q][place] = number;
	cells->cell[number].place[q] = (uint32_t)place;
}

static void sift(struct route_cells *cells, int q, uint32_t number)
{
	int64_t rank = cells->cell[number].rank[q];
	size_t at = cells->cell[number].place[q];
	for (; at > 0 && rank < rank_at(cells, q, (at - 1) / 2); at = (at - 1) / 2)
		put(cells, q, at, cells->queue[q][(at - 1) / 2]);
	for (size_t child; (child = 2 * at + 1) < cells->count; at = child) {
		child += child + 1 < cells->count && rank_at(cells, q, child + 1) < rank_at(cells, q, child);
		if (rank_at(cells, q, child) >= rank)
			break;
		put(cells, q, at, cells->queue[q][child]);
	}
	put(cells, q, at, number);
}

static void requeue(struct route_cells *cells, struct route_spot *cell)
{
	for (int q = 0; q < ROUTE_QUEUES; q++) {
		cell->rank[q] = cell->visit[0].worth + cell->tries * try_cost[q];
		sift(cells, q, (uint32_t)(cell - cells->cell));
	}
}

static void add_cell(struct route_cells *cells, uint32_t key, struct route_visit visit)
{
	struct route_spot *cell = &cells->cell[cells->count];
	*cell = (struct route_spot){ .key = key };
	for (int i = 0; i < ROUTE_VISITS; i++)
		cell->visit[i] = visit;
	for (int q = 0; q < ROUTE_QUEUES; q++)
		cell->place[q] = (uint32_t)cells->count;
	cells->count++;
	requeue(cells, cell);
}

bool route_cells_visit(struct route_cells *cells, uint32_t key, uint32_t niche, struct route_visit visit)
{
	size_t at = key % (2 * cells->room);
	while (cells->by_key[at] && cells->cell[cells->by_key[at] - 1].key != key)
		at = (at + 1) % (2 * cells->room);
	if (!cells->by_key[at]) {
		add_cell(cells, key, visit);
		cells->by_key[at] = (uint32_t)cells->count;
		return true;
	}

	struct route_spot *cell = &cells->cell[cells->by_key[at] - 1];
	if (visit.worth < cell->visit[0].worth) {
		if (visit.worth < cell->visit[0].worth - MUCH_BETTER)
			cell->tries -= cell->tries / 4;
		cell->visit[0] = visit;
		requeue(cells, cell);
		return true;
	}
	/* The first to come may be too soon for a platform, or doomed. The longer a cell leads nowhere, the
	 * later the visits that it takes. */
	uint32_t wait =
		cell->tries < LONGEST_WAIT / WAIT_A_TRY ? (cell->tries + 1) * WAIT_A_TRY : LONGEST_WAIT;
	if (visit.strides > cell->visit[0].strides + wait + cell->tries)
		return false;
	cell->visit[1 + niche % (ROUTE_VISITS - 1)] = visit;
	return true;
}

struct route_visit route_cells_pick(struct route_cells *cells, size_t turn, struct random *random)
{
	struct route_spot *cell = &cells->cell[cells->queue[turn % ROUTE_QUEUES][0]];
	struct route_visit visit = cell->visit[cell->tries < 2 ? 0 : random_below(random, ROUTE_VISITS)];
	cell->tries++;
	requeue(cells, cell);
	return visit;
}

/* The places that an exploration has come to, a few states in each, and which to set out from next. */
#ifndef ROUTE_CELLS_H
#define ROUTE_CELLS_H

#include "route/play.h"

/* A state, as an entry of a trail. */
struct route_visit {
	uint32_t entry;
	int32_t worth;    /* lower is better: its cost and the time that it took */
	uint32_t strides; /* since the start */
	uint8_t mark;     /* the last switch that it worked */
};

enum { ROUTE_VISITS = 4, ROUTE_QUEUES = 3 };

struct route_spot {
	uint32_t key, tries;
	struct route_visit visit[ROUTE_VISITS]; /* the best, then the last of each way of moving */
	int64_t rank[ROUTE_QUEUES];             /* under which each queue has it */
	uint32_t place[ROUTE_QUEUES];           /* in each */
};

struct route_cells {
	struct route_spot *cell;
	size_t count, room;
	uint32_t *by_key;              /* one more than a cell's number, or 0 */
	uint32_t *queue[ROUTE_QUEUES]; /* heaps of cells' numbers */
};

enum { ROUTE_SPOT_BYTES = sizeof(struct route_spot) + (2 + ROUTE_QUEUES) * sizeof(uint32_t) };

/* Free them after a failure too. */
bool route_cells_make(struct route_cells *cells, size_t room);
void route_cells_free(struct route_cells *cells);

/* Whether the cell with that key, which is made if it is new, has kept the visit. There must be room. */
bool route_cells_visit(struct route_cells *cells, uint32_t key, uint32_t niche, struct route_visit visit);

/* A visit to set out from. Successive values of `turn` favour the most promising cells and the least tried.
 */
struct route_visit route_cells_pick(struct route_cells *cells, size_t turn, struct random *random);

#endif

/* How far each place in an act is from a goal, by the shortest way through open space. */
#ifndef ROUTE_FIELD_H
#define ROUTE_FIELD_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#include "base/error.h"

enum { ROUTE_CELL = 8 /* pixels */, ROUTE_LAYERS = 2 };

enum route_cell {
	ROUTE_ROCK = 1,
	ROUTE_LEAVES_LAYER = 2, /* one who comes here is put on the other layer */
};

struct route_field {
	int width, height;  /* cells */
	bool wraps;         /* the last row lies above the first; set it before filling */
	uint32_t *distance; /* a plane for each layer */
	uint8_t *kind;      /* likewise, until the field is filled */
};

/* About the most bytes that a field takes, for an act of this size in pixels. */
static inline size_t route_field_size(int width, int height)
{
	return (size_t)width * (size_t)height / 2;
}

/* Whether a goal is inside an act of this size. */
bool route_field_holds(int width, int height, int x, int y, struct error *err);

/* Make an empty field for an act of this size in pixels, mark its cells, and fill it from the goal. A `y`
 * below 0 stands for the whole column at `x`. Free it after a failure too. */
bool route_field_new(struct route_field *field, int width, int height, struct error *err);
void route_field_mark(struct route_field *field, int layer, int column, int row, enum route_cell kind);
bool route_field_fill(struct route_field *field, int x, int y, struct error *err);
void route_field_free(struct route_field *field);

/* The pixels left from (x, y), as if it were (dx, dy) further on along the field's slope there. */
int32_t route_field_at(const struct route_field *field, unsigned layer, int x, int y, int dx, int dy);
/* -1 or 1: the way along x in which the goal is nearer. */
int route_field_onward(const struct route_field *field, unsigned layer, int x, int y);

#endif

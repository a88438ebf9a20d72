/* How far each place in an act is from a goal, by the shortest way through open space. */
#ifndef ADVANCE_ROUTE_FIELD_H
#define ADVANCE_ROUTE_FIELD_H

#include "advance/data/level.h"

struct route_field {
	int width, height;  /* cells */
	uint32_t *distance; /* a plane for each layer */
};

/* A `y` below 0 stands for the whole column at `x`. */
bool route_field_make(struct route_field *field, const struct adv_level *level, int x, int y,
                      struct error *err);
void route_field_free(struct route_field *field);

/* The pixels left from (x, y), as if it were (dx, dy) further on along the field's slope there. */
int32_t route_field_at(const struct route_field *field, unsigned layer, int x, int y, int dx, int dy);

#endif

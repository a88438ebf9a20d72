#include "route/trail.h"

#include <stdlib.h>

bool route_trail_make(struct route_trail *trail, size_t room)
{
	*trail = (struct route_trail){ malloc(room * sizeof *trail->step), ROUTE_ROOT + 1, room };
	return trail->step;
}

void route_trail_free(struct route_trail *trail)
{
	free(trail->step);
}

uint32_t route_trail_extend(struct route_trail *trail, uint32_t from, const struct route_stride *strides,
                            size_t count)
{
	for (size_t i = 0; i < count; i++) {
		trail->step[trail->count] = (struct route_step){ from, strides[i] };
		from = (uint32_t)trail->count++;
	}
	return from;
}

bool route_trail_read(const struct route_trail *trail, uint32_t end, struct keys *run, struct error *err)
{
	for (uint32_t at = end; at != ROUTE_ROOT; at = trail->step[at].parent)
		for (int i = 0; i < ROUTE_STRIDE; i++)
			if (!keys_append(run, 0, err))
				return false;
	size_t frame = run->count;
	for (uint32_t at = end; at != ROUTE_ROOT; at = trail->step[at].parent) {
		frame -= ROUTE_STRIDE;
		memcpy(&run->frames[frame], &trail->step[at].stride, sizeof(struct route_stride));
	}
	return true;
}

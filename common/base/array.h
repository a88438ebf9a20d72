/* Arrays that grow at their end. */
#ifndef BASE_ARRAY_H
#define BASE_ARRAY_H

#include <stdlib.h>

/* Returns `items`, moved if need be, with room for one more after `count`. If memory runs out it returns
 * NULL, and `items` is as it was. */
static inline void *array_make_room(void *items, size_t count, size_t *room, size_t item_size)
{
	if (count < *room)
		return items;
	size_t larger = 2 * count + 64;
	void *moved = reallocarray(items, larger, item_size);
	if (moved)
		*room = larger;
	return moved;
}

#endif

/* Where the original keeps each task's state: in the first gap of its heap that is large enough. We keep only
 * the addresses, because they are how a player knows the object underfoot. */
#ifndef ADVANCE_ENGINE_HEAP_H
#define ADVANCE_ENGINE_HEAP_H

#include "advance/state/tasks.h"

/* Gives a task that has no place in the heap so many bytes. 0 takes no place. */
void adv_heap_take(struct adv_tasks *tasks, struct adv_task *t, unsigned size);
/* The task's address stays readable. */
void adv_heap_release(struct adv_tasks *tasks, const struct adv_task *t);

#endif

#include "advance/engine/heap.h"

enum { HEADER = 4 }; /* bytes before each block */

void adv_heap_take(struct adv_tasks *tasks, struct adv_task *t, unsigned size)
{
	if (size == 0)
		return;
	struct adv_block *below = &tasks->slot[ADV_TASK_HEAD].block;
	while (below->above != ADV_NO_TASK &&
	       below->end + HEADER + size + HEADER > tasks->slot[below->above].block.address)
		below = &tasks->slot[below->above].block;
	unsigned address = below->end + HEADER;
	t->block = (struct adv_block){ (uint16_t)address, (uint16_t)(address + size), below->above };
	below->above = (uint8_t)(t - tasks->slot);
}

void adv_heap_release(struct adv_tasks *tasks, const struct adv_task *t)
{
	if (t->block.address == 0)
		return;
	struct adv_block *below = &tasks->slot[ADV_TASK_HEAD].block;
	while (&tasks->slot[below->above] != t)
		below = &tasks->slot[below->above].block;
	below->above = t->block.above;
}

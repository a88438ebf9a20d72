/* Reads the original's memory, and walks its list of tasks. */
#ifndef ADVANCE_ORIGINAL_MEMORY_H
#define ADVANCE_ORIGINAL_MEMORY_H

#include "advance/original/act.h"

enum { IWRAM = 0x03000000 }; /* a task's links are offsets into it */
enum { TASK_NEXT = 0x04, TASK_DATA = 0x06, TASK_ROUTINE = 0x08, TASK_PRIORITY = 0x10 };

static inline int32_t get(const struct act *act, uint32_t address, unsigned size)
{
	return (int32_t)emulator_read(act->emulator, address, size);
}

/* IWRAM after the last. */
static inline uint32_t next_task(const struct act *act, uint32_t task)
{
	return IWRAM + get(act, task + TASK_NEXT, 2);
}

static inline uint32_t first_task(const struct act *act)
{
	return next_task(act, get(act, act->marks->task_list, 4));
}

#endif

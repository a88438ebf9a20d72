/* The task list's slots. */
#ifndef ADVANCE_STATE_TASKS_H
#define ADVANCE_STATE_TASKS_H

#include "advance/state/sprite.h"

enum {
	ADV_TASK_HEAD = 0, /* the two end markers take two of the original's 128 slots */
	ADV_TASK_TAIL = 1,
	ADV_MAX_TASKS = 128,
	ADV_NO_TASK = ADV_TASK_HEAD,
	ADV_TASK_STATE_SIZE = 64,
};

/* An entry of one of the act's lists: where an object, an item box or an enemy stands. */
struct adv_place {
	int16_t x, y;    /* pixels */
	uint16_t id;     /* among all three lists */
	uint8_t number;  /* which kind, as its list counts them */
	uint8_t ordinal; /* within its region */
	uint8_t data[4];
};

/* A task's place in the original's heap; see engine/heap.h. */
struct adv_block {
	uint16_t address, end; /* from the heap's start; 0 if it has none */
	uint8_t above;         /* the slot of the task with the next block, or ADV_NO_TASK */
};

struct adv_task {
	uint16_t kind; /* a row of the registry */
	uint16_t priority;
	uint8_t phase; /* the kind's own, from 0 */
	uint8_t next, prev;
	uint8_t parent; /* the slot of the task that was running when this one was added */
	bool runs_paused;
	int8_t floor_shift; /* its kind's */
	struct adv_block block;
	struct adv_place place;
	struct adv_sprite sprite;
	_Alignas(uint32_t) unsigned char state[ADV_TASK_STATE_SIZE]; /* see ADV_STATE */
};

struct adv_tasks {
	uint8_t count;               /* with the end markers */
	uint8_t most;                /* the highest count yet: no slot from there up has been used */
	uint8_t running;             /* slot */
	uint8_t upcoming;            /* chosen before the running task steps */
	uint8_t free[ADV_MAX_TASKS]; /* a stack of slots, from `count` up */
	struct adv_task slot[ADV_MAX_TASKS + 1]; /* the last takes what is added to a full list */
};

#endif

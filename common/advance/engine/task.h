/* The task list: everything that acts in a frame, run in order of priority and then of age. */
#ifndef ADVANCE_ENGINE_TASK_H
#define ADVANCE_ENGINE_TASK_H

#include <stddef.h>

#include "advance/engine/sprite.h"

enum {
	ADV_TASK_HEAD = 0, /* the two end markers take two of the original's 128 slots */
	ADV_TASK_TAIL = 1,
	ADV_MAX_TASKS = 128,
	ADV_NO_TASK = ADV_TASK_HEAD,
	ADV_TASK_STATE_SIZE = 64,
};

/* The priorities that several kinds share. */
enum {
	ADV_PRIORITY_OBJECT = 0x2000,
	ADV_PRIORITY_PLAYER = 0x3000,
	ADV_PRIORITY_EFFECT = 0x4001,
};

/* An entry of one of the act's lists: where an object, an item box or an enemy stands. */
struct adv_place {
	int16_t x, y;    /* pixels */
	uint16_t id;     /* among all three lists */
	uint8_t number;  /* which kind, as its list counts them */
	uint8_t ordinal; /* within its region */
	uint8_t data[4];
};

struct adv_task {
	uint8_t kind;  /* a row of the registry */
	uint8_t phase; /* the kind's own, from 0 */
	uint8_t next, prev;
	uint8_t parent; /* the slot of the task that was running when this one was added */
	bool runs_paused;
	uint16_t priority;
	struct adv_place place;
	struct adv_sprite sprite;
	_Alignas(uint32_t) unsigned char state[ADV_TASK_STATE_SIZE]; /* see ADV_STATE */
};

/* The rest of a task's state, as the struct that its kind's file declares. It starts as zeros. What does
 * not fit gets a place of its own in struct game_state. */
#define ADV_STATE(type, task)                                                                                \
	((type *)adv_task_state(task) + 0 * sizeof(char[sizeof(type) <= ADV_TASK_STATE_SIZE ? 1 : -1]))

static inline void *adv_task_state(struct adv_task *t)
{
	return t->state;
}

/* One kind of task. Its file defines adv_NAME_kind, and one row of a kinds.def names it. */
struct adv_kind {
	const char *name;
	/* For a kind that the act's lists place: called when its place comes into range. */
	void (*spawn)(struct game_state *g, const struct game_data *d, const struct adv_place *place);
	void (*step)(struct game_state *g, const struct game_data *d, struct adv_task *t);
	/* Optional: called when the task is removed, for whatever reason. */
	void (*drop)(struct game_state *g, struct adv_task *t);
	/* Optional, for the overlay of boxes: where a player's centre sets it off. */
	struct adv_rect (*area)(const struct adv_place *place);
};

struct adv_tasks {
	uint8_t count;               /* with the end markers */
	uint8_t most;                /* the highest count yet: no slot from there up has been used */
	uint8_t running;             /* slot */
	uint8_t upcoming;            /* chosen before the running task steps */
	uint8_t free[ADV_MAX_TASKS]; /* a stack of slots, from `count` up */
	struct adv_task slot[ADV_MAX_TASKS + 1]; /* the last takes what is added to a full list */
};

void adv_tasks_init(struct adv_tasks *tasks);
void adv_tasks_run(struct game_state *g, const struct game_data *d, bool paused);

/* Never NULL: a full list gives a slot that is not in it and never runs. */
struct adv_task *adv_task_add(struct game_state *g, const struct adv_kind *kind, unsigned priority);
/* The slot stays readable until it is used again. Removing a task twice does nothing. */
void adv_task_remove(struct game_state *g, struct adv_task *t);
void adv_tasks_remove_all(struct game_state *g);

/* The step of a kind that only holds its place in the list. */
void adv_task_idle(struct game_state *g, const struct game_data *d, struct adv_task *t);

const struct adv_kind *adv_task_kind(const struct adv_task *t);

#endif

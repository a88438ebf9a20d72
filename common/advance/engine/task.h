/* The task list: everything that acts in a frame, run in order of priority and then of age. */
#ifndef ADVANCE_ENGINE_TASK_H
#define ADVANCE_ENGINE_TASK_H

#include <stddef.h>

#include "advance/engine/sprite.h"

/* The priorities that several kinds share. */
enum {
	ADV_PRIORITY_OBJECT = 0x2000,
	ADV_PRIORITY_PLAYER = 0x3000,
	ADV_PRIORITY_EFFECT = 0x4001,
};

/* The rest of a task's state, as the struct that its kind's file declares. It starts as zeros. What does
 * not fit gets a place of its own in struct game_state.
 *
 * The cast obeys C's aliasing rule (C11 6.5p6) while three things hold: a game_state that is stepped lies in
 * allocated memory, which has no declared type; tasks are cleared and copied only with memset and memcpy,
 * never assigned; and a task uses one type from its adding to its removal. */
#define ADV_STATE(type, task)                                                                                \
	((type *)adv_task_state(task) + 0 * sizeof(char[sizeof(type) <= ADV_TASK_STATE_SIZE ? 1 : -1]))

static inline void *adv_task_state(struct adv_task *t)
{
	return t->state;
}

#define ADV_CONST_STATE(type, task) ((const type *)(const void *)(task)->state)

enum { ADV_MAX_PARTS = 4 };

/* One kind of task. Its file defines adv_NAME_kind, and one row of a kinds.def names it. */
struct adv_kind {
	/* NAME in words. A kind that is placed under one number has the name that data/names.c gives it. */
	const char *name;
	/* For a kind that the act's lists place: called when its place comes into range. */
	void (*spawn)(struct game_state *g, const struct game_data *d, const struct adv_place *place);
	void (*step)(struct game_state *g, const struct game_data *d, struct adv_task *t);
	/* Optional: called when the task is removed, for whatever reason. */
	void (*drop)(struct game_state *g, struct adv_task *t);
	/* Optional, for the overlay of boxes: where a player's centre sets it off. */
	struct adv_rect (*area)(const struct adv_place *place);
	/* Optional, for the same overlay: sprites whose boxes count beside those of its own and of its second
	 * solid, placed on the screen. Returns how many. */
	size_t (*parts)(const struct game_state *g, const struct adv_task *t,
	                struct adv_sprite parts[ADV_MAX_PARTS]);
	/* For the same overlay: it is an enemy or a boss, or comes out of one. */
	bool of_enemy;
	/* The bytes that its state takes in the original's heap. Only tasks that are added in an act need it.
	 */
	uint16_t heap_size;
	/* How far its sprite lies from the usual place in that state, if a player can stand on it. */
	int8_t floor_shift;
	/* How far from that the sprite of its second solid lies, or 0 if it has none; see adv_second_solid.
	 */
	int8_t second_floor_shift;
};

void adv_tasks_init(struct adv_tasks *tasks);
void adv_tasks_run(struct game_state *g, const struct game_data *d, bool paused);

/* Never NULL: a full list gives a slot that is not in it and never runs. */
struct adv_task *adv_task_add(struct game_state *g, const struct adv_kind *kind, unsigned priority);
/* For a task that was just added, if its size is not its kind's `heap_size`. */
void adv_task_resize(struct game_state *g, struct adv_task *t, unsigned heap_size);
/* The slot stays readable until it is used again. Removing a task twice does nothing. */
void adv_task_remove(struct game_state *g, struct adv_task *t);
bool adv_task_is_listed(const struct adv_task *t);
void adv_tasks_remove_all(struct game_state *g);
/* Those whose priority is from `first` to `last`. */
void adv_tasks_remove_between(struct game_state *g, unsigned first, unsigned last);

/* The step of a kind that only holds its place in the list. */
void adv_task_idle(struct game_state *g, const struct game_data *d, struct adv_task *t);

const struct adv_kind *adv_task_kind(const struct adv_task *t);

/* A task may have a second solid, whose sprite is the first member of its state. */
static inline const struct adv_sprite *adv_second_solid(const struct adv_task *t)
{
	return (const void *)t->state;
}

/* What a player who stands on that solid has as `floor`: the address of its sprite in the original.
 * Most objects go without telling the player, who then stands on whatever is next
 * given that address. */
enum { ADV_NO_FLOOR, ADV_USUAL_SPRITE_PLACE = 12 };

static inline uint16_t adv_floor_of(const struct adv_task *t)
{
	return (uint16_t)(t->block.address + ADV_USUAL_SPRITE_PLACE + t->floor_shift);
}

static inline uint16_t adv_second_floor_of(const struct adv_task *t)
{
	return (uint16_t)(adv_floor_of(t) + adv_task_kind(t)->second_floor_shift);
}

/* What the original reads at a player's `floor`: the solid that is there, or else the last that was. */
struct adv_floor_shape adv_floor_shape(const struct game_state *g, const struct adv_player *p);

#endif

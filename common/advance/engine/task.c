#include "advance/engine/task.h"

#include <string.h>

#include "advance/engine/gaps.h"
#include "advance/engine/heap.h"
#include "advance/engine/registry.h"

enum { UNLINKED = UINT8_MAX, LAST_PRIORITY = 0xFFFF };

void adv_tasks_init(struct adv_tasks *tasks)
{
	for (int i = 0; i < ADV_MAX_TASKS; i++)
		tasks->free[i] = (uint8_t)i;
	tasks->count = tasks->most = 2;
	memset(tasks->slot, 0, tasks->count * sizeof *tasks->slot);
	tasks->slot[ADV_TASK_HEAD].next = ADV_TASK_TAIL;
	tasks->slot[ADV_TASK_HEAD].prev = UNLINKED;
	tasks->slot[ADV_TASK_TAIL].priority = LAST_PRIORITY;
}

/* QUIRK(new-task-waits): the next task is chosen before one steps, so a task that is added right behind
 * the running one first runs a frame later than one added further down. */
void adv_tasks_run(struct game_state *g, const struct game_data *d, bool paused)
{
	struct adv_tasks *tasks = &g->tasks;
	unsigned at = tasks->slot[ADV_TASK_HEAD].next;
	for (struct adv_task *t = &tasks->slot[at], *next; at != ADV_TASK_TAIL; t = next) {
		tasks->running = (uint8_t)at;
		tasks->upcoming = at = t->next;
		next = &tasks->slot[at];
		if (!paused || t->runs_paused)
			adv_registry[t->kind]->step(g, d, t);
		/* As a rare branch, so that the walk does not wait for the step. */
		if (__builtin_expect(tasks->upcoming != at, 0)) {
			at = tasks->upcoming;
			next = &tasks->slot[at];
		}
	}
	tasks->running = tasks->upcoming = ADV_NO_TASK;
}

struct adv_task *adv_task_add(struct game_state *g, const struct adv_kind *kind, unsigned priority)
{
	struct adv_tasks *tasks = &g->tasks;
	uint8_t at = tasks->count < ADV_MAX_TASKS ? tasks->free[tasks->count++] : ADV_MAX_TASKS;
	struct adv_task *t = &tasks->slot[at];
	memset(t, 0, sizeof *t); /* not an assignment: see ADV_STATE */
	t->kind = (uint16_t)adv_registry_row(kind);
	t->priority = (uint16_t)priority;
	t->floor_shift = kind->floor_shift;
	t->parent = tasks->running;
	t->prev = UNLINKED;
	if (at == ADV_MAX_TASKS) {
		adv_note_full(g, ADV_STORE_TASKS);
		return t;
	}

	if (tasks->count > tasks->most)
		tasks->most = tasks->count;
	uint8_t before = tasks->slot[ADV_TASK_TAIL].prev;
	while (tasks->slot[before].priority > priority)
		before = tasks->slot[before].prev;
	t->prev = before;
	t->next = tasks->slot[before].next;
	tasks->slot[before].next = tasks->slot[t->next].prev = at;
	adv_heap_take(tasks, t, kind->heap_size);
	return t;
}

void adv_task_resize(struct game_state *g, struct adv_task *t, unsigned heap_size)
{
	if (!adv_task_is_listed(t))
		return;
	adv_heap_release(&g->tasks, t);
	adv_heap_take(&g->tasks, t, heap_size);
}

bool adv_task_is_listed(const struct adv_task *t)
{
	return t->prev != UNLINKED;
}

/* False if none of the task's solids is at that address. */
static bool read_floor(const struct adv_task *t, unsigned floor, struct adv_floor_shape *shape)
{
	if (t->block.address == 0 || (floor != adv_floor_of(t) && floor != adv_second_floor_of(t)))
		return false;
	const struct adv_sprite *s = floor == adv_floor_of(t) ? &t->sprite : adv_second_solid(t);
	*shape = (struct adv_floor_shape){ s->hitbox[ADV_HITBOX_BODY], s->look.x };
	return true;
}

void adv_task_remove(struct game_state *g, struct adv_task *t)
{
	struct adv_tasks *tasks = &g->tasks;
	if (t->prev == UNLINKED)
		return;
	if (adv_task_kind(t)->drop)
		adv_task_kind(t)->drop(g, t);
	adv_sprite_release(g, &t->sprite);
	adv_heap_release(tasks, t);
	for (int i = 0; i < g->player_count; i++)
		read_floor(t, g->player[i].floor, &g->player[i].gone_floor);

	uint8_t at = adv_task_slot(g, t);
	if (tasks->upcoming == at)
		tasks->upcoming = t->next;
	tasks->slot[t->prev].next = t->next;
	tasks->slot[t->next].prev = t->prev;
	t->prev = UNLINKED;
	tasks->free[--tasks->count] = at;
}

void adv_tasks_remove_between(struct game_state *g, unsigned first, unsigned last)
{
	for (unsigned at = g->tasks.slot[ADV_TASK_HEAD].next; at != ADV_TASK_TAIL;
	     at = g->tasks.slot[at].next)
		if (g->tasks.slot[at].priority >= first && g->tasks.slot[at].priority <= last)
			adv_task_remove(g, &g->tasks.slot[at]);
}

void adv_tasks_remove_all(struct game_state *g)
{
	adv_tasks_remove_between(g, 0, LAST_PRIORITY);
}

const struct adv_kind *adv_task_kind(const struct adv_task *t)
{
	return adv_registry[t->kind];
}

struct adv_floor_shape adv_floor_shape(const struct game_state *g, const struct adv_player *p)
{
	const struct adv_tasks *tasks = &g->tasks;
	struct adv_floor_shape shape = p->gone_floor;
	for (unsigned at = tasks->slot[ADV_TASK_HEAD].next; at != ADV_TASK_TAIL; at = tasks->slot[at].next)
		if (read_floor(&tasks->slot[at], p->floor, &shape))
			return shape;
	read_floor(&tasks->slot[ADV_TASK_TAIL], p->floor, &shape); /* the capsule's switch */
	return shape;
}

void adv_task_idle(struct game_state *g, const struct game_data *d, struct adv_task *t)
{
	(void)g;
	(void)d;
	(void)t;
}

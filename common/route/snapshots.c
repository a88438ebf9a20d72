#include "route/snapshots.h"

#include <stdlib.h>

enum { LONG_WAY = 48 }; /* strides */

bool route_snapshots_make(struct route_snapshots *s, const struct route_search *search,
                          const struct route_trail *trail, size_t slot_count)
{
	*s = (struct route_snapshots){ .search = search, .trail = trail, .slot_count = slot_count };
	s->states = malloc(slot_count * search->rules->state_size);
	s->slot_of = calloc(trail->room, sizeof *s->slot_of);
	s->slot = calloc(slot_count, sizeof *s->slot);
	return s->states && s->slot_of && s->slot;
}

void route_snapshots_free(struct route_snapshots *s)
{
	free(s->states);
	free(s->slot_of);
	free(s->slot);
}

/* Takes the next slot that has not been read since the hand last came by. Gives 0 if another recall of the
 * batch is already filling one for this entry. */
static uint32_t take_slot(struct route_snapshots *s, uint32_t entry)
{
	if (s->slot_of[entry])
		return 0;
	for (;;) {
		s->hand = s->hand % s->slot_count + 1;
		struct route_slot *slot = &s->slot[s->hand - 1];
		if (!slot->is_held && !slot->was_used) {
			s->slot_of[slot->entry] = 0;
			*slot = (struct route_slot){ .entry = entry, .is_held = true };
			return s->slot_of[entry] = (uint32_t)s->hand;
		}
		slot->was_used = false;
	}
}

static bool is_at_hand(const struct route_snapshots *s, uint32_t entry)
{
	return entry == ROUTE_ROOT || (s->slot_of[entry] && s->slot[s->slot_of[entry] - 1].is_ready);
}

struct route_recall route_recall_plan(struct route_snapshots *s, uint32_t entry)
{
	struct route_recall recall = { .entry = entry };
	uint32_t at = entry, middle = entry;
	for (; !is_at_hand(s, at); at = s->trail->step[at].parent)
		if (++recall.strides % 2 == 0)
			middle = s->trail->step[middle].parent;
	recall.from = s->slot_of[at];
	if (recall.from)
		s->slot[recall.from - 1].is_held = s->slot[recall.from - 1].was_used = true;
	if (recall.strides >= LONG_WAY)
		recall.middle = take_slot(s, middle);
	if (recall.strides > 0)
		recall.to = take_slot(s, entry);
	return recall;
}

static struct game_state *state_in(const struct route_snapshots *s, uint32_t slot)
{
	return route_state_at(s->search, s->states, slot - 1);
}

void route_recall_do(const struct route_snapshots *s, const struct route_recall *recall, uint32_t *path,
                     struct game_state *g)
{
	const struct route_search *search = s->search;
	for (uint32_t i = 0, at = recall->entry; i < recall->strides; i++, at = s->trail->step[at].parent)
		path[i] = at;
	game_copy(search->rules, g, recall->from ? state_in(s, recall->from) : search->start);
	for (uint32_t left = recall->strides; left-- > 0;) {
		for (int i = 0; i < ROUTE_STRIDE; i++)
			search->rules->step(g, search->data, s->trail->step[path[left]].stride.buttons[i]);
		if (recall->middle && left == recall->strides / 2)
			game_copy(search->rules, state_in(s, recall->middle), g);
	}
	if (recall->to)
		game_copy(search->rules, state_in(s, recall->to), g);
}

void route_recall_end(struct route_snapshots *s, const struct route_recall *recall)
{
	const uint32_t slots[] = { recall->from, recall->middle, recall->to };
	for (size_t i = 0; i < sizeof slots / sizeof *slots; i++) {
		if (!slots[i])
			continue;
		s->slot[slots[i] - 1].is_held = false;
		s->slot[slots[i] - 1].is_ready = true;
	}
}

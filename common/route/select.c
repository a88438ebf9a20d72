#include "route/select.h"

#include <stdlib.h>
#include <string.h>

enum { PLACES = 1 << 20, LEAST_GAIN = 16 };

bool route_selector_make(struct route_selector *selector, size_t most_choices)
{
	*selector = (struct route_selector){ .taken_size = 3 * most_choices + 1, .lowest_cost = INT32_MAX };
	selector->first_layer = calloc(PLACES, sizeof *selector->first_layer);
	selector->taken = malloc(selector->taken_size * sizeof *selector->taken);
	selector->order = malloc(most_choices * sizeof *selector->order);
	selector->chosen = malloc(most_choices * sizeof *selector->chosen);
	return selector->first_layer && selector->taken && selector->order && selector->chosen;
}

void route_selector_free(struct route_selector *selector)
{
	free(selector->first_layer);
	free(selector->taken);
	free(selector->order);
	free(selector->chosen);
}

/* Adds a hash to the set; false if it was there. */
static bool claim(struct route_selector *selector, uint32_t hash)
{
	hash |= 1;
	size_t at = hash / 2 % selector->taken_size;
	while (selector->taken[at] && selector->taken[at] != hash)
		at = (at + 1) % selector->taken_size;
	bool is_new = !selector->taken[at];
	selector->taken[at] = hash;
	return is_new;
}

static int compare(const void *a, const void *b)
{
	uint64_t left = *(const uint64_t *)a;
	uint64_t right = *(const uint64_t *)b;
	return (left > right) - (left < right);
}

/* Sorts the live choices by cost. Lingering where others were long ago costs more, which drives the beam out
 * of dead ends. Ties go by position, so the order is the same on any machine. */
static size_t rank(struct route_selector *selector, const struct route_choice *choice, size_t count,
                   uint32_t layer)
{
	size_t live = 0;
	for (size_t i = 0; i < count; i++) {
		if (choice[i].status != ROUTE_UNDER_WAY && !choice[i].is_kept)
			continue;
		int32_t cost = choice[i].verdict.cost;
		if (cost < selector->lowest_cost - LEAST_GAIN) {
			selector->lowest_cost = cost;
			selector->last_gain = layer;
		}
		uint16_t first = selector->first_layer[choice[i].verdict.place % PLACES];
		if (first)
			cost += (int32_t)(layer + 1 - first) * ROUTE_STRIDE * selector->staleness / 16;
		uint64_t key = choice[i].is_kept ? 0 : (uint64_t)((int64_t)cost - INT32_MIN);
		selector->order[live++] = key << 32 | i;
	}
	qsort(selector->order, live, sizeof *selector->order, compare);
	return live;
}

size_t route_select(struct route_selector *selector, struct route_choice *choice, size_t count, size_t width,
                    uint32_t layer)
{
	size_t live = rank(selector, choice, count, layer);
	size_t chosen = 0;
	memset(selector->taken, 0, selector->taken_size * sizeof *selector->taken);

	/* The best of each place and then of each niche come first; room that is left goes to any that are
	 * not the very same. */
	enum { BY_PLACE, BY_NICHE, BY_ANY };
	for (int round = selector->spreads ? BY_PLACE : BY_NICHE; round <= BY_ANY; round++) {
		size_t room = round == BY_PLACE ? width / 2 : width;
		for (size_t i = 0; i < live && chosen < room; i++) {
			const struct route_choice *next = &choice[(uint32_t)selector->order[i]];
			const struct route_verdict *verdict = &next->verdict;
			if ((round != BY_PLACE || claim(selector, ~verdict->place)) &&
			    (round == BY_ANY || claim(selector, verdict->niche)) &&
			    claim(selector, verdict->exact))
				selector->chosen[chosen++] = *next;
		}
	}
	memcpy(choice, selector->chosen, chosen * sizeof *choice);
	for (size_t i = 0; i < chosen; i++) {
		uint16_t *first = &selector->first_layer[choice[i].verdict.place % PLACES];
		if (!*first)
			*first = (uint16_t)(layer + 1);
	}
	return chosen;
}

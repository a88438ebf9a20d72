/* Brings what the act's lists place to life as the camera nears it, and lets it go again. */
#ifndef ADVANCE_STAGE_SPAWN_H
#define ADVANCE_STAGE_SPAWN_H

#include "advance/data/entities.h"
#include "advance/engine/task.h"
#include "game.h"

enum { ADV_MAX_PLACES = 3 * ADV_MAX_ENTITIES, ADV_SPAWN_MARGIN = 128 };

/* A place whose kind is not built. */
struct adv_gap {
	uint16_t kind;
	int16_t x, y;
};

struct adv_spawner {
	uint8_t used[ADV_MAX_PLACES / 8]; /* a bit for each place that is alive or used up */
	uint8_t gaps_seen[GAME_MAX_GAP_KINDS / 8];
	uint8_t gap_count; /* this frame's */
	struct adv_gap gap[GAME_MAX_GAPS];
};

void adv_spawner_start(struct game_state *g);

/* Adds the task of a placed kind, and marks its place so that it does not spawn again. */
struct adv_task *adv_task_place(struct game_state *g, const struct adv_kind *kind, unsigned priority,
                                const struct adv_place *place);
/* Removes the task and frees its place to spawn again; adv_task_remove alone uses the place up. */
void adv_task_retire(struct game_state *g, struct adv_task *t);

/* A place's data bytes as pixels: most are counts of 8-pixel tiles, signed for offsets. */
static inline int adv_place_offset(const struct adv_place *place, int i)
{
	return (int8_t)place->data[i] * 8;
}

static inline int adv_place_length(const struct adv_place *place, int i)
{
	return place->data[i] * 8;
}

#endif

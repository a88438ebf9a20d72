/* Spawns what the act's lists place as the camera nears it, and despawns it again. */
#ifndef ADVANCE_STAGE_SPAWN_H
#define ADVANCE_STAGE_SPAWN_H

#include "advance/engine/task.h"

void adv_spawner_start(struct game_state *g);

/* Adds the task of a placed kind, and marks its place so that it does not spawn again. */
struct adv_task *adv_task_place(struct game_state *g, const struct adv_kind *kind, unsigned priority,
                                const struct adv_place *place);
/* Removes the task and frees its place to spawn again; adv_task_remove alone uses the place up. */
void adv_task_despawn(struct game_state *g, struct adv_task *t);

/* For an enemy whose place still spawns something once it is beaten. The mark lasts for this life. */
void adv_enemy_mark_beaten(struct game_state *g, const struct adv_place *place);
bool adv_enemy_was_beaten(const struct game_state *g, const struct adv_place *place);

/* A place's data bytes as pixels: most are counts of 8-pixel tiles, signed for offsets. */
static inline int adv_place_offset(const struct adv_place *place, int i)
{
	return (int8_t)place->data[i] * 8;
}

static inline int adv_place_length(const struct adv_place *place, int i)
{
	return place->data[i] * 8;
}

/* Despawns a placed task whose place is out of range; true if it did. */
static inline bool adv_task_despawn_if_far(struct game_state *g, struct adv_task *t)
{
	if (!adv_out_of_range(g, t->place.x, t->place.y))
		return false;
	adv_task_despawn(g, t);
	return true;
}

#endif

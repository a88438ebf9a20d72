/* Which of the act's places have spawned. */
#ifndef ADVANCE_STATE_SPAWNER_H
#define ADVANCE_STATE_SPAWNER_H

#include "advance/data/entities.h"
#include "game/game.h"

enum { ADV_MAX_PLACES = 3 * ADV_MAX_ENTITIES, ADV_SPAWN_MARGIN = 128 };

/* A place whose kind is not built. */
struct adv_gap {
	uint16_t kind;
	int16_t x, y;
};

struct adv_spawner {
	uint8_t used[ADV_MAX_PLACES / 8];     /* a bit for each place that is alive or used up */
	uint8_t beaten[ADV_MAX_ENTITIES / 8]; /* and for each enemy that has left its lair behind */
	uint8_t gaps_seen[GAME_MAX_GAP_KINDS / 8];
	uint8_t gap_count; /* this frame's */
	struct adv_gap gap[GAME_MAX_GAPS];
};

#endif

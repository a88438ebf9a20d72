/* Sensors that measure the distance from a point to the act's solid ground. */
#ifndef ADVANCE_STAGE_TERRAIN_H
#define ADVANCE_STAGE_TERRAIN_H

#include "advance/state.h"

/* In the order of the quarters of a turn, each a quarter past the way that its angle runs. */
enum adv_way { ADV_DOWN, ADV_LEFT, ADV_UP, ADV_RIGHT };

/* Added to a layer: the sensor passes through one-way ledges. */
enum { ADV_SKIP_LEDGES = 0x80 };

/* The free pixels from (x, y) to the ground that way; negative inside it. `angle`, which may be NULL, is
 * set only if ground is found. The first looks two tiles ahead and behind, the second at one tile. */
int adv_terrain_sense(const struct adv_level *level, int x, int y, unsigned layer, enum adv_way way,
                      uint8_t *angle);
int adv_terrain_sense_near(const struct adv_level *level, int x, int y, unsigned layer, enum adv_way way,
                           uint8_t *angle);

static inline int adv_way_dx(enum adv_way way)
{
	return (way == ADV_RIGHT) - (way == ADV_LEFT);
}

static inline int adv_way_dy(enum adv_way way)
{
	return (way == ADV_DOWN) - (way == ADV_UP);
}

/* The free pixels under a point, as far as its own tile tells. */
static inline int adv_room_below(const struct game_state *g, const struct game_data *d, int x, int y,
                                 unsigned layer)
{
	return adv_terrain_sense_near(adv_level_of(g, d), x, y, layer, ADV_DOWN, NULL);
}

/* What is left of a speed after a bounce: three quarters, the other way. */
static inline int16_t adv_bounced(int speed)
{
	return (int16_t)((speed >> 2) - speed);
}

#endif

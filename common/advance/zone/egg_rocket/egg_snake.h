/* What the parts of the Egg Snake share. */
#ifndef ADVANCE_ZONE_EGG_ROCKET_EGG_SNAKE_H
#define ADVANCE_ZONE_EGG_ROCKET_EGG_SNAKE_H

#include "advance/boss/boss.h"

enum { ADV_SNAKE_HITS = 8, ADV_SNAKE_LINK_WIDTH = 32 };
enum { ADV_SNAKE_CENTRE = 16 }; /* the middle link, from the boss's place */

/* The body's variants. */
enum { ADV_SNAKE_DIVING, ADV_SNAKE_RISING, ADV_SNAKE_UPRIGHT, ADV_SNAKE_HANGING };
enum adv_snake_mood { ADV_SNAKE_CALM, ADV_SNAKE_GLOATING, ADV_SNAKE_HURT, ADV_SNAKE_MOODS };

/* Where each of its three lists starts in the table `eggsnake`. The first two go by the hits taken. */
enum adv_snake_pace { ADV_SNAKE_TOP_SPEEDS = 0, ADV_SNAKE_GUN_RESTS = 9, ADV_SNAKE_UPRIGHT_TIMES = 18 };

/* A missing table counts as a blank one. */
static inline uint16_t adv_snake_pace(struct game_state *g, const struct game_data *d,
                                      enum adv_snake_pace list, unsigned index)
{
	return (uint16_t)max32(adv_table_number(g, d, ADV_TABLE_EGGSNAKE, list + index), 0);
}

static inline bool adv_snake_is_rolling(const struct adv_sprite *body)
{
	return body->variant < ADV_SNAKE_UPRIGHT;
}

/* The pilot has a set of moods for each way up, and is not seen while the body rolls over. */
static inline void adv_snake_set_mood(struct adv_snake *snake, const struct adv_sprite *body,
                                      enum adv_snake_mood mood)
{
	if (!adv_snake_is_rolling(body))
		snake->pilot.variant =
			(uint8_t)(mood + (body->variant == ADV_SNAKE_HANGING ? ADV_SNAKE_MOODS : 0));
}

/* The boss's task calls the first two. The last makes that task Eggman's flight, a frame at a time. */
void adv_snake_bridge_add(struct game_state *g, const struct adv_place *place);
void adv_snake_gun_add(struct game_state *g);
void adv_snake_begin_flight(struct game_state *g, struct adv_task *t);
void adv_snake_fly(struct game_state *g, const struct game_data *d, struct adv_task *t);

/* Places and steps the body and the pilot. */
void adv_snake_animate(struct game_state *g, const struct game_data *d, struct adv_task *t, int y);

#endif

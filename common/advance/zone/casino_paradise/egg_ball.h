/* What the Egg Ball shares with its spiked twin and its pipes. */
#ifndef ADVANCE_ZONE_CASINO_PARADISE_EGG_BALL_H
#define ADVANCE_ZONE_CASINO_PARADISE_EGG_BALL_H

#include "advance/boss/boss.h"

enum { ADV_BALL_HITS = 8, ADV_BALL_TILES = 36, ADV_BALL_RADIUS = 24, ADV_BALL_BURST_PERIOD = 8 };
enum { ADV_BALL_CEILING = Q8(-208) }; /* above it a ball is out of sight */
enum { ADV_BALL_PILOT_CALM, ADV_BALL_PILOT_LAUGHING, ADV_BALL_PILOT_HIT }; /* variants */

/* The parts of its table, in bytes. */
enum {
	ADV_BALL_PACES = 0,
	ADV_BALL_PIPES = 18,
	ADV_BALL_STOWS = 82,
	ADV_BALL_PATHS = 100,
	ADV_BALL_PAIRS = 228
};

enum adv_ball_role { ADV_BALL_EGGMAN, ADV_BALL_TWIN };

/* Sets a ball on its path of this pass, at the pace for the hits taken. True if it starts on the left. */
bool adv_ball_launch(struct game_state *g, const struct game_data *d, enum adv_ball_role role,
                     struct adv_ball_flight *flight);
/* Moves it on; false once it has left the arena. */
bool adv_ball_fly(struct adv_ball_flight *flight);
/* Bounces it off the ground under (x, y); true if it did. */
bool adv_ball_bounce(const struct game_state *g, const struct game_data *d, struct adv_ball_flight *flight,
                     int x, int y);

void adv_ball_twin_add(struct game_state *g, const struct adv_place *place);
void adv_ball_pipes_add(struct game_state *g, const struct game_data *d, const struct adv_place *place);

static inline int adv_ball_x(const struct adv_task *t, const struct adv_ball_flight *flight)
{
	return (int16_t)(t->place.x + q8_to_px(flight->x));
}

static inline int adv_ball_y(const struct adv_task *t, const struct adv_ball_flight *flight)
{
	return (int16_t)(t->place.y + q8_to_px(flight->y));
}

#endif

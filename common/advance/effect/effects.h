/* Small sprites that the players' moves leave. Each is a task, and dust draws a random number. */
#ifndef ADVANCE_EFFECT_EFFECTS_H
#define ADVANCE_EFFECT_EFFECTS_H

#include "advance/state.h"

/* Once an act: the task that allows dust. */
void adv_brake_dust_start(struct game_state *g);
void adv_brake_dust_add(struct game_state *g, int x, int y);
void adv_spin_dust_add(struct game_state *g);
/* The glint and the chime of a ring taken. Original: CreateCollectRingEffect. */
void adv_glint_add(struct game_state *g, const struct game_data *d, int x, int y);
/* The hearts of the swing that Amy has just begun. */
void adv_hearts_add(struct game_state *g);

/* An animation that plays once on top of a player. */
struct adv_flourish {
	uint16_t anim;
	uint8_t variant, tiles;
	bool turns; /* keeps facing the way that the leader does */
};
void adv_flourish_add(struct game_state *g, const struct adv_player *p, struct adv_flourish flourish);

#endif

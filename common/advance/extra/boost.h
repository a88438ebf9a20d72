/* The boost of Sonic Rush, an extra that the original does not have: its gauge, its camera and its shake.
 * player/boost.c has Sonic's moves. See onsoku-extras(7). */
#ifndef ADVANCE_EXTRA_BOOST_H
#define ADVANCE_EXTRA_BOOST_H

#include "advance/extra/wake.h"

/* At the start of an act, once the leader stands in it. */
void adv_boost_reset(struct game_state *g);
/* Moves the camera's lead. True while the camera must sit on its target sideways. */
bool adv_boost_lead_camera(struct game_state *g);

/* The attack box has broken something. */
void adv_boost_hit(struct game_state *g);
void adv_boost_refill(struct game_state *g, int amount);
/* What the shake adds to the picture's origin in this frame. */
void adv_boost_shake(const struct adv_boost *boost, int *dx, int *dy);

#endif

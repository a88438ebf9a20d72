/* The boost of Sonic Rush, an extra that the original does not have: its rules. See onsoku-extras(7). */
#ifndef ADVANCE_EXTRA_BOOST_H
#define ADVANCE_EXTRA_BOOST_H

#include "advance/extra/wake.h"

enum { ADV_BOOST_GAUGE_FULL = 600, ADV_BOOST_FROM_RING = 20, ADV_BOOST_FROM_ENEMY = 100 };
enum { ADV_BOOST_SHAKE_FRAMES = 8 };

/* While boosting, this is Sonic's attack box. */
#define ADV_BOOST_BOX ((struct adv_box){ -32, -32, 32, 32 })

/* The player's `boosting` says whether it is on. */
struct adv_boost {
	uint8_t cooldown, slow_frames;
	uint8_t shake_left;           /* frames, this one included */
	uint8_t camera_lags;          /* updates left in which the view drops behind */
	int16_t spent;                /* of the gauge */
	struct adv_track moved, seen; /* Sonic's, as his own step and as the camera find it */
	q8 goal_x, goal_y, lead_x, lead_y;
	struct adv_wake wake;
};

/* At the start of an act, once the leader stands in it. */
void adv_boost_reset(struct game_state *g);
/* Starts and ends the boost, before Sonic moves. */
void adv_boost_update(struct game_state *g, struct adv_player *p);
/* In place of walking and of steering in the air. */
void adv_boost_run(const struct game_data *d, struct adv_player *p);
void adv_boost_steer_in_air(struct adv_player *p);
/* Moves the camera's lead. True while the camera must sit on its target sideways. */
bool adv_boost_lead_camera(struct game_state *g);

/* The attack box has broken something. */
void adv_boost_hit(struct game_state *g);
void adv_boost_refill(struct game_state *g, int amount);
/* What the shake adds to the picture's origin in this frame. */
void adv_boost_shake(const struct adv_boost *boost, int *dx, int *dy);

#endif

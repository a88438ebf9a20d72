/* The boost's state. The rules never read its wake, which is here so that any snapshot can be drawn. */
#ifndef ADVANCE_STATE_BOOST_H
#define ADVANCE_STATE_BOOST_H

#include "advance/state/sprite.h"
#include "base/fixed.h"

enum { ADV_BOOST_GAUGE_FULL = 600, ADV_BOOST_FROM_RING = 20, ADV_BOOST_FROM_ENEMY = 100 };
enum { ADV_BOOST_SHAKE_FRAMES = 8 };

/* While boosting, this is Sonic's attack box. */
#define ADV_BOOST_BOX ((struct adv_hitbox){ -32, -32, 32, 32 })

enum { ADV_TRAIL_SEGMENTS = 10, ADV_BURSTS = 2 };

/* A motion from one frame to the next. */
struct adv_track {
	q8 x, y, dx, dy;
};

struct adv_trail_node {
	int16_t x, y;  /* Sonic's centre */
	int8_t dx, dy; /* his movement in the air, in pixels; 0 on the ground */
	uint8_t angle; /* of his pose */
};

struct adv_burst {
	int16_t x, y;
	uint16_t age; /* 1 in the frame of its start, and 0 before any */
	uint8_t angle;
	bool faces_left;
};

struct adv_wake {
	struct adv_track moved;
	struct adv_trail_node trail[ADV_TRAIL_SEGMENTS + 1]; /* the newest first */
	uint8_t segments;
	bool shrinks;
	struct adv_burst burst[ADV_BURSTS]; /* the newest first; its age is also the aura's and the sound's */
};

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

#endif

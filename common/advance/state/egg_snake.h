/* Cosmic Angel's boss. */
#ifndef ADVANCE_STATE_EGG_SNAKE_H
#define ADVANCE_STATE_EGG_SNAKE_H

#include "advance/state/sprite.h"
#include "base/fixed.h"

enum { ADV_SNAKE_LINKS = 9 };

/* The elastic bridge that the Egg Snake runs along. Links count from the left. */
struct adv_snake_bridge {
	int16_t sag[ADV_SNAKE_LINKS];  /* pixels */
	uint8_t slot[ADV_SNAKE_LINKS]; /* of each link's task */
	int16_t bounce_speed;          /* of the link that was stamped on; positive is down */
	uint8_t bounce_depth;
	uint8_t stamped, last_stood_on; /* links */
	uint8_t time;
	int16_t fall_speed; /* the leader's as the last frame left it, or 0 on the ground */
	bool bouncing;
	bool plunging; /* the bounce is on its first way down */
	bool gone;     /* it flickers, and carries no one */
};

/* Its body is its task's sprite. */
struct adv_snake {
	struct adv_snake_bridge bridge;
	struct adv_sprite pilot;
	int16_t x, y;
	q8 height; /* once it is beaten: how far it has fallen, and then how far Eggman has risen */
	int16_t vy;
	uint16_t turn;                   /* its place on the bridge is the sine of this */
	int16_t speed, hurry, top_speed; /* 8.8 steps of a turn */
	uint16_t time;
	uint8_t hits, hits_when_tossed;
	uint8_t flash_time; /* neither hurts nor can be hit until it is 0 */
	bool armed, pilot_hidden;
};

#endif

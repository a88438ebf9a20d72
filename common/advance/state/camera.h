/* The camera's state. */
#ifndef ADVANCE_STATE_CAMERA_H
#define ADVANCE_STATE_CAMERA_H

#include <stdbool.h>
#include <stdint.h>

struct adv_camera {
	int16_t x, y;               /* the screen's top left corner */
	int16_t target_x, target_y; /* where it is heading; follows the player unless locked */
	int16_t speed_x, speed_y;   /* the most that it moves in a frame */
	int16_t shift_x, shift_y;   /* added to the target */
	int16_t slack_x, slack_y;   /* how far the target may stray before the camera moves */
	int16_t look;               /* from looking up or down */
	int16_t height;             /* follows the player's height, so that curling up does not jolt it */
	int16_t left, top, right, bottom; /* the bounds of both the screen and the player */
	int16_t loop_x;                   /* how far the loop past the goal has moved it in all */
	int16_t shake_x, shake_y;
	uint8_t delay; /* frames until the target follows again, after a spin dash */
	bool locked_x, locked_y;
};

#endif

/* The boost's pictures and sound. Drawing and mixing know them only through this file, in the form that Sonic
 * Rush has them, so that they can come from its ROM in place of art.c and sound.c. */
#ifndef ADVANCE_EXTRA_MEDIA_H
#define ADVANCE_EXTRA_MEDIA_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

struct adv_boost_piece {
	int x, y, width, height; /* within its frame */
	bool flip_x, flip_y;
	const uint8_t *pixels; /* a byte each, from 0, which is clear, to 15 */
};

/* The art faces left. */
struct adv_boost_frame {
	int centre_x, centre_y;
	unsigned duration;                    /* at least 1 */
	const uint16_t *colours;              /* 16, of 5 bits a channel with red lowest */
	const struct adv_boost_piece *pieces; /* the first is in front */
	size_t piece_count;
};

struct adv_boost_anim {
	const struct adv_boost_frame *frames;
	size_t frame_count;
	size_t loop_to; /* a frame, or `frame_count` if it plays once */
};

struct adv_boost_art {
	struct adv_boost_anim aura;
	struct adv_boost_anim burst; /* its upper half */
};

/* Pairs of left and right at GAME_SOUND_RATE, from -1 to 1. */
struct adv_boost_sound {
	const float *samples;
	size_t pair_count;
};

/* Each is made at its first use, by any thread, and never changes. */
const struct adv_boost_art *adv_boost_art(void);
const struct adv_boost_sound *adv_boost_sound(void);

#endif

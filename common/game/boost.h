/* The boost's pictures and sound, in the form that Sonic Rush has them. One game's ROM lends them to another
 * game. They change only what is shown and heard. */
#ifndef GAME_BOOST_H
#define GAME_BOOST_H

#include "game/rules.h"

struct boost_piece {
	int x, y, width, height; /* within its frame */
	bool flip_x, flip_y;
	const uint8_t *pixels; /* a byte each, from 0, which is clear, to 15 */
};

/* The art faces left. */
struct boost_frame {
	int centre_x, centre_y;
	unsigned duration;                /* at least 1 */
	const uint16_t *colours;          /* 16, of 5 bits a channel with red lowest */
	const struct boost_piece *pieces; /* the first is in front */
	size_t piece_count;
};

struct boost_anim {
	const struct boost_frame *frames;
	size_t frame_count;
	size_t loop_to; /* a frame, or `frame_count` if it plays once */
};

struct boost_art {
	struct boost_anim aura;
	struct boost_anim burst; /* its upper half */
};

/* Pairs of left and right at GAME_SOUND_RATE, from -1 to 1. */
struct boost_sound {
	const float *samples;
	size_t pair_count;
};

struct boost_media {
	struct boost_art art;
	struct boost_sound sound;
};

/* A game has one of the two. */
struct game_boost {
	/* One block, which the caller frees. It does not need the ROM. */
	struct boost_media *(*lend)(const struct rom *rom, const struct table_map *tables, struct error *err);
	/* While nothing draws or mixes. `media` must last as long as it is in use; NULL restores the game's
	 * own. */
	void (*borrow)(struct game_data *data, const struct boost_media *media);
};

#endif

/* Mixes each picture with the one before, as a slow screen does, so that what flickers looks translucent. */
#ifndef BLEND_H
#define BLEND_H

#include "game/picture.h"

/* Zeros have seen no picture. */
struct blend {
	uint32_t *last, *earlier; /* as they were drawn */
	size_t frame;             /* of `last` */
	bool has_earlier;
};

/* A picture that does not follow the last one is left as it is. All must be of one size. */
void blend_picture(struct blend *b, struct game_picture *picture, size_t frame);
void blend_forget(struct blend *b);

#endif

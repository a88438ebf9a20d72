#include "blend.h"

#include <stdlib.h>

void blend_forget(struct blend *b)
{
	free(b->last);
	free(b->earlier);
	*b = (struct blend){ 0 };
}

void blend_picture(struct blend *b, struct game_picture *picture, size_t frame)
{
	size_t count = (size_t)picture->width * (size_t)picture->height;
	if (!b->last) {
		*b = (struct blend){ calloc(count, sizeof *b->last), calloc(count, sizeof *b->last), frame,
			             false };
		if (!b->last || !b->earlier) {
			blend_forget(b);
			return;
		}
	}
	if (frame != b->frame)
		*b = (struct blend){ b->earlier, b->last, frame, frame == b->frame + 1 };
	memcpy(b->last, picture->pixels, count * sizeof *b->last);
	for (size_t i = 0; b->has_earlier && i < count; i++) /* the mean of each byte */
		picture->pixels[i] =
			(b->last[i] & b->earlier[i]) + ((b->last[i] ^ b->earlier[i]) >> 1 & 0x7F7F7F7F);
}

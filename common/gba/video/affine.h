/* Reading a line out of a picture that is turned and scaled. */
#ifndef GBA_VIDEO_AFFINE_H
#define GBA_VIDEO_AFFINE_H

#include <stdbool.h>
#include <stdint.h>

/* A way through a picture, in 256ths of a pixel. */
struct gba_ray {
	int32_t u, v, du, dv;
};

struct gba_bitmap {
	const uint8_t *pixels;
	int width, height, stride;
};

/* Fills `count` pixels, with 0 where the ray is outside the bitmap. Returns whether it was ever inside. */
bool gba_sample(struct gba_bitmap bitmap, struct gba_ray ray, uint8_t *to, int count);

#endif

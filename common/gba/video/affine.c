#include "gba/video/affine.h"

#include <stddef.h>
#include <string.h>

enum { ONE = 256 };

struct steps {
	int from, to;
};

/* Keeps the steps at which a coordinate lies within `side` pixels. */
static void clip(struct steps *steps, int64_t at, int64_t step, int side)
{
	int64_t last = (int64_t)side * ONE - 1;
	if (step < 0) {
		at = last - at;
		step = -step;
	}
	if (at > last || at + step * (steps->to - 1) < 0) {
		steps->to = 0;
		return;
	}
	if (at + step * steps->from < 0)
		steps->from = (int)((step - 1 - at) / step);
	if (at + step * (steps->to - 1) > last)
		steps->to = (int)((last - at) / step + 1);
}

bool gba_sample(struct gba_bitmap bitmap, struct gba_ray ray, uint8_t *restrict to, int count)
{
	struct steps steps = { 0, count };
	memset(to, 0, (size_t)count);
	clip(&steps, ray.u, ray.du, bitmap.width);
	if (steps.from < steps.to)
		clip(&steps, ray.v, ray.dv, bitmap.height);
	if (steps.from >= steps.to)
		return false;

	int32_t u = ray.u + ray.du * steps.from, v = ray.v + ray.dv * steps.from;
	const uint8_t *row = bitmap.pixels + (ptrdiff_t)(v >> 8) * bitmap.stride;
	if (ray.dv == 0 && ray.du == ONE) {
		memcpy(to + steps.from, row + (u >> 8), (size_t)(steps.to - steps.from));
	} else if (ray.dv == 0) {
#pragma GCC unroll 4
		for (int x = steps.from; x < steps.to; x++, u += ray.du)
			to[x] = row[u >> 8];
	} else {
#pragma GCC unroll 4
		for (int x = steps.from; x < steps.to; x++, u += ray.du, v += ray.dv)
			to[x] = bitmap.pixels[(v >> 8) * bitmap.stride + (u >> 8)];
	}
	return true;
}

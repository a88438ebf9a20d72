/* A choice of frames, as an option gives it: "10,20-30". */
#ifndef IO_FRAMES_H
#define IO_FRAMES_H

#include <stddef.h>
#include <stdint.h>

#include "base/error.h"

enum { FRAMES_MAX_RANGES = 4096 };

struct frames {
	size_t count;
	uint32_t last; /* the highest, or 0 if there is none */
	struct frames_range {
		uint32_t first, last;
	} ranges[FRAMES_MAX_RANGES];
};

/* Adds to the choice, which starts as zeros. */
bool frames_parse(struct frames *frames, const char *list, struct error *err);
bool frames_has(const struct frames *frames, uint32_t frame);

bool frames_is_one(const struct frames *frames);

/* The name of the picture of one of the frames. "shot.png" stays so for a lone frame, and else gives
 * shot-007.png, with as many digits as the last frame has. "shot" gives shot7.png, and "-" gives "-". */
bool frames_png_path(char *path, size_t size, const char *name, const struct frames *frames, uint32_t frame,
                     struct error *err);

#endif

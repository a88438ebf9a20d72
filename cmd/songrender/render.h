/* Plays a song, with its loop's seam smoothed and its end faded. */
#ifndef SONGRENDER_RENDER_H
#define SONGRENDER_RENDER_H

#include "game/music.h"

/* In samples. */
struct recipe {
	unsigned rate;
	uint64_t length, fade;
	uint64_t loop_start, loop_end; /* the seam is smoothed if they differ */
};

typedef bool render_sink(void *context, const float *pairs, size_t count, struct error *err);

bool render(render_sink *sink, void *context, const struct music_driver *driver,
            const struct music_take *take, const struct recipe *recipe, struct error *err);

#endif

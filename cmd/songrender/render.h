/* Plays a song into a sound file, with its loop's seam smoothed and its end faded. */
#ifndef SONGRENDER_RENDER_H
#define SONGRENDER_RENDER_H

#include "game/music.h"
#include "io/wav.h"

/* In samples. */
struct recipe {
	unsigned rate;
	uint64_t length, fade;
	uint64_t loop_start, loop_end; /* the seam is smoothed if they differ */
};

bool render(struct wav_writer *out, const struct music_driver *driver, const struct music_take *take,
            const struct recipe *recipe, struct error *err);

#endif

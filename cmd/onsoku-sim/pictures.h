/* The pictures of a run: chosen frames as PNG files, and every frame as video. */
#ifndef SIM_PICTURES_H
#define SIM_PICTURES_H

#include "film.h"
#include "ghost.h"
#include "options.h"

struct pictures {
	const struct options *options;
	const struct cartridge *cartridge;
	struct ghost ghost;
	struct game_view *view; /* NULL if no picture is asked for */
	struct light *light;
	struct outfile video; /* raw */
	struct film film;
	const struct game_picture *last;
	uint8_t *rgb;
};

/* A failure's message names its file. Closing is safe after a failed open; `keep` commits the video. */
bool pictures_open(struct pictures *p, const struct options *o, const struct cartridge *c, struct error *err);
/* For every frame, in order. */
bool pictures_take(struct pictures *p, const struct game_state *state, uint32_t frame,
                   const struct watch_cell watched[], size_t watched_count, struct error *err);
/* Adds the last frame's picture to the video. */
bool pictures_show_last(struct pictures *p, struct error *err);
bool pictures_close(struct pictures *p, bool keep, struct error *err);

#endif

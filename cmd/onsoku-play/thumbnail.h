/* A picture of a game for the menu, drawn from its ROM when it is needed. */
#ifndef THUMBNAIL_H
#define THUMBNAIL_H

#include "timeline.h"

struct thumbnail {
	uint32_t *pixels; /* NULL if there is no picture */
	int width, height;
};

/* Both replace what `t` held. A picture that can't be drawn is left out. */
void thumbnail_of_run(struct thumbnail *t, const struct timeline *run);
/* A moment after the act's title card. */
void thumbnail_of_act(struct thumbnail *t, const struct cartridge *c, const struct run_setup *setup);
void thumbnail_free(struct thumbnail *t);

#endif

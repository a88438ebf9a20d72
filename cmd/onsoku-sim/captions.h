/* Text over a run's pictures: the timer and the watches. */
#ifndef SIM_CAPTIONS_H
#define SIM_CAPTIONS_H

#include "io/watch.h"

/* The frame's number, and the time that so many frames take on the console. */
void captions_draw_timer(struct game_picture *picture, const struct console *console, uint32_t frame);
void captions_draw_watches(struct game_picture *picture, const struct watch_cell cells[], size_t count);

#endif

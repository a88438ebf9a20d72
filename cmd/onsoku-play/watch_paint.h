/* The watches on the screen. */
#ifndef WATCH_PAINT_H
#define WATCH_PAINT_H

#include "canvas.h"
#include "io/watch.h"
#include "timeline.h"

/* `place` is where the game's picture is. */
void watch_paint(struct canvas *c, struct box place, struct watches *watches, const struct timeline *run);

#endif

/* The piano roll's look. */
#ifndef ROLL_PAINT_H
#define ROLL_PAINT_H

#include "canvas.h"
#include "roll.h"

/* What it leaves for the game's picture. */
struct box roll_picture_room(const struct canvas *c);
/* It scrolls to the run's frame if that has moved. `place` is where the picture is. */
void roll_paint(struct roll *r, struct canvas *c, const struct timeline *run,
                const struct game_picture *picture, struct box place, bool is_paused);

/* At a height on the canvas: the frame of the nearest row in sight, and how far down the seek bar it is. */
size_t roll_frame_at(const struct roll *r, float y);
double roll_share_at(const struct canvas *c, float y);

#endif

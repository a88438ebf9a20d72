/* Gives a value to what the original reads without having set it, so that its runs can be repeated. */
#ifndef ADVANCE_ORIGINAL_PINS_H
#define ADVANCE_ORIGINAL_PINS_H

#include "advance/original/act.h"

/* Hooks the game's code, before the first refresh. */
void adv_pins_attach(struct act *act);

/* Once the act is made, and after the tasks of each frame. */
void adv_pins_at_start(const struct act *act);
void adv_pins_after_frame(struct act *act);

#endif

/* Which keys and controller inputs are down, and the game's buttons that follow from them. */
#ifndef HELD_H
#define HELD_H

#include "bindings.h"

struct held {
	bool down[DEVICE_COUNT][SDL_NUM_SCANCODES];
	/* These two have a bit for each action that is a button. */
	unsigned tapped; /* pressed since the last step, so that the shortest tap lasts a frame */
	unsigned latest; /* of each pair of opposite directions, the one pressed last */
};

/* `action` is what the input stands for, or ACTION_COUNT. */
void held_press(struct held *held, struct input input, enum action action);
void held_release(struct held *held, struct input input);
bool held_action(const struct held *held, const struct bindings *bindings, enum action action);
/* For one step. Without `opposites`, which the console's pad can't press, the later direction wins. */
unsigned held_take_buttons(struct held *held, const struct bindings *bindings, const struct game *game,
                           bool opposites);

#endif

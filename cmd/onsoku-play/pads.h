/* The controllers that are plugged in, and their events as presses and releases. All act as one. */
#ifndef PADS_H
#define PADS_H

#include "bindings.h"

enum { PADS_MAX = 16 };

struct pad {
	SDL_Joystick *joystick;         /* NULL for a free place */
	SDL_GameController *controller; /* NULL while its layout is unknown */
	bool was_offered;               /* a lesson */
	bool down[PAD_CODES];
};

struct pads {
	struct pad pad[PADS_MAX];
	void (*changed)(void *context, struct input input, bool down);
	void *context;
};

void pads_handle(struct pads *pads, const SDL_Event *event);
/* Opens what has been plugged in, or has become known. */
void pads_scan(struct pads *pads);
void pads_close(struct pads *pads);
/* NULL if it is not plugged in. */
struct pad *pads_find(struct pads *pads, SDL_JoystickID id);
const char *pad_name(const struct pad *pad);

#endif

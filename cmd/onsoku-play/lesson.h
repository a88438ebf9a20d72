/* Teaches SDL a controller's layout, one input at a time, and keeps it in SDL's own format. */
#ifndef LESSON_H
#define LESSON_H

#include "pads.h"

enum { LESSON_STEPS = 16, LESSON_MAX_AXES = 32 };

/* One of a joystick's own inputs. */
struct lesson_input {
	char kind; /* 'b'utton, 'h'at or 'a'xis; 0 for none */
	int index;
	int way; /* a hat's bit, or an axis's sign */
};

struct lesson {
	SDL_JoystickID id; /* -1 until a controller is pressed */
	int step;
	struct lesson_input answer[LESSON_STEPS];
	struct lesson_input pressed; /* it counts once it is let go */
	int rest[LESSON_MAX_AXES];
	bool away[LESSON_MAX_AXES];
};

/* What earlier lessons taught. */
void lessons_load(void);

void lesson_begin(struct lesson *l);
/* True if the event has moved the lesson on. */
bool lesson_handle(struct lesson *l, struct pads *pads, const SDL_Event *event);
void lesson_skip(struct lesson *l);
/* NULL once all is asked. */
const char *lesson_question(const struct lesson *l);
/* A layout that can't be saved is still used. */
bool lesson_finish(const struct lesson *l, struct pads *pads, struct error *err);

#endif

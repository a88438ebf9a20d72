/* A few words at the foot of the window, for a moment. */
#ifndef NOTICE_H
#define NOTICE_H

#include "base/error.h"
#include "canvas.h"

/* From now on, all that the window says goes to standard error too. */
void notice_echo(void);

void notice_say(const char *format, ...) PRINTF_LIKE(1, 2);
/* It stays longer, and always goes to standard error too. */
void notice_fault(const struct error *err);
/* For words that the window shows in another place: only the echo. */
void notice_tell(const char *format, ...) PRINTF_LIKE(1, 2);

/* A frame has passed. True if that, or a new notice, changes the picture. */
bool notice_tick(void);
/* Stacks them upwards from the bottom of `room`, the newest lowest. */
void notice_paint(struct canvas *c, struct box room);

#endif

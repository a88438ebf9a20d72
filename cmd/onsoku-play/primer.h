/* The card that shows the main controls during a first start. */
#ifndef PRIMER_H
#define PRIMER_H

#include "canvas.h"
#include "settings.h"

enum { PRIMER_FRAMES = 540 };

/* Says the same in words, for -v. */
void primer_tell(const struct settings *settings);
void primer_paint(struct canvas *c, const struct settings *settings);

#endif

/* Hands each of SDL's events to the part that it concerns. */
#ifndef EVENTS_H
#define EVENTS_H

#include "app.h"

void events_open(struct app *app);
/* Once for each tick of the clock. */
void events_poll(struct app *app);

#endif

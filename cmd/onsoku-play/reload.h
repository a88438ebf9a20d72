/* Puts a folder that has been packed again in place of the ROM that is played. */
#ifndef RELOAD_H
#define RELOAD_H

#include "app.h"

/* Once for each tick of the clock. */
void reload_tick(struct app *app);

#endif

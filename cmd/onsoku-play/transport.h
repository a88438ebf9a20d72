/* How the run moves in time: on, fast, slowly, back or not at all. */
#ifndef TRANSPORT_H
#define TRANSPORT_H

#include "app.h"

void transport_tick(struct app *app);
void transport_step(struct app *app, bool heard);
/* Starts a new run, and leaves the menu and the pause. */
void transport_start(struct app *app, const struct run_setup *setup);
/* A choice of act, character or extras starts at once, unless that would end a run that has been played. */
void transport_leave_menu(struct app *app);

#endif

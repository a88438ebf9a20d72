/* What a press does in the menu. */
#ifndef NAVIGATION_H
#define NAVIGATION_H

#include "app.h"

/* False if the press is the game's after all. */
bool navigation_press(struct app *app, struct input input, bool repeats);
void navigation_release(struct menu *menu, struct input input);
/* The mouse. Notches count downwards. */
void navigation_point(struct app *app, struct spot spot);
void navigation_click(struct app *app, struct spot spot);
void navigation_scroll(struct app *app, int notches);
/* Makes the open page ready to be shown. */
void navigation_settle(struct app *app);
void navigation_hear_joystick(struct app *app, const SDL_Event *event);
void navigation_tick(struct app *app);

#endif

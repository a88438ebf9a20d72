/* What each hotkey does, from a key, a controller or the menu. */
#ifndef HOTKEYS_H
#define HOTKEYS_H

#include "app.h"

void hotkeys_act(struct app *app, enum action action);

#endif

/* Puts together what the window shows: the game, its overlays, the state of the run, the menu and the notice.
 */
#ifndef DISPLAY_H
#define DISPLAY_H

#include "app.h"

void display_show(struct app *app);
/* The picture with its overlays, and without the menu and the filter. A failure names the file. */
bool display_screenshot(struct app *app, char path[PATH_MAX], struct error *err);

#endif

/* The watches on the screen, and the page that chooses them. */
#ifndef WATCHING_H
#define WATCHING_H

#include "app.h"

void watching_fill(struct page *page, const struct app *app);
/* `place` is where the game's picture is. */
void watching_paint(struct app *app, struct box place);

#endif

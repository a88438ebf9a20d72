/* The menu's look. */
#ifndef MENU_PAINT_H
#define MENU_PAINT_H

#include "io/paint.h"
#include "menu.h"

void menu_paint(const struct menu *menu, const struct paint_surface *s);

#endif

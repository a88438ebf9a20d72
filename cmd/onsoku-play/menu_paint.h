/* The menu's look. */
#ifndef MENU_PAINT_H
#define MENU_PAINT_H

#include "canvas.h"
#include "menu.h"

enum { MENU_FOOT_HEIGHT = 20 };

/* It scrolls the page as far as it must to show the chosen row. */
void menu_paint(struct menu *menu, struct canvas *c, bool is_over_game);

#endif

#include "menu.h"

#include "notice.h"

bool menu_is_on(const struct menu *menu, enum page_id id)
{
	return menu_is_open(menu) && menu->stack[menu->depth - 1].id == id;
}

void menu_push(struct menu *menu, enum page_id id)
{
	if (menu->depth == MENU_MAX_DEPTH)
		menu->depth--;
	menu->stack[menu->depth].id = id;
	menu->stack[menu->depth].first = 0;
	menu->stack[menu->depth++].cursor = 0;
	menu->capture.waits = false;
	menu->age = menu->repeat.wait = 0;
	menu->needs_filling = true;
}

void menu_open(struct menu *menu, enum page_id id)
{
	menu->depth = 0;
	menu_push(menu, id);
}

void menu_close(struct menu *menu)
{
	if (menu_is_open(menu))
		notice_tell("The menu is closed");
	menu->depth = 0;
	menu->has_choice = false;
}

void menu_drop_pictures(struct menu *menu)
{
	thumbnail_free(&menu->preview);
	for (size_t i = 0; i < COUNT_OF(menu->card); i++)
		thumbnail_free(&menu->card[i]);
	menu->needs_filling = true;
}

void menu_teach(struct menu *menu)
{
	if (menu_is_on(menu, PAGE_LESSON))
		return;
	lesson_begin(&menu->lesson);
	menu_push(menu, PAGE_LESSON);
}

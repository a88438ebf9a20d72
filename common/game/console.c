#include "game/console.h"

#include <strings.h>

unsigned console_button_named(const struct console *console, const char *name)
{
	for (size_t i = 0; i < console->button_count; i++)
		if (strcasecmp(name, console->buttons[i].name) == 0)
			return console->buttons[i].bit;
	return 0;
}

unsigned console_all_buttons(const struct console *console)
{
	unsigned all = 0;
	for (size_t i = 0; i < console->button_count; i++)
		all |= console->buttons[i].bit;
	return all;
}

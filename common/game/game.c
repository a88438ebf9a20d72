#include "game/game.h"

#include <strings.h>

static bool is_first_of_console(size_t index)
{
	for (size_t i = 0; i < index; i++)
		if (games[i]->console == games[index]->console)
			return false;
	return true;
}

const struct console *console_after(const struct console *console)
{
	bool passed = !console;
	for (size_t i = 0; games[i]; i++) {
		if (passed && is_first_of_console(i))
			return games[i]->console;
		passed |= games[i]->console == console;
	}
	return NULL;
}

int game_act_named(const struct game *game, const char *text)
{
	for (size_t i = 0; i < game->act_count; i++)
		if (strcasecmp(text, game->acts[i].name) == 0 || strcasecmp(text, game->acts[i].title) == 0)
			return (int)i;
	return -1;
}

bool game_offers(const struct game *game, const void *part, const char *what, struct error *err)
{
	return part || error_set(err, "this is %s, for which onsoku has no %s", game->name, what);
}

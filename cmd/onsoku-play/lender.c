#include "lender.h"

#include <stdlib.h>

#include "shelf.h"

static const struct game *lending_game(void)
{
	const struct game *const *game = games;
	while (*game && !((*game)->boost && (*game)->boost->lend))
		game++;
	return *game;
}

bool lender_open(struct boost_media **media, struct settings *settings, struct loaded_rom *rom,
                 const char *path, struct error *err)
{
	struct boost_media *lent = borrow_boost_from(path, err);
	if (!lent)
		return false;
	if (rom)
		borrow_boost_for(&rom->cartridge, lent);
	free(*media);
	*media = lent;
	shelf_put(settings, lending_game(), path, NULL);
	return true;
}

bool lender_open_remembered(struct boost_media **media, const struct settings *settings, struct error *err)
{
	const struct game *game = lending_game();
	char path[2 * PATH_MAX];
	if (!game || !shelf_find(settings, game, path))
		return true;
	*media = borrow_boost_from(path, err);
	return *media || error_prefix(err, "the boost's ROM");
}

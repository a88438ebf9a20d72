/* A ROM as a tool holds it: its console, its game, where its tables lie, and its data once loaded. */
#ifndef SCAN_CARTRIDGE_H
#define SCAN_CARTRIDGE_H

#include "game/game.h"

struct cartridge {
	const char *path, *name; /* as given, and for messages */
	struct rom rom;
	const struct console *console;
	const struct game *game;
	struct table_scan scan;
	struct game_data *data;
};

/* The message of each failure below names the file. Closing is safe after any of them, and of zeros. */

/* Sets `rom` and `console`. `path` is as rom_open takes it, and must outlive the cartridge. */
bool cartridge_read(struct cartridge *c, const char *path, struct error *err);
/* Sets `game` and `scan`, and lays the rows of the table map `map_path` (or NULL) over the scan. A table that
 * is not found is no failure. An unknown game is one, unless the map has rows. */
bool cartridge_identify(struct cartridge *c, const char *map_path, enum table_search search,
                        struct error *err);
/* Both of the above. */
bool cartridge_open(struct cartridge *c, const char *path, const char *map_path, struct error *err);
/* Sets `game` alone, for a tool that needs no tables. A ROM that no game knows counts as its console's first.
 */
void cartridge_guess_game(struct cartridge *c);
/* Sets `data`. Fails for a game that has no rules. */
bool cartridge_load(struct cartridge *c, struct error *err);
void cartridge_close(struct cartridge *c);

/* As game_offers. */
bool cartridge_offers(const struct cartridge *c, const void *part, const char *what, struct error *err);

#endif

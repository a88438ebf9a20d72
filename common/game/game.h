/* A game's descriptor. A tool reaches a game only through this; docs/adding-a-game.md shows a small one. */
#ifndef GAME_GAME_H
#define GAME_GAME_H

#include "game/assets.h"
#include "game/console.h"
#include "game/music.h"
#include "game/original.h"
#include "game/picture.h"
#include "game/search.h"
#include "game/sound.h"

enum { GAME_MAX_ACTS = 64 };

struct game_act {
	const char *name;  /* ZONE-ACT */
	const char *title; /* in lower case with hyphens, as it stands in file names */
};

struct button_use {
	const char *button, *use; /* "a", "jump" */
};

struct game {
	const char *id;   /* one word, for the `game` directive */
	const char *name; /* for people */
	const struct console *console;
	const char *sample;                   /* the file name of our own cartridge for it, or NULL */
	const struct button_use *button_uses; /* for menus; it ends with zeros, or is NULL */

	const struct game_act *acts;
	size_t act_count;
	size_t run_act_count; /* the first so many can begin a run */
	struct setup_choices choices;
	struct dump_layout dump;

	const struct game_tables *tables;
	/* Whether a ROM of its console, in which `tables` were found, is this game. If not, it says what the
	 * ROM is. NULL takes every ROM of the console. */
	bool (*recognises)(const struct rom *rom, const struct table_map *tables, struct error *err);

	/* A game may lack any of these parts. The last three need the rules. */
	const struct game_assets *assets;
	const struct game_packing *packing;
	const struct game_original *original;
	const struct game_baking *baking; /* needs `original` */
	const struct game_music *music;
	const struct game_rules *rules;
	const struct game_drawing *drawing;
	const struct game_mixing *mixing;
	const struct game_search *search;
	const struct game_boost *boost; /* see game/boost.h */
};

/* Every game that the program holds, then NULL. common/games.c defines it. The first is the default game:
 * files from before there were several do not name theirs. */
extern const struct game *const games[];

/* Walks the games' consoles, each once: NULL gives the first, and the last gives NULL. */
const struct console *console_after(const struct console *console);

/* The place in `acts` of the one with that name or title, in any letter case; -1 if there is none. */
int game_act_named(const struct game *game, const char *text);

/* Whether `part`, a pointer from the descriptor, is there. If not, the error calls it `what`. */
bool game_offers(const struct game *game, const void *part, const char *what, struct error *err);

#endif

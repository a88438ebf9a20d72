/* The player's choices, and the file that keeps them. See onsoku-settings(5). */
#ifndef SETTINGS_H
#define SETTINGS_H

#include "bindings.h"
#include "io/keys.h"
#include "setting.h"

/* The last ROM and its map as they were typed, and the folder that they were typed in. Other settings that
 * are the rest of their line follow. */
enum remembered { REMEMBERED_ROM, REMEMBERED_MAP, REMEMBERED_FOLDER, REMEMBERED_WATCH, REMEMBERED_COUNT };
enum { SETTINGS_MAX_PATH = 4000, SETTINGS_MAX_LINES = 10000, SETTINGS_MAX_GAMES = 8 };
/* After those, each game has a ROM, a map and a folder of its own. */
enum { SETTINGS_GAME_PATHS = REMEMBERED_FOLDER + 1 };
enum { SETTINGS_PATHS = REMEMBERED_COUNT + SETTINGS_MAX_GAMES * SETTINGS_GAME_PATHS };

struct settings {
	const struct game *game;  /* the one being played, or else the first */
	int value[SETTING_COUNT]; /* as they are for `game` */
	int parked[SETTINGS_MAX_GAMES]
		  [SETTING_COUNT]; /* the other games' own values, by their place in `games` */
	char path[SETTINGS_PATHS][SETTINGS_MAX_PATH + 1];
	struct bindings bindings;
};

void settings_reset(struct settings *settings);
/* Puts that game's own values in `value`. */
void settings_select(struct settings *settings, const struct game *game);
/* Whether a line sets a value that each game has for itself. */
bool settings_line_is_of_game(const char *line);
/* One line of the file, which it cuts up. A name with no game before it is of `game`. A failure changes
 * nothing. */
bool settings_parse(struct settings *settings, const struct game *game, char *line, struct error *err);
/* The place in `path` of a game's own ROM, map or folder; with NULL, `which` itself. */
int settings_path_place(const struct game *game, enum remembered which);
/* False, with no change, for a path that a line can't hold. */
bool settings_remember(struct settings *settings, int which, const char *path);
bool settings_differ(const struct settings *a, const struct settings *b);
/* The run that the settings ask for. */
struct run_setup settings_setup(const struct settings *settings);

/* Reads the file, if there is one, over `settings`. Each fault goes to `complain`, and costs only its line.
 */
typedef void settings_complaint(void *context, const struct error *err);
void settings_load(struct settings *settings, const char *path, settings_complaint *complain, void *context);
/* Writes what differs from `before`. The file's other lines stay as they are, good or bad. */
bool settings_save(const struct settings *now, const struct settings *before, const char *path,
                   struct error *err);

#endif

/* The player's choices, and the file that keeps them. See onsoku-settings(5). */
#ifndef SETTINGS_H
#define SETTINGS_H

#include "advance/game.h"
#include "bindings.h"
#include "io/keys.h"

enum setting {
#define NUMBER(id, ...) SETTING_##id,
#define CHOICE(id, ...) SETTING_##id,
#include "settings.def"
#undef NUMBER
#undef CHOICE
	SETTING_COUNT
};

/* Values of some choices. The characters before the pair are those of enum character. */
enum { CAST_SONIC_AND_TAILS = CHARACTER_COUNT, CAST_COUNT };
enum { SCALING_WHOLE, SCALING_FIT };
enum { FILTER_NONE, FILTER_GRID, FILTER_LCD };
enum { BOOST_OFF, BOOST_ON, BOOST_GAUGE };

/* The last ROM and its map as they were typed, and the folder that they were typed in. */
enum remembered { REMEMBERED_ROM, REMEMBERED_MAP, REMEMBERED_FOLDER, REMEMBERED_COUNT };
enum { SETTINGS_MAX_PATH = 4000, SETTINGS_MAX_LINES = 10000 };

struct settings {
	int value[SETTING_COUNT];
	char path[REMEMBERED_COUNT][SETTINGS_MAX_PATH + 1];
	struct bindings bindings;
};

struct setting_rule {
	const char *name;
	int low, high, standard;
	const char *const *words; /* NULL for a number */
};
const struct setting_rule *setting_rule(enum setting setting);

struct setting_text {
	char text[16];
};
struct setting_text setting_text(enum setting setting, int value);

void settings_reset(struct settings *settings);
/* One line of the file, which it cuts up. A failure changes nothing. */
bool settings_parse(struct settings *settings, char *line, struct error *err);
/* False, with no change, for a path that a line can't hold. */
bool settings_remember(struct settings *settings, enum remembered which, const char *path);
bool settings_differ(const struct settings *a, const struct settings *b);
/* The run that the settings ask for. */
struct run_setup settings_setup(const struct settings *settings);
/* The value of SETTING_CHARACTER that a run has. */
int settings_cast(const struct run_setup *setup);

/* Reads the file, if there is one, over `settings`. Each fault goes to `complain`, and costs only its line.
 */
typedef void settings_complaint(void *context, const struct error *err);
void settings_load(struct settings *settings, const char *path, settings_complaint *complain, void *context);
/* Writes what differs from `before`. The file's other lines stay as they are, good or bad. */
bool settings_save(const struct settings *now, const struct settings *before, const char *path,
                   struct error *err);

#endif

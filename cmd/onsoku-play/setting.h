/* What can be set: each setting's name, range and words. */
#ifndef SETTING_H
#define SETTING_H

#include "game/game.h"

enum setting {
#define NUMBER(id, ...) SETTING_##id,
#define CHOICE(id, ...) SETTING_##id,
#define OF_GAME(id, name) SETTING_##id,
#include "settings.def"
#undef NUMBER
#undef CHOICE
#undef OF_GAME
	SETTING_COUNT
};

/* Values of some choices. That of SETTING_CHARACTER is a cast. */
enum { SCALING_WHOLE, SCALING_FIT };
enum { FILTER_NONE, FILTER_GRID, FILTER_LCD, FILTER_CRT };
enum { BOOST_OFF, BOOST_ON, BOOST_GAUGE };

const char *setting_name(enum setting setting);
/* Whether each game has a value of its own. */
bool setting_is_of_game(enum setting setting);

struct setting_range {
	int low, high, standard;
};
struct setting_range setting_range(const struct game *game, enum setting setting);

struct setting_text {
	char text[32];
};
struct setting_text setting_text(const struct game *game, enum setting setting, int value);
/* Cuts up `text`. A failure changes nothing. */
bool setting_parse(const struct game *game, enum setting setting, char *text, int *value, struct error *err);

#endif

#include "setting.h"

#include <string.h>
#include <strings.h>

#include "base/bytes.h"
#include "cast.h"
#include "io/lines.h"
#include "light/light.h"

#define WORDS(...) ((const char *const[]){ __VA_ARGS__ })
static const struct {
	const char *name;
	struct setting_range range;
	const char *const *words; /* NULL unless it is a CHOICE */
	bool is_of_game;
} rules[SETTING_COUNT] = {
#define NUMBER(id, name, low, high, standard) { name, { low, high, standard }, NULL, false },
#define CHOICE(id, name, standard, ...)                                                                      \
	{ name, { 0, COUNT_OF(WORDS(__VA_ARGS__)) - 1, standard }, WORDS(__VA_ARGS__), false },
#define OF_GAME(id, name) { name, { 0, 0, 0 }, NULL, true },
#include "settings.def"
#undef NUMBER
#undef CHOICE
#undef OF_GAME
};

const char *setting_name(enum setting setting)
{
	return rules[setting].name;
}

bool setting_is_of_game(enum setting setting)
{
	return rules[setting].is_of_game;
}

struct setting_range setting_range(const struct game *game, enum setting setting)
{
	const struct game_drawing *drawing = game->drawing;
	int width = game->console->width, height = game->console->height;
	switch (setting) {
	case SETTING_ACT: return (struct setting_range){ 0, (int)game->run_act_count - 1, 0 };
	case SETTING_CHARACTER: return (struct setting_range){ 0, cast_count(game) - 1, 0 };
	case SETTING_WIDTH:
		return (struct setting_range){ width, drawing ? drawing->max_width : width, width };
	case SETTING_HEIGHT:
		return (struct setting_range){ height, drawing ? drawing->max_height : height, height };
	default: return rules[setting].range;
	}
}

struct setting_text setting_text(const struct game *game, enum setting setting, int value)
{
	struct setting_text out = { "" };
	if (setting == SETTING_ACT)
		snprintf(out.text, sizeof out.text, "%s", game->run_act_count ? game->acts[value].name : "");
	else if (setting == SETTING_CHARACTER)
		snprintf(out.text, sizeof out.text, "%s", cast_name(game, value).text);
	else if (rules[setting].words)
		snprintf(out.text, sizeof out.text, "%s", rules[setting].words[value]);
	else
		snprintf(out.text, sizeof out.text, "%d", value);
	return out;
}

/* `word` is NULL if the text was not one word. */
static bool parse_word(const struct game *game, enum setting setting, const char *word, int *value,
                       struct error *err)
{
	char list[sizeof err->text] = "";
	int last = setting_range(game, setting).high;
	for (int i = 0; i <= last; i++) {
		struct setting_text choice = setting_text(game, setting, i);
		if (word && strcasecmp(word, choice.text) == 0) {
			*value = i;
			return true;
		}
		const char *joint = i == last ? " or " : ", ";
		size_t len = strlen(list);
		snprintf(list + len, sizeof list - len, "%s%s", i ? joint : "", choice.text);
	}
	return *list ? error_set(err, "takes %s", list) : error_set(err, "%s has none to choose", game->name);
}

bool setting_parse(const struct game *game, enum setting setting, char *text, int *value, struct error *err)
{
	struct setting_range range = setting_range(game, setting);
	char *word;
	int64_t number;
	if (lines_split(text, &word, 1) != 1)
		word = NULL;
	if (setting == SETTING_ACT || setting == SETTING_CHARACTER || rules[setting].words)
		return parse_word(game, setting, word, value, err);
	if (!word || !lines_number(word, range.low, range.high, &number))
		return error_set(err, "takes a number from %d to %d", range.low, range.high);
	*value = (int)number;
	return true;
}

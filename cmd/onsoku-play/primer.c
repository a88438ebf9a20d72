#include "primer.h"

#include "notice.h"

enum { WIDTH = 128, LINE = 14, PADDING = 6, MOST_KEYS = 2 };

static const struct {
	const char *words;
	enum action action[MOST_KEYS]; /* ACTION_COUNT for no second */
} lines[] = {
	{ "Run", { ACTION_LEFT, ACTION_RIGHT } },       { "Jump", { ACTION_A, ACTION_COUNT } },
	{ "Roll", { ACTION_DOWN, ACTION_COUNT } },      { "Rewind", { ACTION_REWIND, ACTION_COUNT } },
	{ "Save, load", { ACTION_SAVE, ACTION_LOAD } }, { "Menu", { ACTION_MENU, ACTION_COUNT } },
};

void primer_tell(const struct settings *settings)
{
	for (size_t i = 0; i < COUNT_OF(lines); i++) {
		const enum action *action = lines[i].action;
		bool has_two = action[1] != ACTION_COUNT;
		notice_tell("%s: %s%s%s", lines[i].words, bindings_hint(&settings->bindings, action[0]).text,
		            has_two ? ", " : "",
		            has_two ? bindings_hint(&settings->bindings, action[1]).text : "");
	}
}

void primer_paint(struct canvas *c, const struct settings *settings)
{
	int count = COUNT_OF(lines);
	struct box card = { c->width - WIDTH - PADDING, 0, WIDTH, (float)count * LINE + 2 * PADDING };
	card.y = c->height - card.h - PADDING;
	canvas_round(c, card, 6, PAINT_FADED(COLOUR_NIGHT, 220));
	for (size_t i = 0; i < COUNT_OF(lines); i++) {
		struct box line = { card.x + PADDING, card.y + PADDING + (float)i * LINE, WIDTH / 2.0F,
			            LINE };
		float x = line.x + 56;
		canvas_text(c, line, TEXT_BODY, TEXT_LEFT, PAINT_WHITE, lines[i].words);
		for (int k = 0; k < MOST_KEYS && lines[i].action[k] != ACTION_COUNT; k++)
			x = canvas_key(c, x, line.y + LINE / 2.0F,
			               bindings_hint(&settings->bindings, lines[i].action[k]).text) +
			    2;
	}
}

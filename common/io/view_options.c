#include "io/view_options.h"

#include <stdlib.h>
#include <string.h>
#include <strings.h>

bool view_parse_size(int *width, int *height, const struct game *game, const char *text, struct error *err)
{
	const struct console *console = game->console;
	const struct game_drawing *drawing = game->drawing;
	char *end;
	long across = strtol(text, &end, 10);
	long down = *end == 'x' || *end == 'X' ? strtol(end + 1, &end, 10) : 0;
	if (*end || across < console->width || across > drawing->max_width || down < console->height ||
	    down > drawing->max_height)
		return error_set(err, "'%s' is not a size from %dx%d to %dx%d", text, console->width,
		                 console->height, drawing->max_width, drawing->max_height);
	*width = (int)across;
	*height = (int)down;
	return true;
}

static bool is_word(const char *text, size_t length, const char *word)
{
	return strlen(word) == length && strncasecmp(text, word, length) == 0;
}

/* 0 if the name is unknown. */
static unsigned overlays_named(const char *name, size_t length)
{
	for (unsigned i = 0; i < GAME_OVERLAY_COUNT; i++)
		if (is_word(name, length, game_overlay_name(i)))
			return GAME_OVERLAY_BIT(i);
	return is_word(name, length, "all") ? GAME_ALL_OVERLAYS : 0;
}

bool view_parse_overlays(unsigned *overlays, bool *timer, const char *text, struct error *err)
{
	do {
		size_t length = strcspn(text, ",");
		unsigned named = overlays_named(text, length);
		if (timer && is_word(text, length, "timer"))
			*timer = true;
		else if (!named)
			return error_set(err,
			                 "'%.*s' is not collision, sensors, boxes, speeds, buttons%s or all",
			                 (int)length, text, timer ? ", timer" : "");
		*overlays |= named;
		text += length;
	} while (*text++);
	return true;
}

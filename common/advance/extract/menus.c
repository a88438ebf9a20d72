/* Pictures of the menus as the game's own rules put them together: each is entered, left to settle, and
 * drawn. */
#include <stdlib.h>

#include "advance/data/screens.h"
#include "advance/extract/extractor.h"
#include "advance/game.h"
#include "advance/shell/shell.h"

enum { SETTLING_FRAMES = 130 };

static const struct menu {
	const char *name;
	uint8_t mode, argument;
} menus[] = {
	{ "title", ADV_MODE_TITLE, 0 },
	{ "main-menu", ADV_MODE_MENU, true },
	{ "character-select", ADV_MODE_CHARACTERS, 0 },
	{ "course-select", ADV_MODE_COURSES, 0 },
	{ "time-attack", ADV_MODE_TIME_ATTACK, 0 },
	{ "best-times", ADV_MODE_BEST_TIMES, 0 },
	{ "lobby", ADV_MODE_LOBBY, 0 },
	{ "records", ADV_MODE_RECORDS, 0 },
	{ "options", ADV_MODE_OPTIONS, 0 },
	{ "language", ADV_MODE_LANGUAGE, 0 },
	{ "sound-test", ADV_MODE_SOUND_TEST, 0 },
	{ "player-data", ADV_MODE_PLAYER_DATA, 0 },
	{ "name", ADV_MODE_NAME, 0 },
	{ "link-records", ADV_MODE_LINK_RECORDS, 0 },
};

static bool visit(struct game_state *g, const struct game_data *d, const struct menu *menu)
{
	struct error unused;
	if (!adv_start(g, d, &(struct run_setup){ .from_power_on = true, .through = true }, &unused))
		return false;
	adv_note_cleared(&g->shell.save, CHARACTER_SONIC, ADV_CLEARED_ALL);
	memset(g->shell.save.record + ADV_RECORD_NAME, ' ', ADV_NAME_LENGTH);
	adv_step(g, d, 0); /* the first screen finishes loading, or its map would land on this one */
	adv_screen_abandon(g, d, menu->mode, menu->argument);
	for (int i = 0; i < SETTLING_FRAMES; i++)
		adv_step(g, d, 0);
	return true;
}

static void shoot(struct extractor *x, struct game_view *view, const struct game_state *g, const char *name,
                  const char *part)
{
	struct output out;
	if (output_file_name(&out, &x->files, "screens/%s%s.png", name, part))
		output_image(&out, &(struct image){ .width = GBA_WIDTH,
		                                    .height = GBA_HEIGHT,
		                                    .format = IMAGE_RGBA,
		                                    .pixels = (uint8_t *)adv_draw(view, g)->pixels });
}

void extract_menus(struct extractor *x)
{
	if (!x->game || !adv_has_title(x->game->screens))
		return;
	struct game_state *g = extraction_allocate(&x->files, sizeof *g);
	struct game_view *view = g ? adv_view_new(x->game, GBA_WIDTH, GBA_HEIGHT, false) : NULL;
	struct error err;
	if (g && !view && !error_from_errno(&err))
		extraction_failed(&x->files, NULL, &err);
	for (size_t i = 0; view && i < COUNT_OF(menus); i++) {
		if (!visit(g, x->game, &menus[i]))
			continue;
		shoot(x, view, g, menus[i].name, "");
		g->shell.display.layers &= ~GBA_LAYER_SPRITES;
		shoot(x, view, g, menus[i].name, "-background");
	}
	if (view)
		adv_view_free(view);
	free(g);
}

#include "library.h"

#include "notice.h"
#include "rows.h"
#include "shelf.h"

/* A card's number is twice its game's place in `games`, plus one for the sample. */
static struct loaded_rom *open_card(const struct app *app, int card, struct error *err)
{
	return card % 2 ? shelf_open_sample(games[card / 2], err)
	                : shelf_open(&app->settings, games[card / 2], err);
}

static void use_card(struct app *app, int card, enum nudge nudge)
{
	struct error err;
	(void)nudge;
	struct loaded_rom *rom = open_card(app, card, &err);
	if (!rom || !app_insert_rom(app, rom, NULL, &err)) {
		notice_fault(&err);
	} else if (card % 2 == 0) {
		shelf_copy(&app->settings, NULL, games[card / 2]);
		app_store_settings(app);
	}
}

static void use_empty_card(struct app *app, int card, enum nudge nudge)
{
	(void)card;
	(void)nudge;
	menu_push(&app->menu, PAGE_FILES);
}

/* A ROM that does not open has no picture, and says why when it is chosen. */
static void draw_card(struct app *app, int card)
{
	struct error unused;
	struct run_setup setup = RUN_SETUP_DEFAULT;
	struct loaded_rom *rom = open_card(app, card, &unused);
	if (rom)
		thumbnail_of_act(&app->menu.card[card], &rom->cartridge, &setup);
	loaded_rom_close(rom);
}

static void add_card(struct page *page, struct app *app, int card)
{
	const struct game *game = games[card / 2];
	bool is_sample = card % 2, is_there = is_sample || shelf_has(&app->settings, game);
	struct row *row = add_row(page, is_sample ? sample_of(game)->name : game->name,
	                          is_there ? use_card : use_empty_card, card,
	                          is_sample  ? "A small game of our own, which needs no ROM."
	                          : is_there ? "Plays your ROM."
	                                     : "Find your ROM once, and it is remembered.");
	snprintf(row->value, sizeof row->value, "%s",
	         is_sample  ? "Sample"
	         : is_there ? game->console->name
	                    : "Add your ROM");
	if (!is_there)
		thumbnail_free(&app->menu.card[card]);
	else if (!app->menu.card[card].pixels)
		draw_card(app, card);
	row->card = &app->menu.card[card];
	page->card_count++;
}

void library_fill(struct page *page, struct app *app)
{
	page->title = "Onsoku";
	snprintf(page->text, sizeof page->text, "Choose a game, or drop a ROM or a run on this window.");
	for (int place = 0; games[place]; place++)
		if (games[place]->drawing)
			add_card(page, app, 2 * place);
	for (int place = 0; games[place]; place++)
		if (sample_of(games[place]))
			add_card(page, app, 2 * place + 1);
	add_page(page, "Open a file", PAGE_FILES, "A ROM, packed or not, or a run to replay.");
	add_page(page, "Controls", PAGE_CONTROLS, NULL);
	add_hotkey(page, app, ACTION_QUIT, NULL);
}

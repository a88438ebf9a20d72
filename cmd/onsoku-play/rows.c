#include "rows.h"

#include "base/fixed.h"
#include "hotkeys.h"

enum { VOLUME_STEP = 10 };

struct row *add_row(struct page *page, const char *label, row_use *use, int argument, const char *hint)
{
	struct row *row = &page->row[page->count++];
	*row = (struct row){ .use = use, .argument = argument, .hint = hint };
	snprintf(row->label, sizeof row->label, "%s", label);
	return row;
}

int nudged(int place, enum nudge nudge, int count)
{
	return (place + (nudge == NUDGE_LEFT ? count - 1 : 1)) % count;
}

static void use_page(struct app *app, int id, enum nudge nudge)
{
	(void)nudge;
	if (id == PAGE_LESSON)
		menu_teach(&app->menu);
	else
		menu_push(&app->menu, id);
}

void add_page(struct page *page, const char *label, enum page_id id, const char *hint)
{
	add_row(page, label, use_page, (int)id, hint);
}

static void use_hotkey(struct app *app, int action, enum nudge nudge)
{
	(void)nudge;
	app_close_menu(app);
	hotkeys_act(app, action);
}

void add_hotkey(struct page *page, const struct app *app, enum action action, const char *hint)
{
	struct row *row =
		add_row(page, action_label(app->settings.game, action).text, use_hotkey, (int)action, hint);
	if (app->settings.bindings.of[DEVICE_KEYBOARD][action].count)
		snprintf(row->value, sizeof row->value, "%s",
		         bindings_hint(&app->settings.bindings, action).text);
}

/* So that a restart plays what the menu shows. */
static void note_choice(struct app *app, enum setting setting, uint8_t old_extras)
{
	struct run_setup setup = settings_setup(&app->settings);
	if (setting == SETTING_ACT || setting == SETTING_CHARACTER)
		app->session.again = setup;
	else if (setup.extras != old_extras)
		app->session.again.extras = setup.extras;
	else
		return;
	app->menu.has_choice = true;
}

static void use_setting(struct app *app, int setting, enum nudge nudge)
{
	struct setting_range range = setting_range(app->settings.game, setting);
	int *value = &app->settings.value[setting], count = range.high - range.low + 1;
	uint8_t extras = settings_setup(&app->settings).extras;
	if (setting == SETTING_MUSIC || setting == SETTING_EFFECTS)
		*value = clamp32(*value + (nudge == NUDGE_LEFT ? -VOLUME_STEP : VOLUME_STEP), range.low,
		                 range.high);
	else
		do
			*value = range.low + nudged(*value - range.low, nudge, range.high - range.low + 1);
		while (setting == SETTING_ACT && !app_has_act(app, *value) && --count > 0);
	if (setting == SETTING_SCALE)
		app->settings.value[SETTING_WINDOW_WIDTH] = app->settings.value[SETTING_WINDOW_HEIGHT] = 0;
	note_choice(app, setting, extras);
	app_apply(app);
}

struct row *add_setting(struct page *page, const struct app *app, const char *label, enum setting setting,
                        const char *hint)
{
	struct row *row = add_row(page, label, use_setting, (int)setting, hint);
	int value = app->settings.value[setting];
	snprintf(row->value, sizeof row->value, "%s",
	         setting == SETTING_CHARACTER ? loaded_rom_cast(app->session.rom, value).text
	                                      : setting_text(app->settings.game, setting, value).text);
	row->has_sides = true;
	return row;
}

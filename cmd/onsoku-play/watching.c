#include "watching.h"

#include "notice.h"
#include "rows.h"

static int place_of(const struct watches *watches, const char *name)
{
	for (size_t i = 0; i < watches->count; i++)
		if (strcmp(watches->watch[i].name, name) == 0)
			return (int)i;
	return -1;
}

static void use_watch(struct app *app, int place, enum nudge nudge)
{
	const struct watches *watches = &app->watches;
	const char *name = app->menu.page.row[place].label;
	char list[(WATCH_MAX_COUNT + 1) * (WATCH_NAME_SIZE + 1)] = "";
	int old = place_of(watches, name), len = 0;
	(void)nudge;
	if (old < 0 && watches->count == WATCH_MAX_COUNT) {
		notice_say("There is room for %d watches", WATCH_MAX_COUNT);
		return;
	}
	for (int i = 0; i < (int)watches->count + (old < 0); i++)
		if (i != old)
			len += snprintf(list + len, sizeof list - (size_t)len, "%s%.*s", len ? "," : "",
			                WATCH_NAME_SIZE,
			                i < (int)watches->count ? watches->watch[i].name : name);
	settings_remember(&app->settings, REMEMBERED_WATCH, list);
	app_apply(app);
}

/* Each name once, spelt as a watch has it. */
static void add_watch(struct page *page, const struct app *app, const char *name, const char *hint)
{
	struct watches one = { 0 };
	struct error unused;
	if (!watches_parse(&one, app->settings.game, name, &unused) || one.count != 1)
		return;
	for (int i = 0; i < page->count; i++)
		if (strcmp(page->row[i].label, one.watch[0].name) == 0)
			return;
	struct row *row = add_row(page, one.watch[0].name, use_watch, page->count, hint);
	snprintf(row->value, sizeof row->value, "%s",
	         place_of(&app->watches, row->label) >= 0 ? "on" : "off");
	row->has_sides = true;
}

void watching_fill(struct page *page, const struct app *app)
{
	static const char of_kind[] = "The place and phase of the nearest one.";
	const struct game *game = app->settings.game;
	struct game_task tasks[GAME_MAX_TASKS];
	size_t count = game->rules->tasks ? game->rules->tasks(app->session.run->state, tasks) : 0;
	page->title = "Watches";
	for (size_t i = 0; i < game->dump.count; i++)
		add_watch(page, app, game->dump.fields[i].name, "A field of the dump.");
	for (size_t i = 0; i < count; i++)
		if (tasks[i].x || tasks[i].y)
			add_watch(page, app, tasks[i].name, of_kind);
	for (size_t i = 0; i < app->watches.count; i++)
		add_watch(page, app, app->watches.watch[i].name, of_kind);
}

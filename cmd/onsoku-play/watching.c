#include "watching.h"

#include <ctype.h>
#include <math.h>

#include "notice.h"
#include "rows.h"

enum { LINE = 9, PADDING = 3, GAP = 8 };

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

/* At the left, below the games' own displays. */
void watching_paint(struct app *app, struct box place)
{
	struct canvas *c = &app->window.canvas;
	struct watch_cell cells[WATCH_MAX_CELLS];
	const struct timeline *run = app->session.run;
	size_t count = app->watches.count ? watches_read(&app->watches, run->game, run->state, cells) : 0;
	size_t rows = (size_t)fmaxf(1, (place.h * 0.72F - 2 * PADDING) / LINE);
	float labels = 0, values = canvas_text_width(c, TEXT_SMALL, "-000000");
	for (size_t i = 0; i < count; i++) {
		labels = fmaxf(labels, canvas_text_width(c, TEXT_SMALL, cells[i].label));
		values = fmaxf(values, canvas_text_width(c, TEXT_SMALL, cells[i].text));
	}
	struct box panel = { place.x + PADDING, place.y + place.h * 0.27F,
		             labels + GAP + values + 2 * PADDING, 0 };
	for (size_t first = 0; first < count; first += rows) {
		size_t shown = count - first < rows ? count - first : rows;
		panel.h = (float)shown * LINE + 2 * PADDING;
		canvas_round(c, panel, PADDING, PAINT_FADED(COLOUR_NIGHT, 200));
		for (size_t i = 0; i < shown; i++) {
			struct box line = { panel.x + PADDING, panel.y + PADDING + (float)i * LINE,
				            panel.w - 2 * PADDING, LINE };
			canvas_text(c, line, TEXT_SMALL, TEXT_LEFT, COLOUR_SKY, cells[first + i].label);
			canvas_text(c, line, TEXT_SMALL, TEXT_RIGHT, PAINT_WHITE, cells[first + i].text);
		}
		panel.x += panel.w + 1;
	}
}

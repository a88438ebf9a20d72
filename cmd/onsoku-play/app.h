/* All the parts of the program, and what joins them. */
#ifndef APP_H
#define APP_H

#include "held.h"
#include "menu.h"
#include "options.h"
#include "session.h"
#include "window.h"

struct app {
	struct options options;
	struct settings settings, stored; /* now, and when they were last read or written */
	char settings_path[PATH_MAX];     /* empty if they have no place */
	struct window window;
	struct speaker speaker;
	struct pads pads;
	struct held held;
	struct session session;
	struct menu menu;
	struct game_view *view; /* NULL until the next picture needs it */
	int slowdown, waited;   /* in slow motion, a step comes every `slowdown` frames */
	bool paused, options_settled;
	bool stale; /* the window no longer shows what it should */
	bool leaves, has_failed;
};

/* A failure below names the file. */
void app_load_settings(struct app *app);
/* Gives the -s options that suit one game only to the present one. Only the first call does anything. */
void app_settle_options(struct app *app);
/* Brings everything into line with the settings, and stores them. */
void app_apply(struct app *app);
/* `map` and `keys` may be NULL. */
bool app_open_rom(struct app *app, const char *rom, const char *map, const char *keys, struct error *err);
void app_remember_rom(struct app *app, const char *rom, const char *map);
/* Whether a ROM is remembered, and its file is still there. */
bool app_has_remembered(const struct app *app);
bool app_open_remembered(struct app *app, struct error *err);
bool app_open_sample(struct app *app, const struct game *game, struct error *err);
bool app_open_dropped(struct app *app, const char *path, struct error *err);

/* With no ROM, the first page stays open. */
void app_close_menu(struct app *app);

#endif

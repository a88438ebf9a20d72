/* All the parts of the program, and what joins them. */
#ifndef APP_H
#define APP_H

#include "blend.h"
#include "held.h"
#include "io/watch.h"
#include "menu.h"
#include "options.h"
#include "session.h"
#include "window.h"
#include "workshop.h"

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
	struct game_view *view;    /* NULL until the next picture needs it */
	struct light *light;       /* the same */
	struct workshop *workshop; /* NULL unless a folder is played */
	struct watches watches;
	struct blend blend;
	struct boost_media *boost; /* see lender.h */
	int primer_frames;         /* for which the main controls are still shown */
	int pointer_ticks;         /* until the mouse counts as at rest */
	int slowdown, waited;      /* in slow motion, a step comes every `slowdown` frames */
	bool paused, options_settled;
	bool is_away; /* paused because another window has the focus */
	bool stale;   /* the window no longer shows what it should */
	bool leaves, has_failed;
};

/* A failure below names the file. */
void app_load_settings(struct app *app);
/* Gives the -s options that suit one game only to the present one. Only the first call does anything. */
void app_settle_options(struct app *app);
/* Brings everything into line with the settings, and stores them. */
void app_apply(struct app *app);
void app_store_settings(struct app *app);
/* Frees what was drawn for the present run and settings. */
void app_drop_view(struct app *app);
bool app_has_act(const struct app *app, int level);

/* Takes over `loaded`. `map` and `keys` may be NULL. */
bool app_insert_rom(struct app *app, struct loaded_rom *loaded, const char *keys, struct error *err);
/* `rom` may be an extracted folder. */
bool app_open_rom(struct app *app, const char *rom, const char *map, const char *keys, struct error *err);
/* The ROM that is open, as it was named. Without `replaces` it takes only places that are free. */
void app_remember_rom(struct app *app, const char *rom, const char *map, bool replaces);
bool app_open_remembered(struct app *app, struct error *err);
/* Replays an input file, with the ROM that suits it best. */
bool app_open_run(struct app *app, const char *keys, struct error *err);
/* A ROM, an input file, or the ROM that lends the boost. */
bool app_open_dropped(struct app *app, const char *path, struct error *err);

/* With no ROM, the first page stays open. */
void app_close_menu(struct app *app);

#endif

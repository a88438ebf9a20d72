#include "transport.h"

#include "notice.h"

static void end_replay(struct app *app)
{
	app->paused = true;
	app->leaves |= app->options.ends_with_run;
	notice_say("The replay has ended; %s takes over",
	           bindings_hint(&app->settings.bindings, ACTION_TAKE_OVER).text);
}

void transport_step(struct app *app, bool heard)
{
	struct session *s = &app->session;
	unsigned buttons = held_take_buttons(&app->held, &app->settings.bindings, s->run->game,
	                                     app->settings.value[SETTING_OPPOSITES]);
	bool stepped = session_step(s, buttons, heard);
	app->stale = true;
	if (s->run->end != GAME_GOES_ON) {
		app->leaves |= app->options.ends_with_run;
		menu_open(&app->menu, PAGE_ENDED);
	} else if (s->replaying && s->run->frame == s->run->keys.count) {
		end_replay(app);
	} else if (!stepped) {
		app->paused = true;
	}
}

void transport_start(struct app *app, const struct run_setup *setup)
{
	struct error err;
	if (!session_start(&app->session, setup, &err)) {
		notice_fault(&err);
		return;
	}
	app_close_menu(app);
	app->paused = false;
	app->stale = true;
}

static bool is_held(const struct app *app, enum action action)
{
	return held_action(&app->held, &app->settings.bindings, action);
}

static void stand_still(struct app *app)
{
	session_hush(&app->session);
	app->held.tapped = 0;
}

void transport_tick(struct app *app)
{
	const int *value = app->settings.value;
	bool in_menu = menu_is_open(&app->menu);
	if (!in_menu && is_held(app, ACTION_REWIND)) {
		session_go_back(&app->session, (size_t)value[SETTING_REWIND_SPEED]);
		stand_still(app);
		app->stale = true;
	} else if (in_menu || app->paused) {
		stand_still(app);
	} else if (is_held(app, ACTION_FAST)) {
		for (int i = 0; i < value[SETTING_FAST_SPEED] && !app->paused && !menu_is_open(&app->menu);
		     i++)
			transport_step(app, false);
	} else if (++app->waited >= app->slowdown) {
		app->waited = 0;
		app->session.helped |= app->slowdown > 1;
		transport_step(app, app->slowdown == 1);
	}
}

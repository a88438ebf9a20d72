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
	app->primer_frames -= app->primer_frames > 0 && !s->replaying;
	if (s->roll.is_open) {
		app->paused |= !stepped;
	} else if (s->run->end != GAME_GOES_ON) {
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

static void run_on(struct app *app)
{
	int speed = is_held(app, ACTION_FAST) ? app->settings.value[SETTING_FAST_SPEED] : 1;
	int slowdown = speed > 1 ? 1 : app->slowdown;
	app->speaker.uses_tape = speed > 1 || slowdown > 1;
	app->session.helped |= slowdown > 1;
	if (++app->waited >= slowdown) {
		app->waited = 0;
		for (int i = 0; i < speed && !app->paused && !menu_is_open(&app->menu); i++)
			transport_step(app, true);
	}
	if (app->speaker.uses_tape)
		speaker_play_tape(&app->speaker, speed, slowdown);
}

void transport_tick(struct app *app)
{
	bool in_menu = menu_is_open(&app->menu);
	if (!in_menu && is_held(app, ACTION_REWIND)) {
		session_go_back(&app->session, (size_t)app->settings.value[SETTING_REWIND_SPEED]);
		stand_still(app);
		app->stale = true;
	} else if (in_menu || app->paused || app->is_away) {
		stand_still(app);
	} else {
		run_on(app);
	}
}

void transport_leave_menu(struct app *app)
{
	struct session *s = &app->session;
	bool has_choice = app->menu.has_choice;
	app_close_menu(app);
	if (!has_choice || !s->run)
		return;
	if (!s->helped && s->recorder.count == 0 && !s->recorder.failed)
		transport_start(app, &s->again);
	else if (!s->replaying)
		notice_say("%s starts again with your choice",
		           bindings_hint(&app->settings.bindings, ACTION_RESTART).text);
}

#include "hotkeys.h"

#include "display.h"
#include "notice.h"
#include "roll_input.h"
#include "transport.h"

enum { MOST_SLOWDOWN = 8 };

_Static_assert(ACTION_GHOST - ACTION_COLLISION == SETTING_GHOST - SETTING_COLLISION, "an overlay has both");

static void toggle(struct app *app, enum action action, enum setting setting)
{
	int *value = &app->settings.value[setting];
	*value = !*value;
	app_apply(app);
	struct session *s = &app->session;
	if (setting == SETTING_GHOST && *value && !ghost_beside(&s->ghost, s->rom, s->run))
		notice_say("Ghost: on, once this act has a best time");
	else
		notice_say("%s: %s", action_label(app->settings.game, action).text,
		           setting_text(app->settings.game, setting, *value).text);
}

static void change_speed(struct app *app)
{
	app->slowdown = app->slowdown < MOST_SLOWDOWN ? 2 * app->slowdown : 1;
	if (app->slowdown > 1)
		notice_say("1/%d speed", app->slowdown);
	else
		notice_say("Full speed");
}

static void restart(struct app *app)
{
	struct session *s = &app->session;
	if (s->replaying) {
		session_seek(s, 0);
		app->paused = false;
	} else {
		transport_start(app, &s->again);
	}
	notice_tell("From the start");
}

static void use_slot(struct app *app, bool saves)
{
	struct error err;
	int slot = app->settings.value[SETTING_SLOT];
	if (saves ? session_save(&app->session, slot, &err) : session_load(&app->session, slot, &err))
		notice_say("%s slot %d, at frame %zu", saves ? "Saved" : "Loaded", slot,
		           app->session.run->frame);
	else
		notice_fault(&err);
}

static void change_slot(struct app *app, int step)
{
	int *slot = &app->settings.value[SETTING_SLOT],
	    count = setting_range(app->settings.game, SETTING_SLOT).high;
	*slot = (*slot - 1 + count + step) % count + 1;
	app_store_settings(app);
	notice_say("Slot %d", *slot);
}

static void take_over(struct app *app)
{
	struct session *s = &app->session;
	if (!s->replaying)
		return;
	session_take_over(s);
	if (app->paused)
		notice_say("Yours from frame %zu; %s goes on", s->run->frame,
		           bindings_hint(&app->settings.bindings, ACTION_PAUSE).text);
	else
		notice_say("Yours from frame %zu", s->run->frame);
}

static void take_screenshot(struct app *app)
{
	char path[PATH_MAX];
	struct error err;
	if (display_screenshot(app, path, &err))
		notice_say("Saved %s", path);
	else
		notice_fault(&err);
}

static void act_on_run(struct app *app, enum action action)
{
	switch (action) {
	case ACTION_MENU: menu_open(&app->menu, PAGE_MAIN); break;
	case ACTION_PAUSE: app->paused = !app->paused; break;
	case ACTION_ADVANCE:
		app->paused = app->session.helped = true;
		transport_step(app, false);
		break;
	case ACTION_BACK:
		app->paused = true;
		session_go_back(&app->session, 1);
		break;
	case ACTION_SLOW: change_speed(app); break;
	case ACTION_RESTART: restart(app); break;
	case ACTION_SAVE:
	case ACTION_LOAD: use_slot(app, action == ACTION_SAVE); break;
	case ACTION_SLOT_DOWN: change_slot(app, -1); break;
	case ACTION_SLOT_UP: change_slot(app, 1); break;
	case ACTION_TAKE_OVER: take_over(app); break;
	case ACTION_ROLL: roll_input_toggle(app); break;
	case ACTION_SCREENSHOT: take_screenshot(app); break;
	default:
		if (action >= ACTION_COLLISION && action <= ACTION_GHOST)
			toggle(app, action, SETTING_COLLISION + (action - ACTION_COLLISION));
	}
}

void hotkeys_act(struct app *app, enum action action)
{
	if (action == ACTION_QUIT)
		app->leaves = true;
	else if (action == ACTION_FULLSCREEN)
		toggle(app, action, SETTING_FULLSCREEN);
	else if (app->session.run)
		act_on_run(app, action);
}

#include "events.h"

#include "display.h"
#include "hotkeys.h"
#include "navigation.h"
#include "notice.h"
#include "roll_input.h"
#include "spots.h"

enum { POINTER_TICKS = 150 };

static bool is_editing(const struct app *app)
{
	return app->session.roll.is_open && !menu_is_open(&app->menu);
}

static void press(struct app *app, struct input input, bool repeats)
{
	enum action action = bindings_find(&app->settings.bindings, app->settings.game, input);
	if (menu_is_open(&app->menu) && navigation_press(app, input, repeats))
		return;
	if (repeats && action != ACTION_ADVANCE && action != ACTION_BACK)
		return;
	if (action == ACTION_COUNT && input.device == DEVICE_KEYBOARD && input.code == SDL_SCANCODE_ESCAPE)
		action = ACTION_MENU; /* so that no settings can lock the menu away */
	if (is_editing(app) && roll_input_action(app, action))
		return;
	held_press(&app->held, input, action);
	hotkeys_act(app, action);
}

static void pad_changed(void *context, struct input input, bool down)
{
	struct app *app = context;
	app->stale = true;
	if (down) {
		press(app, input, false);
	} else {
		held_release(&app->held, input);
		navigation_release(&app->menu, input);
	}
}

static void handle_key(struct app *app, const SDL_KeyboardEvent *key)
{
	struct input input = { DEVICE_KEYBOARD, (int)key->keysym.scancode };
	bool is_enter = input.code == SDL_SCANCODE_RETURN || input.code == SDL_SCANCODE_KP_ENTER;
	bool is_desktops = key->keysym.mod & KMOD_LALT &&
	                   (input.code == SDL_SCANCODE_TAB || input.code == SDL_SCANCODE_F4);
	app->stale = true;
	if (key->state == SDL_RELEASED) {
		held_release(&app->held, input);
	} else if (key->keysym.mod & KMOD_ALT && is_enter) {
		if (!key->repeat)
			hotkeys_act(app, ACTION_FULLSCREEN);
	} else if (!is_desktops && !(is_editing(app) && roll_input_key(app, &key->keysym))) {
		press(app, input, key->repeat);
	}
}

static void handle_drop(struct app *app, char *path)
{
	struct error err;
	if (!app_open_dropped(app, path, &err))
		notice_fault(&err);
	SDL_free(path);
}

static struct spot spot_at(const struct app *app, int x, int y)
{
	return canvas_spot_at(&app->window.canvas, window_to_canvas(&app->window, x, y));
}

static void show_pointer(struct app *app)
{
	app->stale |= app->pointer_ticks == 0;
	app->pointer_ticks = POINTER_TICKS;
	SDL_ShowCursor(SDL_ENABLE);
}

static void handle_motion(struct app *app, const SDL_MouseMotionEvent *motion)
{
	if (motion->xrel == 0 && motion->yrel == 0) /* the window has come to the pointer */
		return;
	show_pointer(app);
	if (menu_is_open(&app->menu))
		navigation_point(app, spot_at(app, motion->x, motion->y));
	else if (is_editing(app))
		roll_input_move(app, window_to_canvas(&app->window, motion->x, motion->y));
}

/* The right button opens the menu, and goes back in it. */
static void handle_click(struct app *app, const SDL_MouseButtonEvent *click)
{
	show_pointer(app);
	navigation_settle(app);
	if (app->stale) /* the spots are those of the last picture */
		display_show(app);
	struct spot spot = spot_at(app, click->x, click->y);
	bool is_right = click->button == SDL_BUTTON_RIGHT;
	if (!is_right && click->button != SDL_BUTTON_LEFT)
		return;
	if (is_editing(app) && spot.what != SPOT_NONE) {
		roll_input_click(app, window_to_canvas(&app->window, click->x, click->y), is_right);
		return;
	}
	if (is_right)
		spot.what = menu_is_open(&app->menu) ? SPOT_BACK : SPOT_MENU;
	if (menu_is_open(&app->menu))
		navigation_click(app, spot);
	else if (spot.what == SPOT_MENU)
		hotkeys_act(app, ACTION_MENU);
}

static void handle_wheel(struct app *app, const SDL_MouseWheelEvent *wheel)
{
	if (menu_is_open(&app->menu))
		navigation_scroll(app, -wheel->y);
	else if (is_editing(app))
		roll_input_scroll(app, -wheel->y);
}

static void handle_window(struct app *app, const SDL_WindowEvent *event)
{
	app->stale = true;
	if (event->event == SDL_WINDOWEVENT_FOCUS_LOST)
		app->is_away = app->settings.value[SETTING_FOCUS_PAUSE] && !app->options.ends_with_run;
	else if (event->event == SDL_WINDOWEVENT_FOCUS_GAINED)
		app->is_away = false;
}

static void offer_lesson(struct app *app, SDL_JoystickID id)
{
	struct pad *pad = pads_find(&app->pads, id);
	if (!pad || pad->controller || pad->was_offered)
		return;
	pad->was_offered = true;
	menu_teach(&app->menu);
}

static void handle(struct app *app, const SDL_Event *event)
{
	switch (event->type) {
	case SDL_QUIT: app->leaves = true; break;
	case SDL_KEYDOWN:
	case SDL_KEYUP: handle_key(app, &event->key); break;
	case SDL_DROPFILE: handle_drop(app, event->drop.file); break;
	case SDL_DROPTEXT: SDL_free(event->drop.file); break;
	case SDL_JOYBUTTONDOWN: offer_lesson(app, event->jbutton.which); break;
	case SDL_MOUSEMOTION: handle_motion(app, &event->motion); break;
	case SDL_MOUSEBUTTONDOWN: handle_click(app, &event->button); break;
	case SDL_MOUSEBUTTONUP: app->session.roll.drag.what = SPOT_NONE; break;
	case SDL_MOUSEWHEEL: handle_wheel(app, &event->wheel); break;
	case SDL_WINDOWEVENT: handle_window(app, &event->window); break;
	case SDL_AUDIODEVICEADDED:
	case SDL_AUDIODEVICEREMOVED: speaker_handle(&app->speaker, &event->adevice); break;
	case SDL_RENDER_DEVICE_RESET:
		window_forget_texture(&app->window);
		app->stale = true;
		break;
	default: break;
	}
	navigation_hear_joystick(app, event);
	pads_handle(&app->pads, event);
}

void events_open(struct app *app)
{
	struct error err;
	app->pads.changed = pad_changed;
	app->pads.context = app;
	if (SDL_InitSubSystem(SDL_INIT_GAMECONTROLLER) == 0) {
		lessons_load();
		return;
	}
	error_set(&err, "playing without controllers: %s", SDL_GetError());
	notice_fault(&err);
}

void events_poll(struct app *app)
{
	for (SDL_Event event; !app->leaves && SDL_PollEvent(&event);)
		handle(app, &event);
	if (app->pointer_ticks > 0 && --app->pointer_ticks == 0) {
		SDL_ShowCursor(menu_is_open(&app->menu) || is_editing(app) ? SDL_ENABLE : SDL_DISABLE);
		app->stale = true;
	}
}

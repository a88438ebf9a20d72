#include "events.h"

#include "hotkeys.h"
#include "navigation.h"
#include "notice.h"

static void press(struct app *app, struct input input, bool repeats)
{
	enum action action = bindings_find(&app->settings.bindings, app->settings.game, input);
	if (menu_is_open(&app->menu) && navigation_press(app, input, repeats))
		return;
	if (repeats && action != ACTION_ADVANCE && action != ACTION_BACK)
		return;
	if (action == ACTION_COUNT && input.device == DEVICE_KEYBOARD && input.code == SDL_SCANCODE_ESCAPE)
		action = ACTION_MENU; /* so that no settings can lock the menu away */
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
	} else if (!is_desktops) {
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
	case SDL_WINDOWEVENT: app->stale = true; break;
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
}

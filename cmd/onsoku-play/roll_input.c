#include "roll_input.h"

#include <sys/stat.h>

#include "notice.h"
#include "roll_paint.h"
#include "spots.h"

enum { WHEEL_ROWS = 3 };

void roll_input_toggle(struct app *app)
{
	struct session *s = &app->session;
	struct error err;
	app->stale = true;
	if (s->roll.is_open) {
		s->roll.is_open = false;
		notice_say("The piano roll is closed; %s takes over",
		           bindings_hint(&app->settings.bindings, ACTION_TAKE_OVER).text);
	} else if (session_edit(s, &err)) {
		app->paused = true;
		notice_tell("The piano roll is open");
	} else {
		notice_fault(&err);
	}
}

/* Any edit may have changed the present state. */
static void report(struct app *app, bool ok, const struct error *err)
{
	session_seek(&app->session, app->session.run->frame);
	app->stale = true;
	if (!ok)
		notice_fault(err);
}

static void seek(struct app *app, size_t frame)
{
	session_seek(&app->session, frame);
	app->paused = app->stale = true;
}

/* A pipe or a device gets the run once, on leaving. */
static const char *named_file(const struct app *app)
{
	const char *path = app->options.recording;
	struct stat status;
	return path && strcmp(path, "-") != 0 && (stat(path, &status) != 0 || S_ISREG(status.st_mode)) ? path
	                                                                                               : NULL;
}

static void obey(struct app *app, enum roll_command command)
{
	struct session *s = &app->session;
	struct roll *r = &s->roll;
	struct error err;
	bool ok = true;
	app->stale = true;
	switch (command) {
	case ROLL_UNDO: ok = edits_undo(&r->edits, s->run, &err); break;
	case ROLL_REDO: ok = edits_redo(&r->edits, s->run, &err); break;
	case ROLL_INSERT: ok = edits_insert(&r->edits, s->run, s->run->frame, &err); break;
	case ROLL_DELETE: ok = edits_delete(&r->edits, s->run, s->run->frame, &err); break;
	case ROLL_MARK: ok = edits_mark(&r->edits, s->run, s->run->frame, &err); break;
	case ROLL_SAVE:
		if ((ok = roll_save(r, s->rom, s->run, named_file(app), &err)))
			notice_say("Saved %s", named_file(app) ? named_file(app) : r->saved);
		break;
	case ROLL_GO_TO:
		r->asks_frame = true;
		r->typed = 0;
		return;
	case ROLL_PLAY: app->paused = !app->paused; return;
	default: roll_input_toggle(app); return;
	}
	report(app, ok, &err);
}

static void use_branch(struct app *app, int branch, bool stores)
{
	struct session *s = &app->session;
	struct error err;
	bool ok = stores ? roll_store_branch(&s->roll, s->rom, s->run, branch, &err)
	                 : roll_take_branch(&s->roll, s->rom, s->run, branch, &err);
	report(app, ok, &err);
	if (ok)
		notice_say("%s branch %d", stores ? "Stored" : "Took", branch + 1);
}

static bool holds(const struct timeline *run, size_t frame, unsigned button)
{
	return frame <= run->keys.count && run->keys.frames[frame - 1] & button;
}

static void press(struct app *app, size_t frame, unsigned button, bool is_held, bool joins)
{
	struct error err;
	report(app,
	       edits_press(&app->session.roll.edits, app->session.run, frame, button, is_held, joins, &err),
	       &err);
}

static void seek_marker(struct app *app, bool onwards)
{
	const struct timeline *run = app->session.run;
	const struct markers *m = &app->session.roll.edits.markers;
	int place = onwards ? markers_from(m, run->frame + 1) : markers_from(m, run->frame) - 1;
	if (place >= 0 && place < m->count)
		seek(app, m->frame[place]);
	else
		seek(app, onwards ? run->keys.count : 0);
}

static void type_frame(struct app *app, SDL_Scancode code)
{
	struct roll *r = &app->session.roll;
	int place = code >= SDL_SCANCODE_KP_1 ? (int)code - SDL_SCANCODE_KP_1 : (int)code - SDL_SCANCODE_1;
	bool confirms = code == SDL_SCANCODE_RETURN || code == SDL_SCANCODE_KP_ENTER;
	if (place >= 0 && place < 10 && r->typed < KEYS_MAX_KEPT_FRAMES)
		r->typed = 10 * r->typed + (size_t)(place + 1) % 10; /* 0 comes after 9 */
	else if (code == SDL_SCANCODE_BACKSPACE)
		r->typed /= 10;
	else if (confirms)
		seek(app, r->typed);
	r->asks_frame = !confirms && code != SDL_SCANCODE_ESCAPE;
}

static void press_with_control(struct app *app, const SDL_Keysym *key)
{
	bool shifted = key->mod & KMOD_SHIFT;
	int branch = (int)key->scancode - SDL_SCANCODE_1;
	switch (key->sym) {
	case SDLK_z: obey(app, shifted ? ROLL_REDO : ROLL_UNDO); break;
	case SDLK_y: obey(app, ROLL_REDO); break;
	case SDLK_s: obey(app, ROLL_SAVE); break;
	case SDLK_m: obey(app, ROLL_MARK); break;
	case SDLK_g: obey(app, ROLL_GO_TO); break;
	default:
		if (branch >= 0 && branch < ROLL_BRANCHES)
			use_branch(app, branch, shifted);
	}
}

bool roll_input_key(struct app *app, const SDL_Keysym *key)
{
	const struct roll *r = &app->session.roll;
	size_t frame = app->session.run->frame, page = (size_t)r->rows;
	if (r->asks_frame) {
		type_frame(app, key->scancode);
		return true;
	}
	if (key->mod & KMOD_CTRL) {
		press_with_control(app, key);
		return true;
	}
	switch (key->scancode) {
	case SDL_SCANCODE_INSERT: obey(app, ROLL_INSERT); break;
	case SDL_SCANCODE_DELETE: obey(app, ROLL_DELETE); break;
	case SDL_SCANCODE_PAGEUP: seek(app, frame > page ? frame - page : 0); break;
	case SDL_SCANCODE_PAGEDOWN: seek(app, frame + page); break;
	case SDL_SCANCODE_HOME: seek_marker(app, false); break;
	case SDL_SCANCODE_END: seek_marker(app, true); break;
	default: return false;
	}
	return true;
}

bool roll_input_action(struct app *app, enum action action)
{
	const struct timeline *run = app->session.run;
	unsigned button = action <= ACTION_BOOST ? action_button(run->game, action) : 0;
	size_t frame = run->frame ? run->frame : 1;
	if (action == ACTION_ADVANCE && run->frame == run->keys.count)
		obey(app, ROLL_INSERT);
	if (button && (button != BUTTON_BOOST || run->keys.setup.extras & EXTRA_BOOST))
		press(app, frame, button, !holds(run, frame, button), false);
	return button != 0;
}

static void drag_to(struct app *app, SDL_FPoint place)
{
	struct roll *r = &app->session.roll;
	const struct canvas *c = &app->window.canvas;
	size_t frame = roll_frame_at(r, place.y);
	if (r->drag.what == SPOT_SEEK_BAR)
		seek(app, (size_t)(roll_share_at(c, place.y) * (double)app->session.run->keys.count));
	else if (r->drag.what == SPOT_FRAME)
		seek(app, frame);
	while (r->drag.what == SPOT_CELL && r->drag.frame != frame) {
		r->drag.frame = frame > r->drag.frame ? r->drag.frame + 1 : r->drag.frame - 1;
		if (holds(app->session.run, r->drag.frame, r->drag.button) != r->drag.is_held)
			press(app, r->drag.frame, r->drag.button, r->drag.is_held, true);
	}
}

void roll_input_click(struct app *app, SDL_FPoint place, bool is_right)
{
	struct session *s = &app->session;
	struct roll *r = &s->roll;
	struct spot spot = canvas_spot_at(&app->window.canvas, place);
	size_t frame = roll_frame_at(r, place.y);
	struct error err;
	r->asks_frame = false;
	if (spot.what == SPOT_BRANCH) {
		use_branch(app, spot.index, is_right || !r->has_branch[spot.index]);
	} else if (is_right) {
		if (spot.what == SPOT_FRAME || spot.what == SPOT_CELL)
			report(app, edits_mark(&r->edits, s->run, frame, &err), &err);
	} else if (spot.what == SPOT_COMMAND) {
		obey(app, spot.index);
	} else {
		r->drag.what = spot.what;
		r->drag.frame = frame;
		r->drag.button = (unsigned)spot.index;
		r->drag.is_held = !holds(s->run, frame, r->drag.button);
		if (spot.what == SPOT_CELL)
			press(app, frame, r->drag.button, r->drag.is_held, false);
		drag_to(app, place);
	}
}

void roll_input_move(struct app *app, SDL_FPoint place)
{
	struct roll *r = &app->session.roll;
	int what = canvas_spot_at(&app->window.canvas, place).what;
	size_t pointed = what == SPOT_CELL || what == SPOT_FRAME ? roll_frame_at(r, place.y) : 0;
	app->stale |= pointed != r->pointed;
	r->pointed = pointed;
	drag_to(app, place);
}

void roll_input_scroll(struct app *app, int notches)
{
	struct roll *r = &app->session.roll;
	int64_t top = (int64_t)r->top + (int64_t)notches * WHEEL_ROWS,
		most = (int64_t)app->session.run->keys.count;
	r->top = (size_t)(top < 0 ? 0 : top > most ? most : top);
	r->pointed = 0;
	app->stale = true;
}

void roll_input_tick(struct app *app)
{
	struct session *s = &app->session;
	struct roll *r = &s->roll;
	if (!r->is_open)
		return;
	bool has_changed = r->forecast->count == 0 || r->forecast->serial != r->edits.serial;
	session_keep_edits(s);
	forecast_update(r->forecast, s->run, r->edits.serial);
	if (has_changed)
		notice_tell("%s", forecast_text(r->forecast).text);
	app->stale |= has_changed;
}

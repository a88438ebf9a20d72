#include "lesson.h"

#include <unistd.h>

#include "base/outfile.h"
#include "folders.h"

enum { AWAY_AT = SDL_JOYSTICK_AXIS_MAX / 2, BACK_AT = SDL_JOYSTICK_AXIS_MAX / 4 };

enum { NEEDED_STEPS = 5 }; /* to work the menu, and so to be taught again */

static const char file_name[] = "gamecontrollerdb.txt";

static const struct {
	const char *name, *question;
	bool is_stick;
} steps[LESSON_STEPS] = {
	{ "dpup", "Press up on the direction pad.", false },
	{ "dpdown", "Press down on the direction pad.", false },
	{ "dpleft", "Press left on the direction pad.", false },
	{ "dpright", "Press right on the direction pad.", false },
	{ "a", "Press the bottom face button.", false },
	{ "b", "Press the right face button.", false },
	{ "x", "Press the left face button.", false },
	{ "y", "Press the top face button.", false },
	{ "start", "Press Start.", false },
	{ "back", "Press Select or Back.", false },
	{ "leftshoulder", "Press the left shoulder button.", false },
	{ "rightshoulder", "Press the right shoulder button.", false },
	{ "lefttrigger", "Pull the left trigger.", false },
	{ "righttrigger", "Pull the right trigger.", false },
	{ "leftx", "Push the left stick right.", true },
	{ "lefty", "Push the left stick down.", true },
};

void lessons_load(void)
{
	char path[PATH_MAX];
	struct error unused;
	if (folder_path(path, FOLDER_CONFIG, file_name, &unused))
		SDL_GameControllerAddMappingsFromFile(path);
}

void lesson_begin(struct lesson *l)
{
	*l = (struct lesson){ .id = -1 };
}

const char *lesson_question(const struct lesson *l)
{
	if (l->id < 0)
		return "Press any button on the controller.";
	return l->step < LESSON_STEPS ? steps[l->step].question : NULL;
}

void lesson_skip(struct lesson *l)
{
	l->step += l->id >= 0 && l->step < LESSON_STEPS;
	l->pressed.kind = 0;
}

static bool choose(struct lesson *l, const struct pad *pad)
{
	l->id = SDL_JoystickInstanceID(pad->joystick);
	for (int i = 0; i < LESSON_MAX_AXES && i < SDL_JoystickNumAxes(pad->joystick); i++)
		l->rest[i] = SDL_JoystickGetAxis(pad->joystick, i);
	return true;
}

/* An input that has answered before skips the step. */
static void take_answer(struct lesson *l)
{
	struct lesson_input in = l->pressed;
	bool usable = !steps[l->step].is_stick || in.kind == 'a';
	for (const struct lesson_input *old = l->answer; old < l->answer + l->step; old++)
		usable &= old->kind != in.kind || old->index != in.index || old->way != in.way;
	if (usable)
		l->answer[l->step] = in;
	lesson_skip(l);
}

/* A `way` of 0 is a release. */
static bool change(struct lesson *l, char kind, int index, int way)
{
	if (way && !l->pressed.kind)
		l->pressed = (struct lesson_input){ kind, index, way };
	if (way || l->pressed.kind != kind || l->pressed.index != index)
		return false;
	take_answer(l);
	return true;
}

static bool move_axis(struct lesson *l, int axis, int value)
{
	int travel = value - l->rest[axis];
	bool away = abs(travel) > (l->away[axis] ? BACK_AT : AWAY_AT);
	if (away == l->away[axis])
		return false;
	l->away[axis] = away;
	return change(l, 'a', axis, !away ? 0 : travel > 0 ? 1 : -1);
}

bool lesson_handle(struct lesson *l, struct pads *pads, const SDL_Event *e)
{
	if (l->id < 0) {
		const struct pad *pad =
			e->type == SDL_JOYBUTTONDOWN ? pads_find(pads, e->jbutton.which) : NULL;
		return pad && choose(l, pad);
	}
	switch (e->type) {
	case SDL_JOYBUTTONDOWN:
	case SDL_JOYBUTTONUP:
		return e->jbutton.which == l->id && change(l, 'b', e->jbutton.button, e->jbutton.state);
	case SDL_JOYHATMOTION: {
		bool is_diagonal = e->jhat.value & (e->jhat.value - 1);
		return e->jhat.which == l->id && !is_diagonal && change(l, 'h', e->jhat.hat, e->jhat.value);
	}
	case SDL_JOYAXISMOTION:
		return e->jaxis.which == l->id && e->jaxis.axis < LESSON_MAX_AXES &&
		       move_axis(l, e->jaxis.axis, e->jaxis.value);
	case SDL_JOYDEVICEREMOVED:
		if (e->jdevice.which != l->id)
			return false;
		lesson_begin(l);
		return true;
	default: return false;
	}
}

static int write_answer(char *to, size_t size, const struct lesson *l, int step)
{
	const struct lesson_input *in = &l->answer[step];
	const char *name = steps[step].name;
	if (in->kind == 'b')
		return snprintf(to, size, "%s:b%d,", name, in->index);
	if (in->kind == 'h')
		return snprintf(to, size, "%s:h%d.%d,", name, in->index, in->way);
	if (in->kind != 'a')
		return 0;
	if (steps[step].is_stick || abs(l->rest[in->index]) > AWAY_AT) /* the whole axis is this input's */
		return snprintf(to, size, "%s:a%d%s,", name, in->index, in->way < 0 ? "~" : "");
	return snprintf(to, size, "%s:%ca%d,", name, in->way < 0 ? '-' : '+', in->index);
}

/* Of two lines for one controller, SDL takes the later. */
static bool append_line(const char *path, const char *line, struct error *err)
{
	struct outfile out;
	size_t len = 0;
	char *old = SDL_LoadFile(path, &len);
	if (!old && access(path, F_OK) == 0)
		return error_set(err, "%s", SDL_GetError());
	bool ok = outfile_open(&out, path, err);
	if (ok && old)
		fwrite(old, 1, len, out.stream);
	if (ok)
		fprintf(out.stream, "%s%s\n", old && len && old[len - 1] != '\n' ? "\n" : "", line);
	SDL_free(old);
	return ok && outfile_commit(&out, err);
}

bool lesson_finish(const struct lesson *l, struct pads *pads, struct error *err)
{
	char guid[33], name[64], line[1024], path[PATH_MAX];
	const struct pad *pad = pads_find(pads, l->id);
	if (!pad)
		return error_set(err, "the controller is unplugged");
	for (int step = 0; step < NEEDED_STEPS; step++)
		if (!l->answer[step].kind)
			return error_set(err,
			                 "nothing is learnt without four directions and the bottom button");
	SDL_JoystickGUID id = SDL_JoystickGetGUID(pad->joystick);
	id.data[2] = id.data[3] = 0; /* a checksum of its name: SDL 2.26 matches no layout that has one */
	SDL_JoystickGetGUIDString(id, guid, sizeof guid);
	snprintf(name, sizeof name, "%s", pad_name(pad));
	for (char *c = name; (c = strpbrk(c, ",:\r\n"));)
		*c = ' ';
	int len = snprintf(line, sizeof line, "%s,%s,", guid, name);
	for (int step = 0; step < LESSON_STEPS; step++)
		len += write_answer(line + len, sizeof line - (size_t)len, l, step);
	snprintf(line + len, sizeof line - (size_t)len, "platform:%s,", SDL_GetPlatform());
	if (SDL_GameControllerAddMapping(line) < 0)
		return error_set(err, "%s: %s", name, SDL_GetError());
	pads_scan(pads);
	if (!pad->controller)
		return error_set(err, "%s: SDL does not take the layout", name);
	return folder_path(path, FOLDER_CONFIG, file_name, err) && folder_prepare(path, err) &&
	       (append_line(path, line, err) || error_prefix(err, "%s", path));
}

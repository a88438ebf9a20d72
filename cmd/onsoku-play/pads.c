#include "pads.h"

#include "notice.h"

/* Of a stick's travel. The two differ, so that a stick at the edge does not chatter. */
enum { PRESS_AT = SDL_JOYSTICK_AXIS_MAX * 45 / 100, RELEASE_AT = SDL_JOYSTICK_AXIS_MAX * 35 / 100 };

struct pad *pads_find(struct pads *pads, SDL_JoystickID id)
{
	for (struct pad *pad = pads->pad; pad < pads->pad + PADS_MAX; pad++)
		if (pad->joystick && SDL_JoystickInstanceID(pad->joystick) == id)
			return pad;
	return NULL;
}

const char *pad_name(const struct pad *pad)
{
	const char *name = SDL_JoystickName(pad->joystick);
	return name && *name ? name : "A controller";
}

static struct pad *open_pad(struct pads *pads, int index)
{
	for (struct pad *pad = pads->pad; pad < pads->pad + PADS_MAX; pad++)
		if (!pad->joystick)
			return (pad->joystick = SDL_JoystickOpen(index)) ? pad : NULL;
	return NULL;
}

void pads_scan(struct pads *pads)
{
	for (int i = 0; i < SDL_NumJoysticks(); i++) {
		struct pad *pad = pads_find(pads, SDL_JoystickGetDeviceInstanceID(i));
		bool is_new = !pad;
		if (is_new && !(pad = open_pad(pads, i)))
			continue;
		if (!pad->controller && SDL_IsGameController(i) &&
		    (pad->controller = SDL_GameControllerOpen(i)))
			notice_say("%s is ready", pad_name(pad));
		else if (is_new)
			notice_say("%s is unknown: press one of its buttons to teach it", pad_name(pad));
	}
}

static void set_down(struct pads *pads, struct pad *pad, int code, bool down)
{
	if (pad->down[code] == down)
		return;
	pad->down[code] = down;
	for (int i = 0; i < PADS_MAX && !down; i++)
		if (pads->pad[i].down[code])
			return;
	pads->changed(pads->context, (struct input){ DEVICE_PAD, code }, down);
}

static void move_axis(struct pads *pads, struct pad *pad, int axis, int value)
{
	for (int positive = 0; positive < 2; positive++) {
		int code = CODE_OF_AXIS(axis, positive);
		set_down(pads, pad, code,
		         (positive ? value : -value) > (pad->down[code] ? RELEASE_AT : PRESS_AT));
	}
}

static void close_pad(struct pad *pad)
{
	if (pad->controller)
		SDL_GameControllerClose(pad->controller);
	if (pad->joystick)
		SDL_JoystickClose(pad->joystick);
	*pad = (struct pad){ 0 };
}

static void unplug(struct pads *pads, struct pad *pad)
{
	for (int code = 0; code < PAD_CODES; code++)
		set_down(pads, pad, code, false);
	notice_say("%s is unplugged", pad_name(pad));
	close_pad(pad);
}

void pads_handle(struct pads *pads, const SDL_Event *event)
{
	struct pad *pad;
	switch (event->type) {
	case SDL_JOYDEVICEADDED: pads_scan(pads); break;
	case SDL_JOYDEVICEREMOVED:
		if ((pad = pads_find(pads, event->jdevice.which)))
			unplug(pads, pad);
		break;
	case SDL_CONTROLLERBUTTONDOWN:
	case SDL_CONTROLLERBUTTONUP:
		if ((pad = pads_find(pads, event->cbutton.which)) && event->cbutton.button < CODE_FIRST_AXIS)
			set_down(pads, pad, event->cbutton.button, event->cbutton.state == SDL_PRESSED);
		break;
	case SDL_CONTROLLERAXISMOTION:
		if ((pad = pads_find(pads, event->caxis.which)) &&
		    event->caxis.axis < SDL_CONTROLLER_AXIS_MAX)
			move_axis(pads, pad, event->caxis.axis, event->caxis.value);
		break;
	default: break;
	}
}

void pads_close(struct pads *pads)
{
	for (int i = 0; i < PADS_MAX; i++)
		close_pad(&pads->pad[i]);
}

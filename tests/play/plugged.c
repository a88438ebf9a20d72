/* Linked with all of onsoku-play, this does what a test can't do from outside: it works SDL's virtual
 * controllers, drops files and closes the window. It reads one command a line from the file that
 * PLAY_COMMANDS names, as that file grows: plug known|unknown    unplug    button N 0|1    axis N VALUE hat
 * BITS    drop PATH    lose sound    close */
#include <SDL.h>
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>

enum { HATS = 1, UNKNOWN_BUTTONS = 12, UNKNOWN_TRIGGER = 2, FIRST_SOUND_DEVICE = 2 };

int real_poll(SDL_Event *event) __asm__("__real_SDL_PollEvent");
int wrapped_poll(SDL_Event *event) __asm__("__wrap_SDL_PollEvent");

static SDL_Joystick *joystick;
static int device = -1;

static void plug(bool is_known)
{
	device = is_known ? SDL_JoystickAttachVirtual(SDL_JOYSTICK_TYPE_GAMECONTROLLER,
	                                              SDL_CONTROLLER_AXIS_MAX, SDL_CONTROLLER_BUTTON_MAX, 0)
	                  : SDL_JoystickAttachVirtual(SDL_JOYSTICK_TYPE_UNKNOWN, UNKNOWN_TRIGGER + 1,
	                                              UNKNOWN_BUTTONS, HATS);
	joystick = SDL_JoystickOpen(device);
	if (!is_known)
		SDL_JoystickSetVirtualAxis(joystick, UNKNOWN_TRIGGER, SDL_JOYSTICK_AXIS_MIN);
}

static void obey(const char *verb, char *rest)
{
	char *end;
	int first = (int)strtol(rest, &end, 10), second = (int)strtol(end, NULL, 10);
	if (strcmp(verb, "plug") == 0) {
		plug(strcmp(rest, "known") == 0);
	} else if (strcmp(verb, "unplug") == 0) {
		SDL_JoystickClose(joystick);
		SDL_JoystickDetachVirtual(device);
	} else if (strcmp(verb, "button") == 0) {
		SDL_JoystickSetVirtualButton(joystick, first, (Uint8)second);
	} else if (strcmp(verb, "axis") == 0) {
		SDL_JoystickSetVirtualAxis(joystick, first, (Sint16)second);
	} else if (strcmp(verb, "hat") == 0) {
		SDL_JoystickSetVirtualHat(joystick, 0, (Uint8)first);
	} else if (strcmp(verb, "drop") == 0) {
		static SDL_Event drop = { .type = SDL_DROPFILE };
		drop.drop.file = SDL_strdup(rest);
		SDL_PushEvent(&drop);
	} else if (strcmp(verb, "lose") == 0) {
		SDL_PushEvent(&(SDL_Event){
			.adevice = { .type = SDL_AUDIODEVICEREMOVED, .which = FIRST_SOUND_DEVICE } });
	} else if (strcmp(verb, "close") == 0) {
		SDL_PushEvent(&(SDL_Event){ .type = SDL_QUIT });
	} else {
		abort();
	}
}

/* One command each time the events run out, so that the next frame sees it alone. */
__attribute__((used)) int wrapped_poll(SDL_Event *event)
{
	static FILE *commands;
	char line[4096];
	if (real_poll(event))
		return 1;
	const char *path = getenv("PLAY_COMMANDS");
	if (!commands && !(path && (commands = fopen(path, "r"))))
		abort();
	long start = ftell(commands);
	if (!fgets(line, sizeof line, commands) || !strchr(line, '\n')) {
		fseek(commands, start, SEEK_SET);
		return 0;
	}
	*strchr(line, '\n') = '\0';
	char *rest = line + strcspn(line, " ");
	if (*rest)
		*rest++ = '\0';
	obey(line, rest);
	return 0;
}

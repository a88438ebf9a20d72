/* What a player can ask for, and the keys and controller inputs that stand for each. */
#ifndef BINDINGS_H
#define BINDINGS_H

#include <SDL.h>

#include "game/game.h"

enum action {
#define ACTION(id, name, label, keys, pad) ACTION_##id,
#include "actions.def"
#undef ACTION
	ACTION_COUNT
};

enum device { DEVICE_KEYBOARD, DEVICE_PAD, DEVICE_COUNT };

/* A key's code is its SDL_Scancode. A controller's buttons come first, then two codes for each axis. */
enum {
	CODE_FIRST_AXIS = SDL_CONTROLLER_BUTTON_MAX,
	PAD_CODES = CODE_FIRST_AXIS + 2 * SDL_CONTROLLER_AXIS_MAX
};
#define CODE_OF_AXIS(axis, positive) (CODE_FIRST_AXIS + 2 * (axis) + (positive))

struct input {
	enum device device;
	int code;
};

enum { BINDING_MAX_CODES = 4 };
struct binding {
	int count, code[BINDING_MAX_CODES];
};

struct bindings {
	struct binding of[DEVICE_COUNT][ACTION_COUNT];
};

const char *action_name(enum action action);
/* The bit that an action holds in the game's input, or 0 for a hotkey and for a button that it lacks. */
unsigned action_button(const struct game *game, enum action action);
bool action_is_in(const struct game *game, enum action action);
/* Whether one of the program's games has both. */
bool actions_meet(enum action a, enum action b);

/* For the menu; a button's says what it does in the game. */
struct action_label {
	char text[32];
};
struct action_label action_label(const struct game *game, enum action action);

struct control_name {
	char text[32];
};
struct control_name control_name(struct input input);

/* The names with blanks between them, or "none". */
struct binding_text {
	char text[BINDING_MAX_CODES * sizeof(struct control_name)];
};
struct binding_text binding_text(const struct bindings *all, enum device device, enum action action);

/* For a sentence: the first key of an action, with a capital, or else where to find the action. */
struct control_name bindings_hint(const struct bindings *all, enum action action);

void bindings_reset(struct bindings *all, enum device device);
/* ACTION_COUNT if the input stands for nothing in that game. */
enum action bindings_find(const struct bindings *all, const struct game *game, struct input input);
/* An input stands for one action in a game, so it leaves any that this one meets. A full binding loses its
 * oldest. */
void bindings_add(struct bindings *all, enum action action, struct input input);
/* Cuts up `text`, which is as binding_text gives it. A failure changes nothing. */
bool bindings_parse(struct bindings *all, enum device device, enum action action, char *text,
                    struct error *err);

#endif

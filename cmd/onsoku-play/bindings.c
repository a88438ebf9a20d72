#include "bindings.h"

#include <ctype.h>
#include <strings.h>

#include "base/bytes.h"
#include "io/lines.h"

static const struct {
	const char *name, *label, *standard[DEVICE_COUNT];
} actions[ACTION_COUNT] = {
#define ACTION(id, name, label, keys, pad) { name, label, { keys, pad } },
#include "actions.def"
#undef ACTION
};

/* In place of SDL's names, which are hard to read, start a comment, or are another key's too. */
static const char *const key_names[SDL_NUM_SCANCODES] = {
	[SDL_SCANCODE_COMMA] = "comma",      [SDL_SCANCODE_PERIOD] = "period",
	[SDL_SCANCODE_NONUSHASH] = "hash",   [SDL_SCANCODE_KP_HASH] = "keypad-hash",
	[SDL_SCANCODE_RETURN2] = "return-2",
};

const char *action_name(enum action action)
{
	return actions[action].name;
}

unsigned action_button(const struct game *game, enum action action)
{
	if (action == ACTION_BOOST)
		return game->choices.extras & EXTRA_BOOST ? BUTTON_BOOST : 0;
	return action < ACTION_BOOST ? console_button_named(game->console, actions[action].name) : 0;
}

bool action_is_in(const struct game *game, enum action action)
{
	return action > ACTION_BOOST || action_button(game, action) != 0;
}

bool actions_meet(enum action a, enum action b)
{
	for (const struct game *const *game = games; *game; game++)
		if (action_is_in(*game, a) && action_is_in(*game, b))
			return true;
	return false;
}

struct action_label action_label(const struct game *game, enum action action)
{
	struct action_label label;
	snprintf(label.text, sizeof label.text, "%s", actions[action].label);
	for (const struct button_use *use = game->button_uses; use && use->button; use++)
		if (strcmp(use->button, actions[action].name) == 0)
			snprintf(label.text, sizeof label.text, "%s: %s", actions[action].label, use->use);
	return label;
}

struct control_name control_name(struct input input)
{
	struct control_name name;
	int half = input.code - CODE_FIRST_AXIS;
	const char *sign = "", *text;
	if (input.device == DEVICE_KEYBOARD) {
		text = key_names[input.code] ? key_names[input.code] : SDL_GetScancodeName(input.code);
	} else if (half < 0) {
		text = SDL_GameControllerGetStringForButton(input.code);
	} else {
		text = SDL_GameControllerGetStringForAxis(half / 2);
		sign = half % 2 ? "+" : "-";
	}
	if (text && *text)
		snprintf(name.text, sizeof name.text, "%s%s", sign, text);
	else
		snprintf(name.text, sizeof name.text, "code-%d", input.code);
	for (char *c = name.text; *c; c++)
		*c = *c == ' ' ? '-' : (char)tolower((unsigned char)*c);
	return name;
}

static bool find_named(struct input *input, const char *name)
{
	int count = input->device == DEVICE_KEYBOARD ? SDL_NUM_SCANCODES : PAD_CODES;
	if (strcasecmp(name, "enter") == 0)
		name = "return";
	for (input->code = 0; input->code < count; input->code++)
		if (strcasecmp(control_name(*input).text, name) == 0)
			return true;
	return false;
}

struct binding_text binding_text(const struct bindings *all, enum device device, enum action action)
{
	const struct binding *binding = &all->of[device][action];
	struct binding_text out = { "none" };
	for (int i = 0, len = 0; i < binding->count; i++)
		len += snprintf(out.text + len, sizeof out.text - (size_t)len, "%s%s", i ? " " : "",
		                control_name((struct input){ device, binding->code[i] }).text);
	return out;
}

static int place_in(const struct binding *binding, int code)
{
	for (int i = 0; i < binding->count; i++)
		if (binding->code[i] == code)
			return i;
	return -1;
}

static void take_out(struct binding *binding, int place)
{
	for (binding->count--; place < binding->count; place++)
		binding->code[place] = binding->code[place + 1];
}

enum action bindings_find(const struct bindings *all, const struct game *game, struct input input)
{
	for (enum action action = 0; action < ACTION_COUNT; action++)
		if (place_in(&all->of[input.device][action], input.code) >= 0 && action_is_in(game, action))
			return action;
	return ACTION_COUNT;
}

void bindings_add(struct bindings *all, enum action action, struct input input)
{
	struct binding *row = all->of[input.device], *binding = &row[action];
	for (enum action owner = 0; owner < ACTION_COUNT; owner++) {
		int place = place_in(&row[owner], input.code);
		if (place >= 0 && (owner == action || actions_meet(owner, action)))
			take_out(&row[owner], place);
	}
	if (binding->count == BINDING_MAX_CODES)
		take_out(binding, 0);
	binding->code[binding->count++] = input.code;
}

bool bindings_parse(struct bindings *all, enum device device, enum action action, char *text,
                    struct error *err)
{
	char *words[BINDING_MAX_CODES];
	struct input inputs[BINDING_MAX_CODES];
	const char *noun = device == DEVICE_KEYBOARD ? "key" : "controller input";
	size_t count = lines_split(text, words, COUNT_OF(words));
	if (count == 0 || count > COUNT_OF(words))
		return error_set(err, "takes 1 to %d %ss, or none", BINDING_MAX_CODES, noun);
	if (count == 1 && strcasecmp(words[0], "none") == 0)
		count = 0;
	for (size_t i = 0; i < count; i++) {
		inputs[i].device = device;
		if (!find_named(&inputs[i], words[i]))
			return error_set(err, "'%.40s' is not a %s", words[i], noun);
	}
	all->of[device][action].count = 0;
	for (size_t i = 0; i < count; i++)
		bindings_add(all, action, inputs[i]);
	return true;
}

void bindings_reset(struct bindings *all, enum device device)
{
	for (enum action action = 0; action < ACTION_COUNT; action++) {
		struct binding_text standard;
		struct error unused;
		snprintf(standard.text, sizeof standard.text, "%s", actions[action].standard[device]);
		bindings_parse(all, device, action, standard.text, &unused);
	}
}

struct control_name bindings_hint(const struct bindings *all, enum action action)
{
	const struct binding *keys = &all->of[DEVICE_KEYBOARD][action];
	if (keys->count == 0)
		return action == ACTION_MENU ? (struct control_name){ "Escape" }
		                             : (struct control_name){ "The menu" };
	struct control_name name = control_name((struct input){ DEVICE_KEYBOARD, keys->code[0] });
	name.text[0] = (char)toupper((unsigned char)name.text[0]);
	return name;
}

#include "held.h"

#include "advance/game.h"
#include "base/bytes.h"
#include "io/keys.h"

_Static_assert(1 << ACTION_BOOST == BUTTON_BOOST && 1 << ACTION_RIGHT == BUTTON_RIGHT,
               "actions follow buttons");

static const unsigned pairs[] = { BUTTON_LEFT | BUTTON_RIGHT, BUTTON_UP | BUTTON_DOWN };

void held_press(struct held *held, const struct bindings *bindings, struct input input)
{
	enum action action = bindings_find(bindings, input);
	unsigned button = action <= ACTION_BOOST ? 1U << action : 0;
	held->down[input.device][input.code] = true;
	held->tapped |= button;
	for (size_t i = 0; i < COUNT_OF(pairs); i++)
		if (button & pairs[i])
			held->latest = (held->latest & ~pairs[i]) | button;
}

void held_release(struct held *held, struct input input)
{
	held->down[input.device][input.code] = false;
}

bool held_action(const struct held *held, const struct bindings *bindings, enum action action)
{
	for (enum device device = 0; device < DEVICE_COUNT; device++) {
		const struct binding *binding = &bindings->of[device][action];
		for (int i = 0; i < binding->count; i++)
			if (held->down[device][binding->code[i]])
				return true;
	}
	return false;
}

unsigned held_take_buttons(struct held *held, const struct bindings *bindings, bool opposites)
{
	unsigned buttons = held->tapped;
	held->tapped = 0;
	for (enum action action = 0; action <= ACTION_BOOST; action++)
		buttons |= (unsigned)held_action(held, bindings, action) << action;
	for (size_t i = 0; i < COUNT_OF(pairs) && !opposites; i++)
		if ((buttons & pairs[i]) == pairs[i])
			buttons &= ~pairs[i] | held->latest;
	return buttons;
}

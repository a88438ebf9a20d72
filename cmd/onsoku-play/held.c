#include "held.h"

#include "base/bytes.h"

static const unsigned pairs[] = { 1U << ACTION_LEFT | 1U << ACTION_RIGHT,
	                          1U << ACTION_UP | 1U << ACTION_DOWN };

void held_press(struct held *held, struct input input, enum action action)
{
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

unsigned held_take_buttons(struct held *held, const struct bindings *bindings, const struct game *game,
                           bool opposites)
{
	unsigned actions = held->tapped, buttons = 0;
	held->tapped = 0;
	for (enum action action = 0; action <= ACTION_BOOST; action++)
		actions |= (unsigned)held_action(held, bindings, action) << action;
	for (size_t i = 0; i < COUNT_OF(pairs) && !opposites; i++)
		if ((actions & pairs[i]) == pairs[i])
			actions &= ~pairs[i] | held->latest;
	for (enum action action = 0; action <= ACTION_BOOST; action++)
		if (actions & 1U << action)
			buttons |= action_button(game, action);
	return buttons;
}

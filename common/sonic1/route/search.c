#include "sonic1/route/search.h"

#include "sonic1/route/judge.h"
#include "sonic1/state/state.h"

enum { TIME_LIMIT = 10 * 60 * 60 };

static struct route_stride move(const struct game_state *g, int way, unsigned number, bool by_hand,
                                struct random *random)
{
	unsigned ahead = way < 0 ? MD_LEFT : MD_RIGHT, back = ahead ^ (MD_LEFT | MD_RIGHT);
	const unsigned obvious[] = { ahead, ahead | MD_C, MD_DOWN, MD_C };
	const unsigned pad[] = { ahead, ahead, ahead, back, back, 0, MD_DOWN };
	unsigned buttons, change_at = 0;
	if (number < COUNT_OF(obvious)) {
		buttons = obvious[number];
	} else {
		buttons = pad[random_below(random, COUNT_OF(pad))];
		buttons |= random_below(random, 5) < 2 ? MD_C : 0;
		change_at = by_hand ? 0 : random_below(random, ROUTE_STRIDE);
	}
	struct route_stride stride;
	for (unsigned i = 0; i < ROUTE_STRIDE; i++)
		stride.buttons[i] = (uint16_t)(i < change_at ? g->keys & ~MD_START : buttons);
	return stride;
}

const struct game_search s1_search = {
	.time_limit = TIME_LIMIT,
	.pause_button = MD_START,
	.judge_size = s1_route_judge_size,
	.judge_new = s1_route_judge_new,
	.judge_free = s1_route_judge_free,
	.assess = s1_route_assess,
	.onward = s1_route_onward,
	.move = move,
};

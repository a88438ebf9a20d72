#include "advance/route/moves.h"

#include <stdlib.h>

#include "advance/state.h"

enum { SIDEWAYS = BUTTON_LEFT | BUTTON_RIGHT, MOST_REVS = 45, LONGEST_STOP = 48 };

static unsigned toward(int way)
{
	return way < 0 ? BUTTON_LEFT : BUTTON_RIGHT;
}

static unsigned draw_buttons(const struct game_state *g, int onward, bool by_hand, struct random *random)
{
	unsigned ahead = toward(onward);
	const unsigned pad[] = { ahead,
		                 ahead,
		                 ahead,
		                 ahead,
		                 ahead,
		                 ahead ^ SIDEWAYS,
		                 ahead ^ SIDEWAYS,
		                 0,
		                 BUTTON_DOWN,
		                 BUTTON_DOWN,
		                 BUTTON_UP,
		                 SIDEWAYS /* not by hand */ };
	unsigned buttons = pad[random_below(random, COUNT_OF(pad) - by_hand)];
	if (random_below(random, 5) < 2)
		buttons |= BUTTON_A;
	if (random_below(random, 7) == 0)
		buttons |= BUTTON_B;
	if (g->setup.extras & EXTRA_BOOST && random_below(random, 4) != 0)
		buttons |= BUTTON_BOOST;
	return buttons;
}

struct route_stride adv_route_move(const struct game_state *g, int onward, unsigned number, bool by_hand,
                                   struct random *random)
{
	unsigned ahead = toward(onward) | (g->held & BUTTON_BOOST);
	const unsigned obvious[] = { ahead, ahead | BUTTON_A, g->held & BUTTON_DOWN ? 0 : BUTTON_DOWN };
	unsigned first =
		number < COUNT_OF(obvious) ? obvious[number] : draw_buttons(g, onward, by_hand, random);
	unsigned second = first;
	unsigned change_at = 0;
	if (number >= COUNT_OF(obvious) && !by_hand) {
		change_at = random_below(random, ROUTE_STRIDE);
		first = random_below(random, 2) ? g->held & ~(BUTTON_START | BUTTON_SELECT)
		                                : first ^ BUTTON_A;
	}
	struct route_stride stride;
	for (unsigned i = 0; i < ROUTE_STRIDE; i++)
		stride.buttons[i] = (uint16_t)(i < change_at ? first : second);
	return stride;
}

bool adv_route_can_dash(const struct game_state *g)
{
	const struct adv_player *p = &g->player[0];
	return p->character != CHARACTER_AMY &&
	       !(p->flags & (ADV_IN_AIR | ADV_CURLED | ADV_HELD | ADV_NO_CONTROL | ADV_GRINDING));
}

struct dash {
	struct game_state *g;
	const struct game_data *d;
	struct route_stride *strides;
	unsigned frames, press_length;
};

/* False once the dash is too long. */
static bool press(struct dash *dash, unsigned buttons)
{
	for (unsigned i = 0; i < dash->press_length; i++, dash->frames++) {
		if (dash->frames == ROUTE_LONGEST_DASH * ROUTE_STRIDE)
			return false;
		dash->strides[dash->frames / ROUTE_STRIDE].buttons[dash->frames % ROUTE_STRIDE] =
			(uint16_t)buttons;
		adv_step(dash->g, dash->d, buttons);
	}
	return true;
}

static bool stop_and_face(struct dash *dash, int way)
{
	const struct adv_player *p = &dash->g->player[0];
	while (p->speed != 0 || adv_forward(p, 1) != way) {
		unsigned buttons = 0;
		if (abs(p->speed) > p->braking)
			buttons = toward(-p->speed);
		else if (adv_forward(p, 1) != way)
			buttons = toward(way);
		if (dash->frames > LONGEST_STOP || !adv_route_can_dash(dash->g) || !press(dash, buttons))
			return false;
	}
	return true;
}

/* Whether to let go now would outrun the camera. */
static bool is_over_revved(const struct dash *dash)
{
	enum { CAMERA_SPEED = Q8(16) };
	int entry = min32(q8_to_px(dash->g->player[0].charge), ADV_SPIN_DASH_SPEEDS - 1);
	return dash->d->rules.spin_dash[entry] > CAMERA_SPEED;
}

static bool charge(struct dash *dash, unsigned revs, bool stops_early)
{
	const struct adv_player *p = &dash->g->player[0];
	bool is_ready = p->pose == ADV_POSE_CROUCH && !(dash->g->held & BUTTON_A) && dash->press_length == 1;
	for (unsigned i = 0; i <= revs; i++) {
		if ((i > 0 || !is_ready) && !press(dash, BUTTON_DOWN))
			return false;
		if (!press(dash, BUTTON_DOWN | BUTTON_A) || !(p->flags & ADV_REVVING))
			return false;
		if (stops_early && is_over_revved(dash))
			break;
	}
	return true;
}

static bool let_go(struct dash *dash, int way)
{
	do
		if (!press(dash, toward(way)))
			return false;
	while (dash->frames % ROUTE_STRIDE != 0);
	return true;
}

size_t adv_route_dash(struct game_state *g, const struct game_data *d, int way, bool by_hand,
                      struct random *random, struct route_stride strides[ROUTE_LONGEST_DASH], uint64_t *steps)
{
	struct dash dash = { g, d, strides, 0, by_hand ? ROUTE_STRIDE : 1 };
	bool stops_early = random_below(random, 2);
	unsigned most = random_below(random, 4) == 0 ? MOST_REVS : MOST_REVS / 4;
	unsigned revs = stops_early ? MOST_REVS / 2 : 1 + random_below(random, most);
	bool done = stop_and_face(&dash, way) && charge(&dash, revs, stops_early) && let_go(&dash, way);
	*steps += dash.frames;
	return done ? dash.frames / ROUTE_STRIDE : 0;
}

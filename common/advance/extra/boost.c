#include "advance/extra/boost.h"

#include <stdlib.h>

void adv_boost_reset(struct game_state *g)
{
	struct adv_track here = { .x = g->player[0].x, .y = g->player[0].y };
	g->boost = (struct adv_boost){ .moved = here, .seen = here, .wake.moved = here };
}

static q8 ease(q8 lead, q8 goal, int shift)
{
	q8 step = (goal - lead) >> shift;
	return goal == 0 && step == 0 ? 0 : lead + step;
}

static q8 unless_under(q8 value, q8 least)
{
	return abs(value) < least ? 0 : value;
}

bool adv_boost_lead_camera(struct game_state *g)
{
	struct adv_boost *b = &g->boost;
	const struct adv_player *p = &g->player[0];
	bool lags = b->camera_lags != 0;
	adv_track_to(&b->seen, p);
	if (lags) {
		b->camera_lags--;
		b->goal_x += 16 * b->seen.dx;
		b->goal_y += 16 * b->seen.dy;
	} else {
		b->goal_x = p->boosting ? unless_under(-16 * b->seen.dx, Q8(16)) : 0;
		b->goal_y = p->boosting ? unless_under(-8 * b->seen.dy, Q8(40)) : 0;
	}
	b->goal_x = clamp32(b->goal_x, -Q8(88), Q8(88));
	b->goal_y = clamp32(b->goal_y, -Q8(72), Q8(22));
	b->lead_x = ease(b->lead_x, b->goal_x, lags ? 2 : 4);
	b->lead_y = ease(b->lead_y, b->goal_y, lags ? 2 : 4);

	/* The camera runs first in a frame, so this is where the last frame's shake ages. */
	if (b->shake_left != 0)
		b->shake_left--;
	return lags || p->boosting || b->lead_x != 0;
}

void adv_boost_hit(struct game_state *g)
{
	g->boost.shake_left = ADV_BOOST_SHAKE_FRAMES;
}

void adv_boost_refill(struct game_state *g, int amount)
{
	g->boost.spent = (int16_t)max32(g->boost.spent - amount, 0);
}

void adv_boost_shake(const struct adv_boost *boost, int *dx, int *dy)
{
	static const int8_t offset[ADV_BOOST_SHAKE_FRAMES + 1][2] = { { -2, 2 }, { 2, -4 }, { 2, -4 },
		                                                      { -4, 4 }, { 4, -2 }, { 4, -2 },
		                                                      { -2, 0 }, { 4, 2 } };
	*dx = (int)offset[ADV_BOOST_SHAKE_FRAMES - boost->shake_left][0];
	*dy = (int)offset[ADV_BOOST_SHAKE_FRAMES - boost->shake_left][1];
}

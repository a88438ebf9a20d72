#include "advance/extra/boost.h"

#include "advance/player/rules.h"

enum { TOP_SPEED = Q8(12), SLOPE_BONUS = Q8(2), ACCELERATION = 48, FADES_FROM = 691, BRAKING = 80 };
enum { LEAST_MOTION = Q8(6), MOST_SLOW_FRAMES = 8, COOLDOWN = 8, CAMERA_LAG = 8 };
enum { START_COST = 40, FRAME_COST = 2 }; /* of the gauge */

void adv_boost_reset(struct game_state *g)
{
	struct adv_track here = { .x = g->player[0].x, .y = g->player[0].y };
	g->boost = (struct adv_boost){ .moved = here, .seen = here, .wake.moved = here };
}

static bool is_overcome(const struct adv_player *p)
{
	return p->flags & (ADV_DEAD | ADV_HELD | ADV_NO_CONTROL) || p->pose == ADV_POSE_HURT;
}

static bool is_free_to_start(const struct adv_player *p)
{
	return p->character == CHARACTER_SONIC && !is_overcome(p) && p->attack == 0 &&
	       !(p->flags & (ADV_IN_AIR | ADV_CURLED | ADV_GRINDING | ADV_REVVING));
}

static void start(struct adv_boost *boost, struct adv_player *p)
{
	unsigned way = p->held & ADV_SIDEWAYS;
	if (way != 0 && way != ADV_SIDEWAYS)
		adv_player_set(p, ADV_FACES_LEFT, way == BUTTON_LEFT);
	p->speed = (int16_t)adv_forward(p, max32(abs(p->speed), TOP_SPEED));
	p->flags &= ~ADV_PUSHING;
	if (!(p->flags & ADV_ON_HALF_PIPE))
		p->pose = ADV_POSE_WALK;
	p->boosting = true;
	boost->slow_frames = 0;
	boost->camera_lags = CAMERA_LAG;
	boost->shake_left = ADV_BOOST_SHAKE_FRAMES;
	adv_wake_start(&boost->wake, p);
}

void adv_boost_update(struct game_state *g, struct adv_player *p)
{
	struct adv_boost *boost = &g->boost;
	bool has_fuel = boost->spent < ADV_BOOST_GAUGE_FULL;
	int cost = p->boosting ? FRAME_COST : START_COST;
	adv_track_to(&boost->moved, p);
	if (p->boosting) {
		bool slow = abs(boost->moved.dx) + abs(boost->moved.dy) < LEAST_MOTION;
		if (!(p->flags & ADV_IN_AIR))
			boost->slow_frames = slow ? boost->slow_frames + 1 : 0;
		if (!(p->held & BUTTON_BOOST) || boost->slow_frames > MOST_SLOW_FRAMES || is_overcome(p) ||
		    !has_fuel) {
			p->boosting = false;
			boost->cooldown = COOLDOWN;
		}
	} else if (g->pressed & BUTTON_BOOST && boost->cooldown == 0 && has_fuel && is_free_to_start(p)) {
		/* The pad's press: the player's own also comes when control returns to a held button. */
		start(boost, p);
	}
	if (p->boosting && g->setup.extras & EXTRA_BOOST_GAUGE)
		boost->spent = (int16_t)min32(boost->spent + cost, ADV_BOOST_GAUGE_FULL);
	if (boost->cooldown != 0)
		boost->cooldown--;
}

static int acceleration_at(int speed, int top)
{
	int fade = clamp32((abs(speed) - FADES_FROM) * 256 / (top - FADES_FROM), 0, 256);
	return ACCELERATION - q8_mul(ACCELERATION, fade * 0xF800 >> 16);
}

/* A direction is held: right wins. Returns it as -1 or 1. */
static int held_way(const struct adv_player *p)
{
	return p->held & BUTTON_RIGHT ? 1 : -1;
}

static int16_t drive(int speed, int way, int top, int braking)
{
	int onward = way * speed;
	if (onward < 0)
		onward = adv_toward_zero(onward, braking);
	return (int16_t)(way * min32(onward + acceleration_at(speed, top), top));
}

void adv_boost_run(const struct game_data *d, struct adv_player *p)
{
	int top = TOP_SPEED + max32(0, q8_mul(SLOPE_BONUS, adv_sin(d, p->angle * 4)));
	if (p->held & ADV_SIDEWAYS) {
		if (adv_forward(p, 1) != held_way(p))
			p->flags = (p->flags ^ ADV_FACES_LEFT) & ~ADV_PUSHING;
		p->speed = drive(p->speed, held_way(p), top, BRAKING);
	} else {
		p->speed = adv_toward_zero(clamp32(p->speed, -top, top),
		                           abs((int8_t)p->angle) <= 32 ? BRAKING : 0);
	}
	if (!(p->flags & (ADV_POSED | ADV_ON_HALF_PIPE))) {
		p->pose = ADV_POSE_WALK;
		adv_player_resize(p, ADV_STANDING);
	}
}

void adv_boost_steer_in_air(struct adv_player *p)
{
	int braking = abs((int8_t)p->angle) < 32 ? BRAKING : BRAKING / 4;
	if (!(p->held & ADV_SIDEWAYS)) {
		p->vx = adv_toward_zero(clamp32(p->vx, -TOP_SPEED, TOP_SPEED), braking);
		return;
	}
	if (p->pose != ADV_POSE_TUMBLE)
		adv_player_set(p, ADV_FACES_LEFT, held_way(p) < 0);
	p->vx = drive(p->vx, held_way(p), TOP_SPEED, 2 * braking);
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

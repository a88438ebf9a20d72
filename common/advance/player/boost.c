/* Sonic's moves while the boost is on. See onsoku-extras(7). */
#include "advance/extra/wake.h"
#include "advance/player/rules.h"

enum { TOP_SPEED = Q8(12), SLOPE_BONUS = Q8(2), ACCELERATION = 48, FADES_FROM = 691, BRAKING = 80 };
enum { LEAST_MOTION = Q8(6), MOST_SLOW_FRAMES = 8, COOLDOWN = 8, CAMERA_LAG = 8 };
enum { START_COST = 40, FRAME_COST = 2 }; /* of the gauge */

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

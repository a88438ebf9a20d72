/* Jumping, and the control that a player has in the air. */
#include "advance/player/rules.h"

enum { HEADROOM = 4, SHORT_JUMP = Q8(3), FASTEST_RISE = Q8(11.8125), FASTEST_WITH_DRAG = Q8(67) };

bool adv_has_headroom(const struct game_state *g, const struct game_data *d, struct adv_player *p)
{
	return adv_sense_room(g, d, p, (uint8_t)(adv_felt_angle(p, p->angle) + 128)) >= HEADROOM;
}

void adv_leave_ground(struct adv_player *p)
{
	p->flags = (p->flags | ADV_IN_AIR) & ~(ADV_GRINDING | ADV_PUSHING);
}

void adv_strike_jump_pose(struct adv_player *p)
{
	adv_leave_ground(p);
	p->flags |= ADV_JUMPED;
	if (p->character == CHARACTER_AMY) {
		p->pose = ADV_POSE_AMY_JUMP;
		return;
	}
	p->pose = ADV_POSE_BALL;
	if (p->flags & ADV_CURLED)
		p->flags |= ADV_ROLL_JUMP;
	else
		adv_player_resize(p, ADV_BALL);
	p->flags |= ADV_CURLED;
}

bool adv_try_jump(struct game_state *g, const struct game_data *d, struct adv_player *p)
{
	if (!(p->pressed & ADV_JUMP) || !adv_has_headroom(g, d, p))
		return false;
	adv_strike_jump_pose(p);
	adv_add_velocity(d, p, adv_jump_speed(p), (uint8_t)(p->angle - 64));
	adv_sound(g, d, ADV_SONG_JUMP);
	return true;
}

static void control_jump(struct game_state *g, const struct game_data *d, struct adv_player *p)
{
	int short_jump = adv_dry_or_wet(p, SHORT_JUMP, SHORT_JUMP / 2);
	if (!(p->flags & ADV_JUMPED)) {
		if (!(p->flags & ADV_FORCED_ROLL))
			p->vy = (int16_t)max32(p->vy, -FASTEST_RISE);
	} else if (p->vy < -short_jump) {
		if (!(p->held & ADV_JUMP))
			p->vy = (int16_t)-short_jump;
	} else if (p->air_move == 0 && p->pressed & ADV_JUMP && p->pose != ADV_POSE_HURT) {
		p->flags &= ~ADV_ROLL_JUMP;
		p->air_move = 1;
		if (adv_moves_of(p)->jump_move)
			adv_moves_of(p)->jump_move(g, d, p);
	}
}

void adv_steer_in_air(struct adv_player *p)
{
	if (p->pose == ADV_POSE_HURT)
		return;
	if (p->held & ADV_SIDEWAYS && !(p->flags & ADV_ROLL_JUMP)) {
		int way = p->held & BUTTON_LEFT ? -1 : 1;
		int onward = way * p->vx;
		if (p->pose != ADV_POSE_TUMBLE)
			adv_player_set(p, ADV_FACES_LEFT, way < 0);
		p->vx = (int16_t)(way * max32(onward, min32(onward + 2 * p->acceleration, p->top_speed)));
	}
	if (p->vy < 0 && p->vy >= -FASTEST_WITH_DRAG)
		p->vx = (int16_t)(p->vx - (p->vx >> 5));
}

void adv_step_in_air(struct game_state *g, const struct game_data *d, struct adv_player *p)
{
	adv_stop_looking(g, p);
	control_jump(g, d, p);
	adv_try_float(g, p);
	(p->boosting ? adv_boost_steer_in_air : adv_steer_in_air)(p);
	adv_travel_in_air(g, d, p);
}

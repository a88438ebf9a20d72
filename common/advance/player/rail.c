/* Grinding, which only Sonic and Amy do. A rail lies on the other layer from the ground around it. */
#include "advance/player/rules.h"

enum { SLOWEST = Q8(0.75) };

static bool jump_off(struct game_state *g, const struct game_data *d, struct adv_player *p)
{
	if (!(p->pressed & ADV_JUMP))
		return false;
	p->layer ^= ADV_LAYER_BACK;
	if (!adv_has_headroom(g, d, p)) {
		p->layer ^= ADV_LAYER_BACK;
		return false;
	}
	adv_sound_stop(g, d, p->character == CHARACTER_AMY ? ADV_SONG_AMY_GRIND : ADV_SONG_GRIND);
	p->powers &= ~ADV_ON_RAIL;
	adv_strike_jump_pose(p);
	p->vy = (int16_t)q8_mul(adv_jump_speed(p), adv_sin(d, (p->angle - 64) * 4));
	adv_sound(g, d, ADV_SONG_JUMP);
	p->body.look.priority = p->tails.look.priority = 2;
	return true;
}

void adv_step_grinding(struct game_state *g, const struct game_data *d, struct adv_player *p)
{
	if (jump_off(g, d, p))
		return;
	if (p->held & (BUTTON_DOWN | BUTTON_RIGHT))
		adv_pull_of_rail(d, p);
	int friction = p->held & BUTTON_LEFT ? 2 * ADV_FRICTION : ADV_FRICTION;
	p->speed = (int16_t)max32(p->speed - friction, SLOWEST);
	p->pose = ADV_POSE_GRIND;
	adv_aim_along_ground(d, p);
	adv_keep_in_bounds(g, d, p);
	adv_move(p);
	adv_follow_ground(g, d, p);
}

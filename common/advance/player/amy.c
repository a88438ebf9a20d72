/* Amy, who never curls up: her hammer, the hammer jump, the hop and the head slide. */
#include "advance/effect/effects.h"
#include "advance/player/rules.h"

enum { DIVING = 1, SLIDING }; /* attack, in a hop */
enum { HOP_SPEED = Q8(4), HOP_LIFT = Q8(1.25), HAMMER_JUMP_SPEED = Q8(6), SLOWEST_SLIDE = Q8(2) };
enum {
	WET_HOP_SPEED = Q8(2.5),
	WET_HOP_LIFT = Q8(0.75),
	WET_HAMMER_JUMP_SPEED = Q8(3.375),
	WET_SLOWEST_SLIDE = Q8(1.25)
};
enum { SLIDE_FRICTION = 24, DEEPEST_SLIDE_STEP = 6, SLIDE_LOCK = 15 };

static void swing(struct game_state *g, struct adv_player *p, enum adv_pose pose)
{
	p->attack++;
	p->pose = (int8_t)pose;
	adv_hearts_add(g);
}

static void spring_off(struct game_state *g, const struct game_data *d, struct adv_player *p, q8 speed,
                       enum adv_pose pose, uint32_t flags)
{
	adv_leave_ground(p);
	p->flags = (p->flags & ~(ADV_JUMPED | ADV_HAMMER_JUMPING | ADV_HOPPING)) | flags;
	p->pose = (int8_t)pose;
	adv_add_velocity(d, p, speed, (uint8_t)(p->angle - 64));
	adv_sound(g, d, ADV_SONG_JUMP);
}

static bool try_hammer(struct game_state *g, const struct game_data *d, struct adv_player *p)
{
	if (!(p->pressed & ADV_ATTACK) || p->flags & ADV_ON_HALF_PIPE)
		return false;
	bool jumps = p->held & BUTTON_DOWN;
	if (jumps ? !adv_has_headroom(g, d, p) : !adv_attacks_on_ground(p))
		return false;
	if (jumps)
		spring_off(g, d, p, adv_dry_or_wet(p, HAMMER_JUMP_SPEED, WET_HAMMER_JUMP_SPEED),
		           ADV_POSE_HAMMER_JUMP, ADV_JUMPED | ADV_HAMMER_JUMPING);
	else
		swing(g, p, ADV_POSE_HAMMER);
	return true;
}

static bool try_jump(struct game_state *g, const struct game_data *d, struct adv_player *p)
{
	if (!(p->held & BUTTON_DOWN))
		return adv_try_jump(g, d, p);
	if (!(p->pressed & ADV_JUMP) || !adv_has_headroom(g, d, p))
		return false;
	p->aloft = true;
	p->vx = p->vy = 0;
	adv_add_velocity(d, p, adv_forward(p, adv_dry_or_wet(p, HOP_SPEED, WET_HOP_SPEED)), p->angle);
	spring_off(g, d, p, adv_dry_or_wet(p, HOP_LIFT, WET_HOP_LIFT), ADV_POSE_HOP, ADV_HOPPING);
	return true;
}

static void step_standing(struct game_state *g, const struct game_data *d, struct adv_player *p)
{
	if (p->attack != 0) {
		if (p->attack == 1 && adv_attacks_on_ground(p))
			p->next_attack = 1;
		adv_pull_of_slope(d, p);
		p->speed = adv_toward_zero(p->speed, ADV_BRAKING);
		adv_aim_along_ground(d, p);
		adv_stop_at_wall(g, d, p, false);
	} else if (try_hammer(g, d, p) || try_jump(g, d, p)) {
		return;
	} else {
		(p->flags & ADV_FORCED_ROLL ? adv_pull_of_slope_rolling : adv_pull_of_slope)(d, p);
		adv_walk(g, d, p);
	}
	adv_travel_on_ground(g, d, p);
}

static bool attacks_in_air(const struct adv_player *p)
{
	return p->attack == 0 && p->pressed & ADV_ATTACK && p->pose != ADV_POSE_HURT;
}

static void swing_in_air(struct game_state *g, const struct game_data *d, struct adv_player *p)
{
	bool whirls = p->held & BUTTON_DOWN;
	adv_sound(g, d, whirls ? ADV_SONG_HAMMER_SWIRL : ADV_SONG_HAMMER);
	if (whirls)
		p->vx = 0;
	swing(g, p, whirls ? ADV_POSE_HAMMER_WHIRL : ADV_POSE_AIR_HAMMER);
}

static void dive(struct game_state *g, const struct game_data *d, struct adv_player *p)
{
	adv_collide_gliding(g, d, p);
	if (p->aloft)
		return;
	int slowest = adv_dry_or_wet(p, SLOWEST_SLIDE, WET_SLOWEST_SLIDE);
	p->speed = p->vx = (int16_t)adv_forward(p, max32(adv_forward(p, p->vx), slowest));
	p->attack = SLIDING;
	adv_sound(g, d, ADV_SONG_SKID_ATTACK);
}

static void slide(struct game_state *g, const struct game_data *d, struct adv_player *p)
{
	adv_collide_gliding(g, d, p);
	if (!p->aloft)
		p->vx = adv_toward_zero(p->vx, SLIDE_FRICTION);
	if (!p->aloft && p->vx == 0) {
		adv_halt(p);
		adv_player_get_up(p);
		p->flags &= ~ADV_HOPPING;
		p->control_lock = SLIDE_LOCK;
		p->pose = ADV_POSE_HEAD_SLIDE_END;
	} else if (!adv_slide_along_floor(g, d, p, DEEPEST_SLIDE_STEP)) {
		p->attack = DIVING;
	}
}

static void step_hopping(struct game_state *g, const struct game_data *d, struct adv_player *p)
{
	adv_stop_looking(g, p);
	adv_fall_freely(g, d, p);
	if (p->attack == DIVING) {
		dive(g, d, p);
	} else if (p->attack == SLIDING) {
		slide(g, d, p);
	} else {
		if (attacks_in_air(p)) {
			p->pose = ADV_POSE_HEAD_SLIDE;
			p->attack = DIVING;
		}
		adv_collide_in_air(g, d, p);
	}
}

static void step(struct game_state *g, const struct game_data *d, struct adv_player *p)
{
	if (!(p->flags & ADV_IN_AIR)) {
		(p->flags & ADV_GRINDING ? adv_step_grinding : step_standing)(g, d, p);
	} else if (p->flags & ADV_HOPPING) {
		step_hopping(g, d, p);
	} else if (p->flags & ADV_HAMMER_JUMPING) {
		adv_stop_looking(g, p);
		adv_steer_in_air(p);
		adv_travel_in_air(g, d, p);
	} else {
		if (attacks_in_air(p))
			swing_in_air(g, d, p);
		adv_step_in_air(g, d, p);
	}
}

static void pose_ended(struct game_state *g, const struct game_data *d, struct adv_player *p)
{
	(void)d;
	if (p->pose == ADV_POSE_HAMMER && p->next_attack) {
		p->next_attack = 0;
		p->speed = (int16_t)(p->speed + adv_forward(p, Q8(3)));
		swing(g, p, ADV_POSE_SECOND_HAMMER);
	} else if (p->pose == ADV_POSE_HAMMER || p->pose == ADV_POSE_SECOND_HAMMER) {
		p->attack = 0;
		adv_stand_or_walk(p);
	} else if (p->pose == ADV_POSE_HEAD_SLIDE_END) {
		adv_end_attack(p);
		p->pose = ADV_POSE_IDLE;
	}
}

const struct adv_moves adv_amy_moves = { .step = step, .pose_ended = pose_ended };

/* Knuckles: his punches, and which of his moves runs. Gliding and climbing have files of their own. */
#include "advance/effect/effects.h"
#include "advance/player/rules.h"

enum { UPPERCUTTING = 3 }; /* attack, after two punches */
enum { PUNCH_SPEED = Q8(3), UPPERCUT_SPEED = Q8(2) };
enum { ANIM_UPPERCUT = 250, SONG_SECOND_PUNCH = 126, SONG_UPPERCUT = 127 };

static void punch(struct adv_player *p, int pose)
{
	p->speed = (int16_t)(p->speed + adv_forward(p, PUNCH_SPEED));
	p->pose = (int8_t)pose;
	p->attack++;
}

static void uppercut(struct game_state *g, const struct game_data *d, struct adv_player *p)
{
	if (!adv_has_headroom(g, d, p)) {
		adv_player_land(g, d, p);
		return;
	}
	adv_leave_ground(p);
	adv_add_velocity(d, p, adv_dry_or_wet(p, UPPERCUT_SPEED, UPPERCUT_SPEED / 2),
	                 (uint8_t)(p->angle - 64));
	adv_add_velocity(d, p, adv_forward(p, UPPERCUT_SPEED), p->angle);
	p->pose = ADV_POSE_UPPERCUT;
	adv_flourish_add(
		g, p,
		(struct adv_flourish){ .anim = ANIM_UPPERCUT, .variant = 3, .tiles = 24, .turns = true });
}

static void carry_on_attack(struct game_state *g, const struct game_data *d, struct adv_player *p)
{
	adv_pull_of_slope(d, p);
	if (p->attack == UPPERCUTTING)
		uppercut(g, d, p);
	else if (p->attack < UPPERCUTTING && p->pressed & ADV_ATTACK)
		p->next_attack = 1;
	if (p->attack != UPPERCUTTING) {
		p->speed = adv_toward_zero(p->speed, ADV_BRAKING);
		adv_aim_along_ground(d, p);
		adv_stop_at_wall(g, d, p, false);
	}
}

static void step_standing(struct game_state *g, const struct game_data *d, struct adv_player *p)
{
	if (p->attack != 0) {
		carry_on_attack(g, d, p);
	} else if (adv_attacks_on_ground(p)) {
		punch(p, ADV_POSE_PUNCH);
	} else {
		adv_step_on_foot(g, d, p);
		return;
	}
	adv_travel_on_ground(g, d, p);
}

static void step(struct game_state *g, const struct game_data *d, struct adv_player *p)
{
	if (!(p->flags & ADV_IN_AIR)) {
		(p->flags & ADV_CURLED ? adv_step_rolling : step_standing)(g, d, p);
	} else if (p->flags & ADV_CURLED || (p->air_move == 0 && p->attack == 0)) {
		adv_step_in_air(g, d, p);
	} else if (p->air_move == ADV_FLOATING) {
		adv_step_floating(g, d, p);
	} else if (p->air_move != 0) {
		adv_step_gliding(g, d, p);
	} else { /* an attack leaves no control in the air */
		adv_stop_looking(g, p);
		adv_try_float(g, p);
		adv_travel_in_air(g, d, p);
	}
}

static void after_punch(struct game_state *g, const struct game_data *d, struct adv_player *p)
{
	if (p->next_attack) {
		p->next_attack = 0;
		adv_sound(g, d, p->pose == ADV_POSE_PUNCH ? SONG_SECOND_PUNCH : SONG_UPPERCUT);
		punch(p, p->pose + 1);
	} else {
		adv_end_attack(p);
		p->pose = ADV_POSE_IDLE;
		p->speed = 0;
	}
}

static void step_onto_ledge(struct adv_player *p)
{
	p->x += q8_from_px(adv_forward(p, p->half_width + 3));
	adv_nudge(p, adv_skyward(p), ADV_STANDING);
	adv_player_set_size(p, ADV_STANDING);
	p->pose = ADV_POSE_PULL_UP_END;
	p->attack++;
}

static void pose_ended(struct game_state *g, const struct game_data *d, struct adv_player *p)
{
	switch (p->pose) {
	case ADV_POSE_PUNCH:
	case ADV_POSE_SECOND_PUNCH: after_punch(g, d, p); break;
	case ADV_POSE_CLING_START: p->pose = ADV_POSE_CLING; break;
	case ADV_POSE_PULL_UP: step_onto_ledge(p); break;
	case ADV_POSE_PULL_UP_END: p->angle = 0; /* fall through */
	case ADV_POSE_GLIDE_LAND: adv_player_land(g, d, p); break;
	default: break;
	}
}

const struct adv_moves adv_knuckles_moves = { .step = step,
	                                      .jump_move = adv_glide_start,
	                                      .pose_ended = pose_ended };

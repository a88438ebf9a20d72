/* Sonic's own moves: the chain of three attacks, the back flip, the air dash and the insta-shield. */
#include "advance/effect/effects.h"
#include "advance/player/rules.h"

enum { SOMERSAULTING = 1, SOMERSAULTING_AGAIN, KICKING, GETTING_UP }; /* attack */
enum { THEN_KICK = 1, THEN_BACK_FLIP };                               /* next_attack */
enum { DASHED = 2 };                                                  /* air_move */
enum { KICK_FRICTION = 32, SHORTEST_DOUBLE_TAP = 5, LONGEST_DOUBLE_TAP = 10 };
enum { ANIM_INSTA_SHIELD = 50 };

static void lunge(struct game_state *g, const struct game_data *d, struct adv_player *p, q8 speed,
                  enum adv_pose pose, unsigned song)
{
	p->speed = (int16_t)adv_forward(p, speed);
	p->pose = (int8_t)pose;
	p->attack++;
	adv_sound(g, d, song);
}

static void carry_on_attack(struct game_state *g, const struct game_data *d, struct adv_player *p)
{
	p->speed = adv_toward_zero(p->speed, p->attack == KICKING ? KICK_FRICTION : ADV_FRICTION);
	adv_aim_along_ground(d, p);
	if (p->attack == SOMERSAULTING) {
		if (p->speed == 0) {
			p->pose = ADV_POSE_IDLE;
			p->attack = 0;
		}
		if (p->pressed & ADV_ATTACK) {
			lunge(g, d, p, Q8(3), ADV_POSE_SECOND_SOMERSAULT, ADV_SONG_TAIL_SWIPE);
			p->next_attack = 0;
		}
	} else if (p->attack == SOMERSAULTING_AGAIN) {
		if (p->next_attack == 0 && p->pressed & (ADV_ATTACK | ADV_JUMP))
			p->next_attack = p->pressed & ADV_ATTACK ? THEN_KICK : THEN_BACK_FLIP;
	} else if (p->speed == 0) {
		p->pose = ADV_POSE_SLIDE_KICK_END;
		p->attack = GETTING_UP;
	}
	adv_stop_at_wall(g, d, p, false);
}

static void step_standing(struct game_state *g, const struct game_data *d, struct adv_player *p)
{
	if (p->flags & ADV_GRINDING) {
		adv_step_grinding(g, d, p);
	} else if (p->attack != 0) {
		adv_pull_of_slope(d, p);
		if (p->attack != GETTING_UP)
			carry_on_attack(g, d, p);
		adv_travel_on_ground(g, d, p);
	} else if (adv_attacks_on_ground(p) && !p->boosting) {
		lunge(g, d, p, Q8(2), ADV_POSE_SOMERSAULT, ADV_SONG_SPIN);
		p->vx = 0;
	} else {
		adv_step_on_foot(g, d, p);
	}
}

static unsigned pressed_ago(const struct game_state *g, unsigned frames)
{
	return adv_held_ago(g, frames) & ~adv_held_ago(g, frames + 1);
}

/* The direction just tapped for a second time with no other in between, or 0. */
static unsigned double_tap(const struct game_state *g)
{
	unsigned way = pressed_ago(g, 0) & ADV_SIDEWAYS;
	if (way == 0 || way == ADV_SIDEWAYS)
		return 0;
	for (unsigned ago = 1; ago <= LONGEST_DOUBLE_TAP; ago++) {
		if (adv_held_ago(g, ago - 1) & (ADV_SIDEWAYS | ADV_VERTICAL) & ~way)
			return 0;
		if (ago >= SHORTEST_DOUBLE_TAP && pressed_ago(g, ago) & way)
			return way;
	}
	return 0;
}

static void try_air_dash(struct game_state *g, const struct game_data *d, struct adv_player *p)
{
	unsigned way = p->air_move == 0 && p->flags & ADV_JUMPED ? double_tap(g) : 0;
	if (!way)
		return;
	p->air_move = DASHED;
	p->pose = ADV_POSE_AIR_DASH;
	p->vx = (int16_t)(p->vx + (way == BUTTON_LEFT ? -p->top_speed : p->top_speed) / 4);
	p->vy = 0;
	adv_sound(g, d, ADV_SONG_SOMERSAULT);
}

static void step(struct game_state *g, const struct game_data *d, struct adv_player *p)
{
	if (p->flags & ADV_IN_AIR) {
		if (p->flags & ADV_CURLED)
			try_air_dash(g, d, p);
		adv_step_in_air(g, d, p);
	} else if (p->flags & ADV_CURLED) {
		adv_step_rolling(g, d, p);
	} else {
		step_standing(g, d, p);
	}
}

static void insta_shield(struct game_state *g, const struct game_data *d, struct adv_player *p)
{
	p->pose = ADV_POSE_INSTA_SHIELD;
	adv_sound(g, d, ADV_SONG_INSTA_SHIELD);
	adv_flourish_add(g, p, (struct adv_flourish){ .anim = ANIM_INSTA_SHIELD, .variant = 1, .tiles = 16 });
}

static void after_second_somersault(struct game_state *g, const struct game_data *d, struct adv_player *p)
{
	if (p->next_attack == THEN_KICK) {
		lunge(g, d, p, Q8(4), ADV_POSE_SLIDE_KICK, ADV_SONG_SKID_ATTACK);
		p->next_attack = 0;
	} else if (p->next_attack == THEN_BACK_FLIP) {
		adv_player_cancel_moves(g, d, p);
		p->vx = (int16_t)-p->vx;
		p->vy = (int16_t)-adv_jump_speed(p);
		p->flags |= ADV_IN_AIR | ADV_CURLED;
		p->pose = ADV_POSE_BACK_FLIP;
		adv_player_resize(p, ADV_BALL);
		adv_sound(g, d, ADV_SONG_JUMP);
	} else {
		adv_end_attack(p);
		p->pose = ADV_POSE_IDLE;
		p->speed = 0;
	}
}

static void pose_ended(struct game_state *g, const struct game_data *d, struct adv_player *p)
{
	if (p->pose == ADV_POSE_SOMERSAULT || p->pose == ADV_POSE_SLIDE_KICK_END) {
		adv_player_cancel_moves(g, d, p);
		adv_stand_or_walk(p);
	} else if (p->pose == ADV_POSE_SECOND_SOMERSAULT) {
		after_second_somersault(g, d, p);
	}
}

const struct adv_moves adv_sonic_moves = { .step = step,
	                                   .jump_move = insta_shield,
	                                   .pose_ended = pose_ended };

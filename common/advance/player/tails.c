/* Tails' own moves: flight and the tail swipe. */
#include "advance/effect/effects.h"
#include "advance/player/rules.h"

enum { HOVERING = 1, FLAP_START, FLAP_END = 32 }; /* air_move counts through a flap */
enum { FLIGHT_TIME = 240, FASTEST_CLIMB = Q8(0.75), LIFT = 24, SINK = 8 };
enum { ANIM_SWIPE = 777 };

static void pose_in_flight(struct game_state *g, const struct game_data *d, struct adv_player *p)
{
	if (p->flight_time == 0) {
		p->pose = ADV_POSE_FLY_TIRED;
		adv_sound_stop(g, d, ADV_SONG_TAILS_FLY);
		return;
	}
	if (p->held & (p->flags & ADV_FACES_LEFT ? BUTTON_RIGHT : BUTTON_LEFT))
		p->pose = (int8_t)adv_dry_or_wet(p, ADV_POSE_FLY_TURN, ADV_POSE_PADDLE_TURN);
	else if (p->pose != ADV_POSE_FLY_TURN)
		p->pose = (int8_t)adv_dry_or_wet(p, ADV_POSE_FLY, ADV_POSE_PADDLE);
	if (p->flags & ADV_IN_WATER) {
		adv_stir_up_bubbles(g, p);
		adv_sound_stop(g, d, ADV_SONG_TAILS_FLY);
	} else {
		adv_audio_start_or_change(&g->audio, &d->audio, ADV_SONG_TAILS_FLY);
	}
}

static void take_off(struct game_state *g, const struct game_data *d, struct adv_player *p)
{
	if (p->flags & ADV_CURLED)
		adv_player_resize(p, ADV_STANDING);
	p->flags &= ~ADV_CURLED;
	p->flight_time = FLIGHT_TIME;
	pose_in_flight(g, d, p);
}

static void flap(struct adv_player *p)
{
	bool can_climb = p->vy >= -FASTEST_CLIMB;
	if (p->air_move == HOVERING) {
		if (p->pressed & ADV_JUMP && can_climb && p->flight_time != 0)
			p->air_move = FLAP_START;
		p->vy += SINK;
		return;
	}
	if (can_climb)
		p->vy -= LIFT;
	if (!can_climb || ++p->air_move == FLAP_END)
		p->air_move = HOVERING;
}

static void step_flying(struct game_state *g, const struct game_data *d, struct adv_player *p)
{
	adv_stop_looking(g, p);
	if (g->stage.ticks & 1 && p->flight_time != 0)
		p->flight_time--;
	flap(p);
	if (p->y < q8_from_px(g->camera.top)) {
		p->y = q8_from_px(g->camera.top);
		p->vy = (int16_t)max32(p->vy, 0);
	}
	pose_in_flight(g, d, p);
	adv_steer_in_air(p);
	adv_keep_in_bounds(g, d, p);
	adv_move(p);
	adv_level_out(p);
	adv_collide_in_air(g, d, p);
}

static void step_standing(struct game_state *g, const struct game_data *d, struct adv_player *p)
{
	if (p->attack != 0) {
		adv_pull_of_slope(d, p);
		p->speed = adv_toward_zero(p->speed, p->braking / 2);
		adv_aim_along_ground(d, p);
		adv_stop_at_wall(g, d, p, false);
		adv_travel_on_ground(g, d, p);
	} else if (adv_attacks_on_ground(p)) {
		p->attack = 1;
		p->pose = ADV_POSE_TAIL_SWIPE;
		adv_flourish_add(g, p,
		                 (struct adv_flourish){ .anim = ANIM_SWIPE, .tiles = 15, .turns = true });
	} else {
		adv_step_on_foot(g, d, p);
	}
}

static void step(struct game_state *g, const struct game_data *d, struct adv_player *p)
{
	if (!(p->flags & ADV_IN_AIR))
		(p->flags & ADV_CURLED ? adv_step_rolling : step_standing)(g, d, p);
	else if (p->air_move != 0 && !(p->flags & ADV_CURLED))
		step_flying(g, d, p);
	else
		adv_step_in_air(g, d, p);
}

static void pose_ended(struct game_state *g, const struct game_data *d, struct adv_player *p)
{
	(void)g;
	(void)d;
	if (p->pose == ADV_POSE_FLY_TURN) {
		p->pose = ADV_POSE_FLY;
	} else if (p->pose == ADV_POSE_PADDLE_TURN) {
		p->pose = ADV_POSE_PADDLE;
	} else if (p->pose == ADV_POSE_TAIL_SWIPE) {
		adv_end_attack(p);
		adv_stand_or_walk(p);
	}
}

const struct adv_moves adv_tails_moves = { .step = step, .jump_move = take_off, .pose_ended = pose_ended };

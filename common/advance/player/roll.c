/* Curled up on the ground: rolling and the spin dash. */
#include "advance/effect/effects.h"
#include "advance/engine/table.h"
#include "advance/player/rules.h"

enum { ROLL_BRAKING = 24, REV = Q8(2), LEAST_REVVED = Q8(8), CAMERA_DELAY = 10 };

static void release(struct game_state *g, const struct game_data *d, struct adv_player *p)
{
	/* QUIRK(spin-dash-over): a rev lifts the charge to at least 8 where at most 8 was meant, so the speed
	 * is read from past the table's nine entries. */
	/* QUIRK(follower-revs): the follower presses on every frame, and gets twice as far. */
	int entry = min32(q8_to_px(p->charge), ADV_SPIN_DASH_SPEEDS - 1);
	if (adv_table(g, d, ADV_TABLE_SPINDASH))
		p->speed = (int16_t)adv_forward(p, d->rules.spin_dash[entry]);
	p->flags = (p->flags & ~ADV_REVVING) | ADV_CURLED;
	p->pose = ADV_POSE_BALL;
	if (p->index == 0)
		g->camera.delay = CAMERA_DELAY;
	adv_sound(g, d, ADV_SONG_SPIN_DASH);
}

static void rev(struct game_state *g, const struct game_data *d, struct adv_player *p)
{
	p->charge = (int16_t)(p->charge - (p->charge >> 5));
	if (p->pose != ADV_POSE_SPIN_DASH_REV)
		p->pose = ADV_POSE_SPIN_DASH;
	if (!(p->pressed & ADV_JUMP))
		return;

	unsigned voice = adv_audio_player_of(&d->audio, ADV_SONG_SPIN);
	adv_sound(g, d, ADV_SONG_SPIN);
	adv_audio_prepare(&g->audio, voice);
	adv_audio_pitch(&g->audio, voice, MP2K_TRACKS, p->charge & ~0x7F);
	if (p->character != CHARACTER_TAILS)
		p->pose = ADV_POSE_SPIN_DASH_REV;
	p->charge = (int16_t)clamp32(p->charge + REV, LEAST_REVVED, INT16_MAX);
}

bool adv_spin_dash(struct game_state *g, const struct game_data *d, struct adv_player *p)
{
	if (p->flags & ADV_REVVING) {
		if (p->held & BUTTON_DOWN)
			rev(g, d, p);
		else
			release(g, d, p);
		adv_stop_looking(g, p);
	} else if (p->pose == ADV_POSE_CROUCH && p->pressed & ADV_JUMP && !p->boosting) {
		p->pose = ADV_POSE_SPIN_DASH;
		p->flags |= ADV_REVVING;
		p->charge = 0;
		adv_sound(g, d, ADV_SONG_SPIN);
		adv_spin_dust_add(g);
		adv_player_resize(p, ADV_BALL);
	} else {
		return false;
	}
	adv_keep_in_bounds(g, d, p);
	adv_follow_ground(g, d, p);
	return true;
}

static void lean(struct adv_player *p, int way)
{
	int onward = way * p->speed;
	if (onward >= 0)
		adv_player_set(p, ADV_FACES_LEFT, way < 0);
	else
		p->speed = (int16_t)(way * (onward + ROLL_BRAKING > 0 ? ADV_BRAKING : onward + ROLL_BRAKING));
}

static void come_to_rest(struct game_state *g, const struct game_data *d, struct adv_player *p)
{
	if (p->flags & ADV_FORCED_ROLL) {
		p->speed = (int16_t)adv_forward(p, Q8(3));
		adv_sound(g, d, ADV_SONG_SPIN);
		return;
	}
	p->flags &= ~ADV_CURLED;
	p->pose = p->held & BUTTON_DOWN ? ADV_POSE_CROUCH : ADV_POSE_WALK;
	adv_player_resize(p, ADV_STANDING);
}

void adv_step_rolling(struct game_state *g, const struct game_data *d, struct adv_player *p)
{
	adv_stop_looking(g, p);
	if (adv_try_jump(g, d, p))
		return;
	adv_pull_of_slope_rolling(d, p);

	unsigned held = p->held & ADV_SIDEWAYS;
	if (p->control_lock == 0 && held != 0 && held != ADV_SIDEWAYS)
		lean(p, held == BUTTON_LEFT ? -1 : 1);
	p->speed = adv_toward_zero(p->speed, p->acceleration / 2);
	if (p->speed == 0)
		come_to_rest(g, d, p);

	adv_aim_along_ground(d, p);
	adv_stop_at_wall(g, d, p, true);
	adv_travel_on_ground(g, d, p);
}

/* The rider of a special stage. A dives, B spins, and B just after a trick ring is a trick.
 * Original: Task_802A560. */
#include "advance/special/special.h"

extern const struct adv_kind adv_special_rider_kind, adv_special_trick_kind;

enum { PRIORITY = 0x1100, HUD_PRIORITY = 0x1180, TRICK_PRIORITY = 0x3000 };
enum { CRUISE = Q8(8), DIVE = Q8(12), MOST_ASIDE = Q8(4), HALF_WIDTH = Q8(134), HALF_HEIGHT = Q8(94) };
enum { PAD_SONG = 148, SPIN_SONG = 149, REST_FRAMES = 12, CALL_FRAMES = 120 };
enum pose { POSE_RIDING = 27, POSE_DIVING = 29, POSE_SPIN, POSE_TRICK, POSE_HURT, POSE_GLAD, POSE_FALLING };
/* The first five are those of enum adv_ride. */
enum phase { CALLED = ADV_RIDE_TRICK + 1, FALLING, PASSING, FINISHED };

struct step {
	struct game_state *g;
	const struct game_data *d;
	struct adv_task *t;
	struct adv_rider *r;
};

static unsigned anim_of(const struct step *s, int pose)
{
	return (uint16_t)(s->d->rules.first_anim[s->g->setup.character] + pose);
}

void adv_rider_add(struct game_state *g, const struct game_data *d)
{
	struct adv_task *t = adv_task_add(g, &adv_special_rider_kind, PRIORITY);
	adv_special_of(g)->rider =
		(struct adv_rider){ .speed.z = CRUISE, .held = true, .slot = adv_task_slot(g, t) };
	adv_sprite_init_at(&t->sprite, 0, d->rules.first_anim[g->setup.character] + POSE_RIDING, 4, 6);
	t->sprite.look.flags = ADV_AFFINE;
}

static void steer_along(int16_t *speed, int16_t *push, bool pressed, int given)
{
	if (!pressed) {
		*push = (int16_t)(*speed / 4 ? -(*speed / 4) : -*speed);
		return;
	}
	*push = (int16_t)given;
	if (*speed * given < 0)
		*speed = 0;
}

static void steer(const struct step *s, unsigned held)
{
	size_t at = ADV_SPECIAL_PUSHES + 4 * (size_t)(held >> 4 & 15);
	steer_along(&s->r->speed.x, &s->r->push.x, held & (BUTTON_LEFT | BUTTON_RIGHT),
	            adv_special_number(s->d, at));
	steer_along(&s->r->speed.y, &s->r->push.y, held & (BUTTON_UP | BUTTON_DOWN),
	            adv_special_number(s->d, at + 2));
}

static void choose_pose(const struct step *s, unsigned held)
{
	const struct adv_rider *r = s->r;
	size_t column = r->at.x < Q8(-40) ? 1 : r->at.x <= Q8(40) ? 2 : 3;
	size_t row = r->at.y >= Q8(30) ? 0 : r->at.y > Q8(-30) ? 1 : 2, way = held >> 4 & 15;
	size_t at =
		way ? ADV_SPECIAL_STEER_POSES + 4 * way : ADV_SPECIAL_PLACE_POSES + 4 * (3 * row + column);
	unsigned anim = anim_of(s, r->fast ? POSE_DIVING : adv_special_number(s->d, at));
	unsigned variant = r->fast ? r->speed.z > DIVE : (uint8_t)adv_special_number(s->d, at + 2);
	if (s->t->sprite.anim != anim || s->t->sprite.variant != variant)
		adv_sprite_play(&s->t->sprite, anim, variant);
}

static int16_t within(int speed)
{
	return (int16_t)clamp32((int16_t)speed, -MOST_ASIDE, MOST_ASIDE);
}

static int16_t slowed(const struct adv_rider *r, int speed)
{
	return (int16_t)(q8_to_px(r->speed.z) ? speed * 8 / q8_to_px(r->speed.z) : 0);
}

/* A dive draws the rider to the middle of the tube. */
static void glide(struct adv_rider *r)
{
	r->speed = (struct adv_speed){ within(r->speed.x), within(r->speed.y),
		                       (int16_t)clamp32(r->speed.z, CRUISE, DIVE) };
	r->fast = r->speed.z != CRUISE;
	int most = r->at.y >> 5;
	if (r->fast)
		r->speed.y = (int16_t)(most >= 0 ? min32(r->speed.y, most) : max32(r->speed.y, most));
	r->at.x += slowed(r, r->speed.x);
	r->at.y += slowed(r, r->speed.y);
	if (r->fast) {
		r->at.x -= r->at.x >> 5;
		r->at.y -= r->at.y >> 5;
	}
}

/* The first two pads leave some steering, which is pushed twice. */
static void fly(struct adv_rider *r)
{
	int16_t *const speeds[] = { &r->speed.x, &r->speed.y };
	for (int i = 0; i < 2 && r->pad_thing <= ADV_THING_DASH_PAD; i++) {
		int speed = within(*speeds[i] + (i ? r->push.y : r->push.x));
		*speeds[i] = (int16_t)(r->pad_thing == ADV_THING_BRAKE_PAD ? speed * q8_to_px(r->speed.z) / 8
		                                                           : slowed(r, speed));
	}
	r->at.x += r->speed.x;
	r->at.y += r->speed.y;
}

static void move(const struct step *s, bool shown)
{
	enum { DISTANCE = 576 };
	const struct adv_special *stage = adv_special_of(s->g);
	struct adv_rider *r = s->r;
	r->speed = (struct adv_speed){ (int16_t)(r->speed.x + r->push.x), (int16_t)(r->speed.y + r->push.y),
		                       (int16_t)(r->speed.z + r->push.z) };
	if (r->ride == ADV_RIDE_THROWN)
		fly(r);
	else
		glide(r);
	r->at.z += r->held ? 0 : r->speed.z;
	r->at.x = clamp32(r->at.x, -HALF_WIDTH, HALF_WIDTH);
	r->at.y = clamp32(r->at.y, -HALF_HEIGHT, HALF_HEIGHT);
	r->screen_x = (int16_t)(GBA_WIDTH / 2 + stage->view_x +
	                        q8_to_px(r->at.x * (DISTANCE + r->nearness) / DISTANCE));
	r->screen_y = (int16_t)(GBA_HEIGHT / 2 - stage->view_y -
	                        q8_to_px(r->at.y * (DISTANCE + r->nearness) / DISTANCE));
	s->t->sprite.ended = false;
	adv_sprite_step(s->g, s->d, &s->t->sprite);
	adv_special_scale(s->g, s->d, &s->t->sprite, r->screen_x, r->screen_y, 256 + r->nearness);
	if (shown)
		adv_show(s->g, &s->t->sprite);
}

static void bob(const struct step *s, bool dives)
{
	uint16_t *turn = &s->g->shell.special.bob;
	*turn = (*turn + 16) % ADV_TURN;
	s->r->nearness = (int16_t)(adv_fine_sin(s->d, *turn) >> 10);
	s->r->push.z = (int16_t)(dives && !s->r->held ? Q8(1) : s->r->fast ? Q8(-1) : 0);
}

static void begin(const struct step *s, enum adv_ride ride, enum pose pose, int frames)
{
	s->t->phase = s->r->ride = (uint8_t)ride;
	s->r->time = (int16_t)frames;
	s->r->speed.x = s->r->speed.y = 0;
	s->r->push = (struct adv_speed){ 0 };
	adv_sprite_play(&s->t->sprite, anim_of(s, pose), 0);
}

static void resume(const struct step *s, int rest)
{
	s->t->phase = s->r->ride = ADV_RIDE_STEERING;
	s->r->rest_time = (int8_t)rest;
}

static void take_pad(const struct step *s)
{
	struct adv_rider *r = s->r;
	size_t pad = r->pad_thing - (size_t)ADV_THING_BRAKE_PAD;
	int given[3];
	int16_t speed[3];
	s->t->phase = r->ride = ADV_RIDE_THROWN;
	r->last_pad = r->pad;
	adv_sprite_play(&s->t->sprite, anim_of(s, adv_special_number(s->d, ADV_SPECIAL_PAD_POSES + 4 * pad)),
	                (uint8_t)adv_special_number(s->d, ADV_SPECIAL_PAD_POSES + 4 * pad + 2));
	for (size_t i = 0; i < 3; i++) {
		given[i] = adv_special_number(s->d, ADV_SPECIAL_PAD_SPEEDS + 6 * pad + 2 * i);
		speed[i] = (int16_t)(r->fast ? given[i] * 4 / 3 : given[i]);
		speed[i] = (int16_t)(r->pad_thing > ADV_THING_DASH_PAD ? speed[i] * 3 / 2 : speed[i]);
	}
	r->speed = (struct adv_speed){ speed[0], speed[1], speed[2] };
	if (r->pad_thing > ADV_THING_DASH_PAD)
		r->push = (struct adv_speed){ (int16_t)(-3 * (given[0] >> 7)),
			                      (int16_t)(-3 * (given[1] >> 7)), Q8(-0.375) };
	else
		r->push =
			(struct adv_speed){ .z = r->pad_thing == ADV_THING_BRAKE_PAD ? Q8(0.25) : Q8(-0.25) };
	adv_special_sound(s->g, s->d, PAD_SONG);
	r->fast = r->on_pad = false;
}

/* What a thing has left for the rider in the last frame. */
static bool is_struck(const struct step *s)
{
	struct adv_rider *r = s->r;
	if (r->held || (!r->bombed && !(r->on_pad && r->pad != r->last_pad)))
		return false;
	if (r->bombed) {
		if (s->g->shell.special.rings > 0) {
			adv_things_drop_rings(s->g);
			adv_special_sound(s->g, s->d, ADV_SONG_RINGS_LOST);
		}
		begin(s, ADV_RIDE_HURT, POSE_HURT, 60);
		r->speed.z = CRUISE;
		r->bombed = false;
	} else {
		take_pad(s);
	}
	move(s, true);
	return true;
}

/* The stage's song stops for a tune, and then fades in again. */
static void play_trick_tune(struct game_state *g, const struct game_data *d)
{
	adv_audio_stop_player(&g->audio, adv_audio_player_of(&d->audio, ADV_SONG_SPECIAL));
	if (adv_audio_holds(&g->audio, &d->audio, ADV_AUDIO_EFFECTS_3, ADV_SONG_SPECIAL_TRICK))
		return;
	adv_task_add(g, &adv_special_trick_kind, TRICK_PRIORITY);
	adv_special_of(g)->trick_sounds = true;
	adv_audio_start_on(&g->audio, &d->audio, ADV_AUDIO_EFFECTS_3, ADV_SONG_SPECIAL_TRICK);
}

static void await_tune(struct game_state *g, const struct game_data *d, struct adv_task *t)
{
	unsigned player = adv_audio_player_of(&d->audio, ADV_SONG_SPECIAL);
	bool first = t->phase == 0;
	t->phase = 1;
	if (first || adv_audio_playing(&g->audio, ADV_AUDIO_EFFECTS_3))
		return;
	adv_song_keep(g, d, ADV_SONG_SPECIAL);
	adv_audio_volume(&g->audio, player, 8, 4);
	adv_audio_fade_in(&g->audio, player, 4);
	adv_task_remove(g, t);
	adv_special_of(g)->trick_sounds = false;
}

static bool spins(const struct step *s)
{
	struct adv_rider *r = s->r;
	bool is_trick = r->trick_time != 0;
	if (r->rest_time) {
		r->rest_time--;
		r->trick_time = 0;
		return false;
	}
	r->trick_time = (int8_t)(r->trick_time - is_trick);
	if (!(s->g->pressed & BUTTON_B) || (r->held && !is_trick))
		return false;
	begin(s, is_trick ? ADV_RIDE_TRICK : ADV_RIDE_SPINNING, is_trick ? POSE_TRICK : POSE_SPIN, 45);
	adv_special_sound(s->g, s->d, SPIN_SONG);
	move(s, true);
	if (is_trick)
		play_trick_tune(s->g, s->d);
	return true;
}

static void hear_verdict(const struct step *s)
{
	enum { PASS_FRAMES = 330 };
	bool at_goal = s->r->gate == ADV_GATE_GOAL;
	bool passed = s->g->shell.special.rings >= adv_special_of(s->g)->targets[at_goal];
	s->t->phase = !passed ? FALLING : at_goal ? FINISHED : PASSING;
	s->r->time = PASS_FRAMES;
	adv_sprite_play(&s->t->sprite, anim_of(s, passed ? POSE_GLAD : POSE_FALLING), 0);
	if (!passed) {
		s->r->time = 0;
		adv_things_drop_board(s->g, s->d);
	} else if (at_goal) {
		adv_sound(s->g, s->d, ADV_SONG_SPECIAL_CLEAR);
	}
	adv_things_say(s->g, s->d, passed ? ADV_SAYING_COOL : ADV_SAYING_AARGH);
}

static void drift_to_middle(const struct step *s)
{
	bob(s, false);
	choose_pose(s, 0);
	move(s, true);
	if (--s->r->time == 0)
		hear_verdict(s);
}

static void ride(const struct step *s)
{
	struct adv_rider *r = s->r;
	if (r->gate != ADV_GATE_NONE) {
		s->t->phase = CALLED;
		r->time = CALL_FRAMES;
		r->speed.x = (int16_t)(-r->at.x / CALL_FRAMES);
		r->speed.y = (int16_t)(-r->at.y / CALL_FRAMES);
		r->push.x = r->push.y = 0;
		drift_to_middle(s);
	} else if (!is_struck(s) && !spins(s)) {
		bob(s, s->g->held & BUTTON_A);
		steer(s, s->g->held);
		choose_pose(s, s->g->held);
		move(s, true);
	}
}

static void be_thrown(const struct step *s)
{
	struct adv_rider *r = s->r;
	bool brakes = r->pad_thing == ADV_THING_BRAKE_PAD;
	if (brakes ? r->speed.z > 0 : r->pad_thing == ADV_THING_DASH_PAD)
		steer(s, s->g->held);
	if (is_struck(s))
		return;
	if (brakes ? r->speed.z >= CRUISE : r->speed.z <= CRUISE) {
		resume(s, 0);
		r->speed.z = CRUISE;
		r->push.z = 0;
	}
	move(s, true);
}

static void reel(const struct step *s)
{
	if (--s->r->time == 0)
		resume(s, 0);
	if (s->r->time <= 30)
		steer(s, s->g->held);
	move(s, !(s->r->time & 2));
}

static void spin(const struct step *s)
{
	if (is_struck(s))
		return;
	s->r->push.z = s->r->fast ? Q8(-0.5) : 0;
	if (s->r->ride == ADV_RIDE_TRICK ? s->t->sprite.ended : --s->r->time == 0)
		resume(s, REST_FRAMES);
	move(s, true);
}

static void fall(const struct step *s)
{
	enum { GONE = -120 };
	if (s->r->time <= GONE)
		return;
	s->r->nearness = --s->r->time;
	s->r->push.z = s->r->fast ? Q8(-1) : 0;
	steer(s, 0);
	move(s, true);
}

static void rejoice(const struct step *s)
{
	enum { NEXT_TARGET = 180 };
	struct adv_rider *r = s->r;
	bob(s, false);
	steer(s, 0);
	move(s, true);
	if (s->t->phase == FINISHED)
		return;
	if (r->time == NEXT_TARGET) {
		s->g->shell.special.target = adv_special_of(s->g)->targets[1];
		adv_tasks_remove_between(s->g, HUD_PRIORITY, HUD_PRIORITY);
		adv_special_banner_add(s->g, false);
	}
	if (r->time > 0 && --r->time == 0)
		adv_sprite_play(&s->t->sprite, s->t->sprite.anim, 1);
	if (!s->t->sprite.ended)
		return;
	resume(s, REST_FRAMES);
	r->gate = ADV_GATE_NONE;
	r->held = r->fast = r->on_pad = r->bombed = false;
}

static void step(struct game_state *g, const struct game_data *d, struct adv_task *t)
{
	const struct step s = { g, d, t, &adv_special_of(g)->rider };
	if (t->phase > ADV_RIDE_STEERING && t->phase < CALLED && s.r->trick_time)
		s.r->trick_time--;
	switch (t->phase) {
	case ADV_RIDE_STEERING: ride(&s); break;
	case ADV_RIDE_THROWN: be_thrown(&s); break;
	case ADV_RIDE_HURT: reel(&s); break;
	case ADV_RIDE_SPINNING:
	case ADV_RIDE_TRICK: spin(&s); break;
	case CALLED: drift_to_middle(&s); break;
	case FALLING: fall(&s); break;
	default: rejoice(&s);
	}
}

const struct adv_kind adv_special_rider_kind = { .name = "special rider", .step = step };
const struct adv_kind adv_special_trick_kind = { .name = "special trick", .step = await_tune };

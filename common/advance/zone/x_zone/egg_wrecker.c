/* The Egg Wrecker flies to and fro with a ball on a chain. Original: Task_EggWreckerInit. */
#include "advance/zone/x_zone/egg_wrecker.h"
#include "advance/boss/eggman.h"

enum { WAITING, FRAMING, FRAMED, DESCENDING, CENTRING, POISED, LAUGHING };
enum { FIGHTING = LAUGHING + 1, BURNING, SINKING, CLIMBING, FLEEING };
enum { START_X = Q8(64), START_Y = Q8(-96), HOVER_Y = Q8(32), DRIFT_UP = -16, PAN_FROM = 64 };
enum { POISE_FRAMES = 4, LAUGH_FRAMES = 64, FIRST_SPEED = -48, SPEED = Q8(0.75), BEAT_STEP = 4 };
enum { QUARTER = ADV_TURN / 4, HALF = ADV_TURN / 2, WIDEST_SWING = QUARTER - 1 };
enum { BURN_FRAMES = 60, SINK_FRAMES = 90, CLIMB_FRAMES = 30, BURST_PERIOD = 8, SINK = 3, CLIMB = -24 };
enum { FLEE_VX = Q8(2), FLEE_VY = Q8(-0.25), GONE_X = Q8(304) };
enum { PILOT_TILES = 12, PILOT_SINGED = 4, PILOT_FLEEING = 6, PILOT_RAISED = 3 };

static const struct adv_vehicle_art art = { .anim = 684, .tiles = 30, .pilot_anim = 686, .pilot_tiles = 8 };

extern const struct adv_kind adv_egg_wrecker_kind;

static void spawn(struct game_state *g, const struct game_data *d, const struct adv_place *place)
{
	(void)d;
	struct adv_egg_wrecker *wrecker = &g->boss.x_zone.wrecker;
	*wrecker = (struct adv_egg_wrecker){ .vehicle = { .x = START_X, .y = START_Y } };
	adv_vehicle_spawn(g, &adv_egg_wrecker_kind, place, &wrecker->vehicle, art);
}

/* Its place is the middle of the arena's top edge. */
static void await_camera(struct game_state *g, const struct game_data *d, struct adv_task *t)
{
	struct adv_camera *c = &g->camera;
	int left = t->place.x - GBA_WIDTH / 2;
	int bottom = t->place.y + GBA_HEIGHT;
	if (t->phase == WAITING && c->x >= left) {
		c->left = (int16_t)left;
		c->right = (int16_t)(left + GBA_WIDTH);
		t->phase = FRAMING;
	} else if (t->phase == FRAMING && c->y >= t->place.y - PAN_FROM) {
		adv_pan_add(g, t->place.y, bottom);
		t->phase = FRAMED;
	}
	if (c->left == left && c->bottom == bottom) {
		t->phase = DESCENDING;
		g->boss.x_zone.wrecker.vehicle.vy = Q8(1);
		adv_boss_play(g, d, ADV_EGG_WRECKER_SONG);
	}
}

static void begin_fight(struct game_state *g, struct adv_task *t, struct adv_vehicle *v)
{
	t->phase = FIGHTING;
	v->fighting = true;
	v->vx = FIRST_SPEED;
	adv_pan_add(g, g->camera.top - GBA_HEIGHT / 2, g->camera.bottom);
}

static void enter(struct game_state *g, const struct game_data *d, struct adv_task *t, struct adv_vehicle *v)
{
	adv_vehicle_move(t, v);
	adv_vehicle_animate(g, d, t, v);
	adv_vehicle_show(g, t, v);
	if (t->phase == DESCENDING && v->y >= HOVER_Y) {
		t->phase = CENTRING;
		v->vx = Q8(-1);
		v->vy = DRIFT_UP;
	} else if (t->phase == CENTRING && v->x <= 0) {
		t->phase = POISED;
		v->vx = v->vy = 0;
		v->time = POISE_FRAMES;
	} else if (t->phase == POISED && adv_vehicle_waited(v)) {
		t->phase = LAUGHING;
		v->time = LAUGH_FRAMES;
		adv_vehicle_react(v, ADV_DRIVER_LAUGHING);
		g->boss.x_zone.wrecker.beat = g->boss.x_zone.wrecker.chain = QUARTER;
		adv_wrecking_ball_add(g);
	} else if (t->phase == LAUGHING) {
		v->time -= v->time > 0;
		if (v->pilot.ended)
			adv_vehicle_react(v, ADV_DRIVER_CALM);
		if (v->pilot.variant == ADV_DRIVER_CALM && v->time == 0)
			begin_fight(g, t, v);
	}
}

/* Beaten, it sinks a little and then flies off with Eggman still in it. */
static void retreat(struct game_state *g, const struct game_data *d, struct adv_task *t,
                    struct adv_vehicle *v)
{
	adv_vehicle_move(t, v);
	if (v->time % BURST_PERIOD == 0) {
		adv_bolt_add(g, d, v->at_x, v->at_y, ADV_BOLT_GRAVITY, ADV_VEHICLE_ORDER + 1);
		adv_blast_add(g, v->at_x, v->at_y);
	}
	adv_vehicle_animate(g, d, t, v);
	if (t->phase != BURNING)
		v->pilot.look.y -= PILOT_RAISED;
	adv_vehicle_show(g, t, v);

	v->vy = (int16_t)(v->vy + (t->phase == SINKING ? SINK : t->phase == CLIMBING ? CLIMB : 0));
	if (t->phase == FLEEING) {
		if (v->x > GONE_X) {
			g->music.boss = ADV_BOSS_MUSIC_END;
			adv_vehicle_leave(g, d, t, ADV_LEG_WRECKER);
		}
		return;
	}
	if (!adv_vehicle_waited(v))
		return;
	t->phase++;
	if (t->phase == SINKING) {
		v->time = SINK_FRAMES;
		adv_sprite_release(g, &v->pilot);
		adv_sprite_init(g, &v->pilot, PILOT_TILES, ADV_PILOT_ANIM, PILOT_SINGED,
		                ADV_VEHICLE_ORDER + 1);
		adv_vehicle_face(t, v, v->faces_right);
	} else if (t->phase == CLIMBING) {
		v->time = CLIMB_FRAMES;
	} else {
		v->time = 1; /* no more bursts */
		v->vx = FLEE_VX;
		v->vy = FLEE_VY;
		adv_vehicle_react(v, PILOT_FLEEING);
		adv_vehicle_face(t, v, true);
	}
}

/* It rests at each side while the ball comes back to the middle, and follows the ball out to the other. */
static void keep_to_beat(struct adv_vehicle *v, int beat)
{
	if (beat == HALF + QUARTER || beat == QUARTER)
		v->vx = 0;
	else if (beat == HALF)
		v->vx = SPEED;
	else if (beat == 0 && v->vx == 0)
		v->vx = -SPEED;
}

static void fight(struct game_state *g, const struct game_data *d, struct adv_task *t,
                  struct adv_egg_wrecker *wrecker)
{
	struct adv_vehicle *v = &wrecker->vehicle;
	wrecker->beat = (wrecker->beat + ADV_TURN - BEAT_STEP) % ADV_TURN;
	if (wrecker->beat % HALF == QUARTER)
		adv_vehicle_face(t, v, !v->faces_right);
	wrecker->chain = (uint16_t)(HALF + QUARTER + min32(adv_cos(d, wrecker->beat), WIDEST_SWING));
	int bob = adv_fine_cos(d, 2 * (wrecker->beat + QUARTER)) >> (ADV_FINE_BITS - 1);
	adv_vehicle_move(t, v);
	v->at_y = (int16_t)(v->at_y + bob);
	if (adv_vehicle_fight(g, d, t, v, ADV_LEG_WRECKER)) {
		keep_to_beat(v, wrecker->beat);
		return;
	}
	t->phase = BURNING;
	v->time = BURN_FRAMES;
	v->y += q8_from_px(bob);
	retreat(g, d, t, v);
}

static void step(struct game_state *g, const struct game_data *d, struct adv_task *t)
{
	struct adv_egg_wrecker *wrecker = &g->boss.x_zone.wrecker;
	if (t->phase < DESCENDING)
		await_camera(g, d, t);
	else if (t->phase < FIGHTING)
		enter(g, d, t, &wrecker->vehicle);
	else if (t->phase == FIGHTING)
		fight(g, d, t, wrecker);
	else
		retreat(g, d, t, &wrecker->vehicle);
}

static void drop(struct game_state *g, struct adv_task *t)
{
	(void)t;
	adv_boss_drop(g, &g->boss.x_zone.wrecker.vehicle.pilot);
}

const struct adv_kind adv_egg_wrecker_kind = {
	.name = "egg-wrecker", .spawn = spawn, .step = step, .drop = drop, .of_enemy = true, .heap_size = 144
};

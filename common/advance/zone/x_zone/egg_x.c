/* The Egg X hovers at one side of the arena, and can be hit only while it has lowered its drum of weapons. It
 * picks each attack by odds that depend on where the player is. Original: Task_EggXMain. */
#include "advance/zone/x_zone/egg_x.h"

#include <stdlib.h>

/* clang-format off */
enum {
	WAITING, FRAMING, FRAMED, STARTING,
	RISING, POISED, SPINNING, SPUN, SHOWING_DRUM, LAUGHING, HIDING_DRUM, READY,
	CHOOSING, RESTING, SELECTING, LOWERING, CLOSING, STOWING,
	THROWING, RECOILING, FIRING, REACHING, CLAWING, CARRYING, RETURNING,
	AIMING, RAMMING, RAMMED,
	BURNING, GONE,
};
/* clang-format on */
enum { ARENA_REACH = 144, HEADROOM = 40, STATION = Q8(116), OUT_OF_SIGHT = Q8(208) };
enum { START_Y = Q8(232), HOVER_Y = Q8(110), BOB_SPEED = 8, POISE_FRAMES = 15, SPUN_FRAMES = 30 };
enum { HITS = 8, WHITE_BANK = 12, WHITE_SHIFT = 253, WHITE = 0x7FFF };
enum { STEP_FRAMES = 10, AIM_FRAMES = 20, FAR = 120, ODDS_TOTAL = 100, SOUND_LASER = 172 };
enum { RECOIL_SPEED = Q8(2), RECOIL_PULL = Q8(-0.25), CRUISE_SPEED = Q8(-2), RAM_SPEED = Q8(-3) };
enum { BURN_FRAMES = 240, POD_HEIGHT = 8 };

static const struct adv_vehicle_art art = { .anim = 687, .tiles = 42, .pilot_anim = 691, .pilot_tiles = 12 };

static const struct adv_quake tremor = {
	.size = Q8(4), .decay = 4, .speed = ADV_TURN / 4, .frames = 122, .down = true
};

extern const struct adv_kind adv_egg_x_kind;

static void spawn(struct game_state *g, const struct game_data *d, const struct adv_place *place)
{
	(void)d;
	struct adv_egg_x *egg_x = &g->boss.x_zone.egg_x;
	*egg_x = (struct adv_egg_x){
		.vehicle = { .x = STATION, .y = START_Y, .hits = g->setup.easy ? ADV_EASY_HEAD_START : 0 }
	};
	adv_vehicle_spawn(g, &adv_egg_x_kind, place, &egg_x->vehicle, art);
	adv_laser_prepare(g);
	for (int i = 0; i < 16; i++)
		g->video.sprite_colours[WHITE_BANK * 16 + i] = WHITE;
}

static void await_camera(struct game_state *g, const struct game_data *d, struct adv_task *t,
                         struct adv_vehicle *v)
{
	struct adv_camera *c = &g->camera;
	int top = t->place.y - HEADROOM;
	int bottom = t->place.y + GBA_HEIGHT;
	if (t->phase == WAITING && c->x >= t->place.x - GBA_WIDTH / 2) {
		c->left = (int16_t)(t->place.x - ARENA_REACH);
		c->right = (int16_t)(t->place.x + ARENA_REACH);
		t->phase = FRAMING;
	} else if (t->phase == FRAMING && c->y >= top) {
		adv_pan_add(g, top, bottom);
		t->phase = FRAMED;
	} else if (t->phase == FRAMED && c->top == top && c->bottom == bottom) {
		t->phase = STARTING;
	} else if (t->phase == STARTING) {
		adv_vehicle_move(t, v);
		v->vy = Q8(-1);
		adv_drum_add(g);
		adv_quake_start(g, tremor);
		adv_boss_play(g, d, ADV_EGG_X_SONG);
		t->phase = RISING;
	}
}

/* Its speed across is positive toward its back. */
static void hover(const struct game_data *d, const struct adv_task *t, struct adv_egg_x *egg_x)
{
	struct adv_vehicle *v = &egg_x->vehicle;
	egg_x->speed = (int16_t)(egg_x->speed + egg_x->recoil);
	v->vx = (int16_t)-adv_ahead(t, egg_x->speed);
	adv_vehicle_move(t, v);
	if (v->vy != 0)
		return;
	egg_x->bob += BOB_SPEED;
	v->at_y = (int16_t)(v->at_y + (adv_cos(d, egg_x->bob) >> 6));
}

static void show(struct game_state *g, const struct game_data *d, struct adv_task *t, struct adv_egg_x *egg_x)
{
	adv_vehicle_animate(g, d, t, &egg_x->vehicle);
	egg_x->white |= adv_vehicle_flashes(g, &egg_x->vehicle);
	t->sprite.look.palette = egg_x->white ? WHITE_SHIFT : 0;
	adv_vehicle_show(g, t, &egg_x->vehicle);
}

static void wait_in(struct adv_task *t, struct adv_vehicle *v, int phase, int frames)
{
	t->phase = (uint8_t)phase;
	v->time = (uint16_t)frames;
}

static void enter(struct game_state *g, const struct game_data *d, struct adv_task *t,
                  struct adv_egg_x *egg_x)
{
	struct adv_vehicle *v = &egg_x->vehicle;
	struct adv_drum *drum = &egg_x->drum;
	hover(d, t, egg_x);
	show(g, d, t, egg_x);
	if (t->phase == RISING && v->y <= HOVER_Y) {
		v->vy = 0;
		wait_in(t, v, POISED, POISE_FRAMES);
	} else if (t->phase == POISED && adv_vehicle_waited(v)) {
		adv_drum_select(drum, ADV_ATTACK_BOMB);
		t->phase = SPINNING;
	} else if (t->phase == SPINNING && drum->ready) {
		wait_in(t, v, SPUN, SPUN_FRAMES);
	} else if (t->phase == SPUN && adv_vehicle_waited(v)) {
		drum->vy = Q8(1);
		t->phase = SHOWING_DRUM;
	} else if (t->phase == SHOWING_DRUM && drum->y == 0) {
		adv_vehicle_react(v, ADV_DRIVER_LAUGHING);
		t->phase = LAUGHING;
	} else if (t->phase == LAUGHING && v->pilot.ended) {
		adv_vehicle_react(v, ADV_DRIVER_CALM);
		drum->vy = Q8(-1);
		t->phase = HIDING_DRUM;
	} else if (t->phase == HIDING_DRUM && drum->y == ADV_DRUM_STOWED) {
		wait_in(t, v, READY, POISE_FRAMES);
	} else if (t->phase == READY && adv_vehicle_waited(v)) {
		v->fighting = true;
		t->phase = CHOOSING;
	}
}

/* The table has a row of four chances in a hundred for a player who is near or far, on the ground or in the
 * air. If the draw is past them all, no attack comes, and the Egg X waits for ever. */
static enum adv_attack draw_attack(struct game_state *g, const struct game_data *d, int x)
{
	const struct adv_player *p = &g->player[0];
	const uint8_t *odds = adv_table(g, d, ADV_TABLE_EGGXODDS);
	size_t row = 2 * (abs(adv_player_px(p) - x) > FAR) + !!(p->flags & ADV_IN_AIR);
	int draw = (int)(adv_random(g) % ODDS_TOTAL);
	for (size_t attack = 0; odds && attack < ADV_NO_ATTACK; attack++) {
		draw -= (int16_t)le16(odds + 2 * (row * ADV_NO_ATTACK + attack));
		if (draw <= 0)
			return (enum adv_attack)attack;
	}
	return ADV_NO_ATTACK;
}

static void rest(struct game_state *g, const struct game_data *d, struct adv_task *t, struct adv_egg_x *egg_x)
{
	static const uint8_t rests[] = { 90, 180, 240, 90 };
	struct adv_vehicle *v = &egg_x->vehicle;
	if (t->phase == CHOOSING) {
		egg_x->drum.y = ADV_DRUM_STOWED;
		adv_drum_select(&egg_x->drum, ADV_NO_ATTACK);
		wait_in(t, v, RESTING, rests[(adv_random(g) >> 4) % COUNT_OF(rests)]);
	}
	if (!adv_vehicle_waited(v))
		return;
	egg_x->attack = (uint8_t)draw_attack(g, d, v->at_x);
	adv_drum_select(&egg_x->drum, egg_x->attack);
	if (egg_x->attack == ADV_ATTACK_RAM) {
		egg_x->drum.vy = ADV_DRUM_SPEED;
		wait_in(t, v, AIMING, AIM_FRAMES);
	} else {
		wait_in(t, v, SELECTING, STEP_FRAMES);
	}
}

static void open_fire(struct game_state *g, const struct game_data *d, struct adv_task *t,
                      struct adv_egg_x *egg_x)
{
	adv_drum_open(g, egg_x->attack);
	t->phase = egg_x->attack == ADV_ATTACK_BOMB ? THROWING : REACHING;
	if (egg_x->attack == ADV_ATTACK_LASER) {
		wait_in(t, &egg_x->vehicle, FIRING, ADV_LASER_FRAMES);
		adv_sound(g, d, SOUND_LASER);
	}
}

/* True if it has flown forward to its station, where it then stops. */
static bool takes_station(const struct adv_task *t, struct adv_egg_x *egg_x)
{
	if (adv_ahead(t, egg_x->vehicle.x) < -STATION)
		return false;
	egg_x->vehicle.x = adv_ahead(t, -STATION);
	egg_x->speed = egg_x->recoil = 0;
	return true;
}

/* True if it has flown out of the arena, where it then turns round. */
static bool turns_round(struct adv_task *t, struct adv_egg_x *egg_x)
{
	struct adv_vehicle *v = &egg_x->vehicle;
	if (adv_ahead(t, v->x) < OUT_OF_SIGHT)
		return false;
	v->x = adv_ahead(t, OUT_OF_SIGHT);
	egg_x->speed = CRUISE_SPEED;
	adv_vehicle_face(t, v, !v->faces_right);
	return true;
}

static void use_drum(struct game_state *g, const struct game_data *d, struct adv_task *t,
                     struct adv_egg_x *egg_x)
{
	struct adv_vehicle *v = &egg_x->vehicle;
	struct adv_drum *drum = &egg_x->drum;
	if (t->phase == SELECTING && drum->ready && adv_vehicle_waited(v)) {
		drum->vy = ADV_DRUM_SPEED;
		wait_in(t, v, LOWERING, STEP_FRAMES);
	} else if (t->phase == LOWERING && drum->y == 0 && adv_vehicle_waited(v)) {
		open_fire(g, d, t, egg_x);
	} else if (t->phase == CLOSING) {
		adv_drum_close(g);
		t->phase = STOWING;
	} else if (t->phase == STOWING && drum->y == ADV_DRUM_STOWED) {
		t->phase = CHOOSING;
	}
}

static void throw_bomb(struct game_state *g, const struct game_data *d, struct adv_task *t,
                       struct adv_egg_x *egg_x)
{
	if (t->phase == THROWING) {
		adv_bomb_add(g, d, t);
		egg_x->speed = RECOIL_SPEED;
		egg_x->recoil = RECOIL_PULL;
		wait_in(t, &egg_x->vehicle, RECOILING, 1);
		return;
	}
	if (egg_x->speed <= 0)
		egg_x->recoil = (int16_t)(egg_x->recoil - egg_x->recoil / 4);
	if (takes_station(t, egg_x))
		t->phase = CLOSING;
}

/* With a player in the claw it flies to the other side. */
static void use_claw(struct game_state *g, struct adv_task *t, struct adv_egg_x *egg_x)
{
	struct adv_claw *claw = &egg_x->claw;
	if (t->phase == REACHING) {
		adv_claw_add(g, t);
		t->phase = CLAWING;
	} else if (t->phase == CLAWING && claw->shaken) {
		egg_x->speed = CRUISE_SPEED;
		wait_in(t, &egg_x->vehicle, CARRYING, 0);
	} else if (t->phase == CLAWING && claw->stowed) {
		t->phase = CLOSING;
	} else if (t->phase == CARRYING) {
		if (claw->stowed)
			adv_drum_close(g);
		claw->stowed = false;
		if (turns_round(t, egg_x))
			t->phase = RETURNING;
	} else if (t->phase == RETURNING && takes_station(t, egg_x)) {
		t->phase = CHOOSING;
	}
}

static void ram(struct adv_task *t, struct adv_egg_x *egg_x)
{
	struct adv_drum *drum = &egg_x->drum;
	if (t->phase == AIMING && drum->y == 0 && adv_vehicle_waited(&egg_x->vehicle)) {
		egg_x->speed = RAM_SPEED;
		t->phase = RAMMING;
	} else if (t->phase == RAMMING && turns_round(t, egg_x)) {
		drum->vy = -ADV_DRUM_SPEED;
		t->phase = RAMMED;
	} else if (t->phase == RAMMED && takes_station(t, egg_x) && drum->y == ADV_DRUM_STOWED) {
		t->phase = CHOOSING;
	}
}

static void attack(struct game_state *g, const struct game_data *d, struct adv_task *t,
                   struct adv_egg_x *egg_x)
{
	if (t->phase <= RESTING) {
		rest(g, d, t, egg_x);
	} else if (t->phase <= STOWING) {
		use_drum(g, d, t, egg_x);
	} else if (t->phase <= RECOILING) {
		throw_bomb(g, d, t, egg_x);
	} else if (t->phase == FIRING) {
		if (adv_vehicle_waited(&egg_x->vehicle))
			t->phase = CLOSING;
		adv_laser_fire(g, d, t, egg_x->vehicle.time);
	} else if (t->phase <= RETURNING) {
		use_claw(g, t, egg_x);
	} else {
		ram(t, egg_x);
	}
}

/* Its second box always hurts. Its first counts only while the drum is out. */
static void meet_players(struct game_state *g, const struct game_data *d, const struct adv_task *t,
                         struct adv_egg_x *egg_x)
{
	struct adv_vehicle *v = &egg_x->vehicle;
	enum adv_outcome outcome = ADV_NO_HIT;
	for (struct adv_player *p = g->player; p < g->player + g->player_count; p++) {
		enum adv_outcome own = ADV_NO_HIT;
		if (egg_x->drum.y != ADV_DRUM_STOWED)
			own = adv_boss_meets_player(g, d, &t->sprite, v->at_x, v->at_y, p);
		if (own == ADV_NO_HIT && adv_armour_touches(&t->sprite, v->at_x, v->at_y, p)) {
			adv_enemy_hits(g, d, p);
			own = ADV_PLAYER_HIT;
		}
		outcome = (enum adv_outcome)max32(outcome, own);
	}
	if (outcome == ADV_BOSS_HIT)
		adv_vehicle_take_hit(g, d, v);
	else if (outcome == ADV_PLAYER_HIT)
		adv_vehicle_react(v, ADV_EGG_X_GLOATING);
}

static void blow_up(struct game_state *g, int x, int y)
{
	enum { ACROSS = 16, DOWN = 24 };
	if (g->stage.moon_is_open)
		adv_vehicle_abandon(g, x, y - POD_HEIGHT);
	g->music.boss = ADV_BOSS_MUSIC_END;
	adv_explosion_add(g, q8_from_px(x), q8_from_px(y - DOWN));
	adv_explosion_add(g, q8_from_px(x - ACROSS), q8_from_px(y));
	adv_explosion_add(g, q8_from_px(x + ACROSS), q8_from_px(y));
	adv_explosion_add(g, q8_from_px(x), q8_from_px(y + DOWN));
}

static void burn(struct game_state *g, const struct game_data *d, struct adv_task *t, struct adv_vehicle *v)
{
	int room = adv_vehicle_burn(g, d, t, v);
	if (v->grounded && v->time == 0) {
		blow_up(g, v->at_x, v->at_y);
		g->boss.x_zone.egg_x.gone = true;
		t->phase = GONE;
	}
	if (v->grounded || room >= 0)
		return;
	v->y += q8_from_px(room);
	v->vy = adv_bounced(v->vy);
	if (v->vy <= Q8(-1))
		return;
	v->vy = 0;
	v->grounded = true;
	v->time = BURN_FRAMES;
	if (g->stage.moon_is_open)
		adv_departure_add(g);
	else
		adv_collapse_add(g);
}

static void wreck(struct game_state *g, const struct game_data *d, struct adv_task *t, struct adv_vehicle *v)
{
	struct adv_player *p = &g->player[0];
	adv_vehicle_wreck(g, d, t, v);
	adv_drum_jam(g);
	adv_boss_lock_screen(g);
	if (!(p->flags & ADV_DEAD))
		g->video.effects.window[0].on = g->video.effects.window[1].on = false;
	adv_boss_hold(p);
	p->pressed = 0;
	g->stage.clock_stopped = g->stage.spawning_stopped = true;
	t->phase = BURNING;
	burn(g, d, t, v);
}

static void fight(struct game_state *g, const struct game_data *d, struct adv_task *t,
                  struct adv_egg_x *egg_x)
{
	struct adv_vehicle *v = &egg_x->vehicle;
	hover(d, t, egg_x);
	/* The flash is undone only while the player lives. */
	if (!(g->player[0].flags & ADV_DEAD)) {
		egg_x->white = false;
		t->sprite.look.palette = 0;
	}
	if (v->flash_time == 0)
		meet_players(g, d, t, egg_x);
	adv_boss_set_goal(g, v->at_x, v->at_y, ADV_LEG_EGG_X + HITS - v->hits);
	if (v->hits == HITS) {
		wreck(g, d, t, v);
		return;
	}
	show(g, d, t, egg_x);
	attack(g, d, t, egg_x);
}

static void step(struct game_state *g, const struct game_data *d, struct adv_task *t)
{
	struct adv_egg_x *egg_x = &g->boss.x_zone.egg_x;
	if (t->phase < RISING)
		await_camera(g, d, t, &egg_x->vehicle);
	else if (t->phase < CHOOSING)
		enter(g, d, t, egg_x);
	else if (t->phase < BURNING)
		fight(g, d, t, egg_x);
	else if (t->phase == BURNING)
		burn(g, d, t, &egg_x->vehicle);
	else
		adv_task_remove(g, t);
}

static void drop(struct game_state *g, struct adv_task *t)
{
	(void)t;
	adv_boss_drop(g, &g->boss.x_zone.egg_x.vehicle.pilot);
}

const struct adv_kind adv_egg_x_kind = {
	.name = "egg-x", .spawn = spawn, .step = step, .drop = drop, .of_enemy = true, .heap_size = 160
};

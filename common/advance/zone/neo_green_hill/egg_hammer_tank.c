/* The Egg Hammer Tank drives to and fro and swings its hammer from side to side, faster with each late hit.
 * Before the last hit it vaults over the hammer instead. Original: Task_EggHammerTankMain. */
#include "advance/zone/neo_green_hill/egg_hammer_tank.h"
#include "advance/stage/counters.h"

enum { WAITING, DRIVING, VAULTING, FALLING, BURNING };
enum { BODY_ANIM = 607, BODY_TILES = 70, BODY_DRIVING = 1, BODY_SUNK = 2, BODY_ORDER = 19 };
enum { PILOT_ANIM = 610, PILOT_TILES = 8 };
enum { WRECK_ANIM = 612, FIRST_TREAD_ANIM = 613, TREADS = 4, TREAD_TILES = 16, TREAD_SPEED = 4 };

enum { ARENA_GAP = 64, ARENA_WIDTH = 360, OVERRUN = 64, CAMERA_SHIFT = -56, WAIT_FRAMES = 121 };
enum { PIVOT_HEIGHT = 36, REACH = 96 };
/* Where the hammer meets the ground on each side, and where a vault has the tank straight above it. */
enum { GROUND_RIGHT = 56, GROUND_LEFT = -ADV_TURN / 2 - GROUND_RIGHT };
enum { ABOVE_RIGHT = ADV_TURN / 4, ABOVE_LEFT = ABOVE_RIGHT - ADV_TURN };
enum { FIRST_SWING_SPEED = 4, VAULT_SPEED = 12, HITS_TO_HURRY = 5, HITS_TO_VAULT = 7, HITS = 8 };
enum { FLASH_FRAMES = 32, LONG_FLASH_FRAMES = 64, FLICKER_FRAMES = 16 };
enum {
	POINTS = 1000,
	WRECK_TOSS = Q8(-2),
	WRECK_SINK = 8,
	BURST_PERIOD = 8,
	BURN_UNTIL = 241,
	POD_HEIGHT = 32
};

extern const struct adv_kind adv_egg_hammer_tank_kind;

static void spawn(struct game_state *g, const struct game_data *d, const struct adv_place *place)
{
	struct adv_task *t = adv_task_place(g, &adv_egg_hammer_tank_kind, ADV_PRIORITY_OBJECT, place);
	struct adv_tank *tank = &g->boss.tank;
	*tank = (struct adv_tank){ .x = q8_from_px(place->x),
		                   .y = q8_from_px(place->y),
		                   .hits = g->setup.easy ? ADV_EASY_HEAD_START : 0,
		                   .swing_speed = -FIRST_SWING_SPEED };
	adv_sprite_init(g, &t->sprite, BODY_TILES, BODY_ANIM, BODY_DRIVING, BODY_ORDER);
	adv_sprite_init(g, &tank->pilot, PILOT_TILES, PILOT_ANIM, 0, BODY_ORDER - 1);

	g->camera.shift_y = CAMERA_SHIFT;
	g->camera.right = (int16_t)(place->x - ARENA_GAP);
	g->camera.left = (int16_t)(g->camera.right - ARENA_WIDTH);
	adv_boss_play(g, d, ADV_BOSS_FIGHT_SONG);
	adv_boss_set_goal(g, place->x, place->y - PIVOT_HEIGHT, HITS - tank->hits);
}

static void animate(struct game_state *g, const struct game_data *d, struct adv_task *t, int x, int y)
{
	struct adv_sprite *pilot = &g->boss.tank.pilot;
	adv_sprite_place(g, &t->sprite, x, y);
	adv_sprite_place(g, pilot, x, y);
	adv_sprite_step(g, d, &t->sprite);
	adv_sprite_step(g, d, pilot);
	if (t->sprite.variant == BODY_SUNK)
		pilot->look.y--;
}

static void show(struct game_state *g, const struct adv_task *t)
{
	adv_show(g, &t->sprite);
	adv_show(g, &g->boss.tank.pilot);
}

/* After a hit it flashes white, and then flickers. */
static void show_fighting(struct game_state *g, const struct game_data *d, struct adv_task *t, int x, int y)
{
	struct adv_tank *tank = &g->boss.tank;
	animate(g, d, t, x, y);
	bool recovering = tank->flash_time > 0;
	tank->flash_time -= recovering;
	bool flashing = tank->flash_time > FLICKER_FRAMES;
	bool blinks = recovering && !(tank->flash_time & 2);
	adv_boss_flash(g, &t->sprite, flashing && blinks);
	if (flashing || !blinks)
		show(g, t);

	tank->pivot.x = t->sprite.look.x;
	tank->pivot.y = (int16_t)(t->sprite.look.y - PIVOT_HEIGHT);
	tank->pivot.turn = tank->swing;
	adv_boss_set_goal(g, x, y - PIVOT_HEIGHT, HITS - tank->hits);
}

/* Its second box is the treads, which hurt only a player who attacks. Original: Coll_Player_Boss_1. */
static enum adv_outcome meet(struct game_state *g, const struct game_data *d, const struct adv_sprite *s,
                             int x, int y, struct adv_player *p)
{
	struct adv_rect body = adv_rect_at(s->hitbox[ADV_HITBOX_BODY], x, y);
	struct adv_rect treads = adv_rect_at(s->hitbox[ADV_HITBOX_ATTACK], x, y);
	if (!s->has_hitbox[ADV_HITBOX_BODY] || !s->has_hitbox[ADV_HITBOX_ATTACK] || p->flags & ADV_DEAD)
		return ADV_NO_HIT;
	bool run_over = adv_is_attacking(p) && !p->boosting &&
	                adv_rects_touch(adv_player_hitbox(p, ADV_HITBOX_BODY), treads);
	if (!run_over && adv_attack_touches(p, body)) {
		adv_boss_repel(p);
		return ADV_BOSS_HIT;
	}
	if (!run_over && !adv_body_touches(p, body))
		return ADV_NO_HIT;
	adv_enemy_hits(g, d, p);
	return ADV_PLAYER_HIT;
}

static enum adv_outcome meet_players(struct game_state *g, const struct game_data *d,
                                     const struct adv_task *t, int x, int y)
{
	enum adv_outcome outcome = ADV_NO_HIT;
	for (int i = 0; i < g->player_count && g->boss.tank.flash_time == 0; i++)
		outcome = (enum adv_outcome)max32(outcome, meet(g, d, &t->sprite, x, y, &g->player[i]));
	return outcome;
}

static void turn_round_if_past(struct game_state *g, struct adv_task *t, int x)
{
	bool past_left = x < g->camera.left - OVERRUN;
	if (past_left || x > g->camera.right + OVERRUN) {
		adv_face_right(t, past_left);
		adv_sprite_set_flag(&g->boss.tank.pilot, ADV_FLIP_X, past_left);
	}
}

static void strike_ground(struct game_state *g, const struct game_data *d)
{
	adv_sound(g, d, ADV_SONG_IMPACT);
	adv_quake_add(g);
}

static bool hammer_is_down(const struct adv_tank *tank)
{
	return tank->swing <= GROUND_LEFT || tank->swing >= GROUND_RIGHT;
}

static void take_hit(struct game_state *g, const struct game_data *d, struct adv_task *t)
{
	struct adv_tank *tank = &g->boss.tank;
	tank->hits++;
	tank->flash_time = tank->hits == HITS_TO_VAULT ? LONG_FLASH_FRAMES : FLASH_FRAMES;
	tank->pilot.variant = ADV_PILOT_HIT;
	if (tank->hits == HITS_TO_VAULT)
		t->phase = VAULTING;
	else if (tank->hits >= HITS_TO_HURRY)
		tank->swing_speed = (int16_t)(tank->swing_speed > 0 ? tank->hits + 1 : -tank->hits - 1);
	adv_sound(g, d, ADV_SONG_BOSS_HIT);
}

static void drive(struct game_state *g, const struct game_data *d, struct adv_task *t)
{
	struct adv_tank *tank = &g->boss.tank;
	tank->swing = (int16_t)(tank->swing + tank->swing_speed);
	if (hammer_is_down(tank)) {
		tank->swing_speed = (int16_t)-tank->swing_speed;
		strike_ground(g, d);
	}
	tank->x += adv_ahead(t, Q8(1));
	int x = q8_to_px(tank->x);
	enum adv_outcome outcome = meet_players(g, d, t, x, t->place.y);
	if (outcome == ADV_BOSS_HIT)
		take_hit(g, d, t);
	else if (outcome == ADV_PLAYER_HIT)
		tank->pilot.variant = ADV_PILOT_GLOATING;
	turn_round_if_past(g, t, x);
	show_fighting(g, d, t, x, t->place.y);
}

static void burst_now_and_then(struct game_state *g, const struct game_data *d, struct adv_task *t, int x,
                               int y)
{
	if (++g->boss.tank.time % BURST_PERIOD == 0)
		adv_wreck_burst(g, d, x, y);
	animate(g, d, t, x, y);
	show(g, t);
}

static void fall(struct game_state *g, const struct game_data *d, struct adv_task *t)
{
	struct adv_tank *tank = &g->boss.tank;
	tank->vy = (int16_t)(tank->vy + ADV_ENEMY_GRAVITY);
	tank->y += tank->vy;
	int x = q8_to_px(tank->x);
	int y = (int16_t)q8_to_px(tank->y);
	int room = adv_room_below(g, d, x, y - WRECK_SINK, ADV_LAYER_BACK);
	if (room < 0) {
		tank->y += q8_from_px(room);
		tank->vy = adv_bounced(tank->vy);
		if (tank->vy > Q8(-1))
			t->phase = BURNING;
	}
	adv_boss_flash(g, &t->sprite, false);
	burst_now_and_then(g, d, t, x, y);
}

static void wreck(struct game_state *g, const struct game_data *d, struct adv_task *t, int x, int y)
{
	struct adv_tank *tank = &g->boss.tank;
	tank->beaten = true;
	tank->pilot.variant = ADV_PILOT_HIT;
	tank->x = q8_from_px(x);
	tank->y = q8_from_px(y);
	tank->vy = WRECK_TOSS;
	tank->time = 0;
	t->phase = FALLING;
	adv_sprite_play(&t->sprite, WRECK_ANIM, 0);
	adv_add_score_quietly(g, POINTS);
	adv_sound(g, d, ADV_SONG_EXPLOSION);
	for (int i = 0; i < TREADS; i++)
		adv_scrap_add(g, d,
		              (struct adv_scrap){
				      .x = (int16_t)x,
				      .y = (int16_t)y,
				      .anim = (uint16_t)(FIRST_TREAD_ANIM + i),
				      .tiles = TREAD_TILES,
				      .vx = (int8_t)adv_ahead(t, i < TREADS / 2 ? TREAD_SPEED : -TREAD_SPEED),
				      .mirrored = adv_faces_right(t) });
	adv_boss_lock_screen(g);
	adv_boss_set_goal(g, g->camera.x + GBA_WIDTH / 2, t->place.y - PIVOT_HEIGHT, 0);
	fall(g, d, t);
}

/* Straight above the hammer, the place that the tank counts from moves to the hammer's other side. */
static void swing_over(const struct game_data *d, struct adv_tank *tank, const struct adv_task *t)
{
	tank->swing = (int16_t)(tank->swing + adv_ahead(t, VAULT_SPEED));
	int over = (tank->swing > ABOVE_RIGHT) - (tank->swing < ABOVE_LEFT);
	tank->swing = (int16_t)(tank->swing - over * ADV_TURN);
	tank->x += over * (2 * REACH * adv_fine_cos(d, GROUND_RIGHT) >> (ADV_FINE_BITS - 8));
}

static void vault(struct game_state *g, const struct game_data *d, struct adv_task *t)
{
	struct adv_tank *tank = &g->boss.tank;
	swing_over(d, tank, t);
	if (hammer_is_down(tank) && !tank->planted)
		strike_ground(g, d);
	tank->planted = hammer_is_down(tank);

	int along = 0;
	int lift = 0;
	if (tank->planted) {
		int turn = tank->swing > 0 ? tank->swing : ADV_TURN / 2 - tank->swing;
		along = (adv_fine_cos(d, GROUND_RIGHT) - adv_fine_cos(d, turn)) * REACH >> ADV_FINE_BITS;
		lift = (adv_fine_sin(d, turn) - adv_fine_sin(d, GROUND_RIGHT)) * REACH >> ADV_FINE_BITS;
	} else {
		tank->x += adv_ahead(t, Q8(1));
	}
	int x = (int16_t)(q8_to_px(tank->x) + (tank->swing > 0 ? along : -along));
	int y = t->place.y - lift;
	if (meet_players(g, d, t, x, y) == ADV_BOSS_HIT) {
		wreck(g, d, t, x, y);
		return;
	}
	if (lift == 0)
		turn_round_if_past(g, t, x);
	show_fighting(g, d, t, x, y);
}

static void burn(struct game_state *g, const struct game_data *d, struct adv_task *t)
{
	int x = q8_to_px(g->boss.tank.x);
	int y = q8_to_px(g->boss.tank.y);
	if (g->boss.tank.time < BURN_UNTIL) {
		burst_now_and_then(g, d, t, x, y);
		return;
	}
	adv_escape_add(g, x, y - POD_HEIGHT);
	adv_capsule_add(g, x, y);
	g->music.boss = ADV_BOSS_MUSIC_END;
	adv_task_remove(g, t);
}

static void step(struct game_state *g, const struct game_data *d, struct adv_task *t)
{
	if (t->phase == WAITING && g->boss.tank.time++ == WAIT_FRAMES) {
		adv_hammer_add(g, d);
		t->phase = DRIVING;
	}
	switch (t->phase) {
	case DRIVING: drive(g, d, t); break;
	case VAULTING: vault(g, d, t); break;
	case FALLING: fall(g, d, t); break;
	case BURNING: burn(g, d, t); break;
	default: break;
	}
}

static void drop(struct game_state *g, struct adv_task *t)
{
	adv_boss_flash(g, &t->sprite, false);
	adv_boss_drop(g, &g->boss.tank.pilot);
}

const struct adv_kind adv_egg_hammer_tank_kind = { .name = "egg-hammer-tank",
	                                           .spawn = spawn,
	                                           .step = step,
	                                           .drop = drop,
	                                           .of_enemy = true,
	                                           .heap_size = 160 };

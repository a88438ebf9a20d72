/* The Egg Drillster drives from side to side behind a drill, which it fires before the last hit.
 * Original: Task_EggDrillsterInit. */
#include "advance/zone/x_zone/vehicle.h"

enum { WAITING, FRAMING, ARRIVING, POISED, LAUGHING, REVVING, DRIVING, TURNING, BURNING, GONE };
enum { START_X = Q8(192.125), START_Y = Q8(-40), ARENA_REACH = 152, PAN_FROM = 224 };
enum { ARRIVAL_SPEED = Q8(-1.5), SPEED = Q8(2), RANGE = Q8(192), POISE_FRAMES = 15, TURN_FRAMES = 30 };
enum { BURN_FRAMES = 240, GONE_FRAMES = 240 };

enum { FITTED, LOOSE }; /* the phases of the drill and the wheels */
enum { DRILL_ANIM = 679, DRILL_TILES = 16, DRILL_ORDER = 20, DRILL_SPEED = Q8(3) };
enum { HITS_TO_FIRE = 3, FIRE_DELAY = 60, FIRE_GAP = 16 };
enum { WHEEL_ANIM = 681, WHEEL_TILES = 16, WHEELS = 4, NEAR_ORDER = 19, FAR_ORDER = 23 };
enum { WHEEL_GRAVITY = 24, WHEEL_FOOT = 30, BOUNCE_LOSS = 4, WHEEL_MARGIN = 32 };

static const struct adv_vehicle_art art = { .anim = 682, .tiles = 54, .pilot_anim = 680, .pilot_tiles = 8 };

static const struct {
	int16_t vx, vy;
} wheel_tosses[WHEELS] = { { -192, -432 }, { -256, -384 }, { 256, -400 }, { 224, -416 } };

struct part {
	q8 x, y; /* once loose, from its place */
	int16_t vx, vy;
	uint8_t delay;
};

extern const struct adv_kind adv_egg_drillster_kind, adv_drill_kind, adv_drillster_wheel_kind;

/* It does not come back for a player who has passed the checkpoint behind it. */
static void spawn(struct game_state *g, const struct game_data *d, const struct adv_place *place)
{
	(void)d;
	if (g->stage.checkpoint != 0)
		return;
	g->boss.x_zone.drillster = (struct adv_vehicle){ .x = START_X, .y = START_Y };
	adv_vehicle_spawn(g, &adv_egg_drillster_kind, place, &g->boss.x_zone.drillster, art);
}

static void add_parts(struct game_state *g, const struct adv_task *body)
{
	struct adv_task *t = adv_task_add(g, &adv_drill_kind, ADV_PART_PRIORITY);
	t->place = body->place;
	ADV_STATE(struct part, t)->delay = FIRE_DELAY;
	adv_sprite_init(g, &t->sprite, DRILL_TILES, DRILL_ANIM, 0, DRILL_ORDER);
	for (unsigned i = 0; i < WHEELS; i++) {
		t = adv_task_add(g, &adv_drillster_wheel_kind, ADV_PART_PRIORITY + i);
		*ADV_STATE(struct part, t) =
			(struct part){ .vx = wheel_tosses[i].vx, .vy = wheel_tosses[i].vy };
		adv_sprite_init(g, &t->sprite, WHEEL_TILES, WHEEL_ANIM, i, i % 2 ? FAR_ORDER : NEAR_ORDER);
	}
}

/* Its place is the middle of the arena's bottom edge. */
static void await_camera(struct game_state *g, const struct game_data *d, struct adv_task *t,
                         struct adv_vehicle *v)
{
	struct adv_camera *c = &g->camera;
	if (t->phase == WAITING && c->x >= t->place.x - GBA_WIDTH / 2) {
		c->left = (int16_t)(t->place.x - ARENA_REACH);
		c->right = (int16_t)(t->place.x + ARENA_REACH);
		t->phase = FRAMING;
	} else if (t->phase == FRAMING && c->y >= t->place.y - PAN_FROM) {
		adv_pan_add(g, t->place.y - GBA_HEIGHT, t->place.y);
		add_parts(g, t);
		adv_boss_play(g, d, ADV_EGG_DRILLSTER_SONG);
		v->vx = ARRIVAL_SPEED;
		t->phase = ARRIVING;
	}
}

static void enter(struct game_state *g, const struct game_data *d, struct adv_task *t, struct adv_vehicle *v)
{
	adv_vehicle_move(t, v);
	adv_vehicle_animate(g, d, t, v);
	adv_vehicle_show(g, t, v);
	if (t->phase == ARRIVING && v->x <= 0) {
		t->phase = POISED;
		v->x = v->vx = 0;
		v->time = POISE_FRAMES;
	} else if (t->phase == POISED && adv_vehicle_waited(v)) {
		t->phase = LAUGHING;
		adv_vehicle_react(v, ADV_DRIVER_LAUGHING);
	} else if (t->phase == LAUGHING && v->pilot.ended) {
		t->phase = REVVING;
		v->time = POISE_FRAMES;
		adv_vehicle_react(v, ADV_DRIVER_CALM);
	} else if (t->phase == REVVING && adv_vehicle_waited(v)) {
		t->phase = DRIVING;
		v->fighting = true;
		v->vx = -SPEED;
	}
}

static void blow_up(struct game_state *g, int x, int y)
{
	enum { ABOVE = 16, BELOW = 20, HEIGHT = 16 };
	adv_vehicle_abandon(g, x, y);
	g->music.boss = ADV_BOSS_MUSIC_END;
	for (int side = 1; side >= -1; side -= 2)
		adv_explosion_add(g, q8_from_px(x + side * ABOVE), q8_from_px(y - HEIGHT));
	for (int side = 1; side >= -1; side -= 2)
		adv_explosion_add(g, q8_from_px(x + side * BELOW), q8_from_px(y + HEIGHT));
}

static void burn(struct game_state *g, const struct game_data *d, struct adv_task *t, struct adv_vehicle *v)
{
	int room = adv_vehicle_burn(g, d, t, v);
	if (!v->grounded && room < 0) {
		v->grounded = true;
		v->y += q8_from_px(room);
		v->vy = 0;
		v->time = BURN_FRAMES;
	} else if (v->grounded && v->time == 0) {
		blow_up(g, v->at_x, v->at_y);
		t->phase = GONE;
		v->time = GONE_FRAMES;
	}
}

static void fight(struct game_state *g, const struct game_data *d, struct adv_task *t, struct adv_vehicle *v)
{
	adv_vehicle_move(t, v);
	if (!adv_vehicle_fight(g, d, t, v, ADV_LEG_DRILLSTER)) {
		adv_boss_lock_screen(g);
		t->phase = BURNING;
		burn(g, d, t, v);
	} else if (t->phase == DRIVING && adv_ahead(t, v->x) >= RANGE) {
		t->phase = TURNING;
		v->vx = 0;
		v->time = TURN_FRAMES;
	} else if (t->phase == TURNING && adv_vehicle_waited(v)) {
		t->phase = DRIVING;
		adv_vehicle_face(t, v, !v->faces_right);
		v->vx = (int16_t)adv_ahead(t, SPEED);
	}
}

static void step(struct game_state *g, const struct game_data *d, struct adv_task *t)
{
	struct adv_vehicle *v = &g->boss.x_zone.drillster;
	if (t->phase < ARRIVING)
		await_camera(g, d, t, v);
	else if (t->phase < DRIVING)
		enter(g, d, t, v);
	else if (t->phase < BURNING)
		fight(g, d, t, v);
	else if (t->phase == BURNING)
		burn(g, d, t, v);
	else if (adv_vehicle_waited(v))
		adv_vehicle_leave(g, d, t, ADV_LEG_DRILLSTER);
}

/* A fitted part faces as the body does, and flashes with it. */
static void fit(struct game_state *g, struct adv_task *t, const struct adv_vehicle *v)
{
	t->sprite.look.flags = g->tasks.slot[t->parent].sprite.look.flags;
	adv_sprite_place(g, &t->sprite, v->at_x, v->at_y);
}

static void bore(struct game_state *g, const struct game_data *d, struct adv_task *t, int x, int y)
{
	struct adv_vehicle *v = &g->boss.x_zone.drillster;
	if (v->fighting && !v->beaten && adv_shot_meets_players(g, d, &t->sprite, x, y))
		adv_vehicle_react(v, ADV_DRIVER_LAUGHING);
	adv_sprite_place(g, &t->sprite, x, y);
	adv_step_and_show(g, d, &t->sprite);
}

static void step_drill(struct game_state *g, const struct game_data *d, struct adv_task *t)
{
	const struct adv_vehicle *v = &g->boss.x_zone.drillster;
	struct part *drill = ADV_STATE(struct part, t);
	if (t->phase == LOOSE) {
		drill->x += adv_ahead(t, DRILL_SPEED);
		bore(g, d, t, t->place.x + q8_to_px(drill->x), t->place.y + q8_to_px(drill->y));
		if (drill->x < -RANGE || drill->x > RANGE)
			adv_task_remove(g, t);
		return;
	}
	fit(g, t, v);
	bore(g, d, t, v->at_x, v->at_y);
	if (v->hits < HITS_TO_FIRE)
		return;
	bool has_target = adv_ahead(t, adv_player_px(&g->player[0]) - v->at_x) > FIRE_GAP;
	if (v->beaten || (drill->delay == 0 && has_target)) {
		t->phase = LOOSE;
		drill->x = v->x;
		drill->y = v->y;
	} else if (drill->delay) {
		drill->delay--;
	}
}

/* False once it has bounced off the screen. */
static bool roll_away(struct game_state *g, const struct game_data *d, struct adv_task *t, struct part *wheel)
{
	wheel->vy += WHEEL_GRAVITY;
	wheel->x -= adv_ahead(t, wheel->vx);
	wheel->y = (q8)((uint32_t)wheel->y + (uint32_t)wheel->vy);
	int x = (int16_t)(t->place.x + q8_to_px(wheel->x));
	int y = (int16_t)(t->place.y + q8_to_px(wheel->y));
	adv_sprite_place(g, &t->sprite, x, y);
	int room = adv_room_below(g, d, x, y + WHEEL_FOOT, ADV_LAYER_BACK);
	if (room >= 0)
		return true;
	wheel->y += q8_from_px(room);
	wheel->vy = (int16_t)(BOUNCE_LOSS - wheel->vy);
	return x >= g->camera.x - WHEEL_MARGIN && x <= g->camera.x + GBA_WIDTH + WHEEL_MARGIN;
}

/* The wheels hang where they were at the last hit until the body has reached the ground. */
static void step_wheel(struct game_state *g, const struct game_data *d, struct adv_task *t)
{
	const struct adv_vehicle *v = &g->boss.x_zone.drillster;
	if (t->phase == FITTED) {
		fit(g, t, v);
		t->place = (struct adv_place){ .x = v->at_x, .y = v->at_y };
	} else if (!v->grounded) {
		adv_sprite_place(g, &t->sprite, t->place.x, t->place.y);
	} else if (!roll_away(g, d, t, ADV_STATE(struct part, t))) {
		adv_task_remove(g, t);
		return;
	}
	if (t->phase == LOOSE || v->vx != 0)
		adv_sprite_step(g, d, &t->sprite);
	adv_show(g, &t->sprite);
	if (v->beaten)
		t->phase = LOOSE;
}

static void drop(struct game_state *g, struct adv_task *t)
{
	(void)t;
	adv_boss_drop(g, &g->boss.x_zone.drillster.pilot);
}

const struct adv_kind adv_egg_drillster_kind = { .name = "egg-drillster",
	                                         .spawn = spawn,
	                                         .step = step,
	                                         .drop = drop,
	                                         .of_enemy = true,
	                                         .heap_size = 144 };
const struct adv_kind adv_drill_kind = {
	.name = "drill", .step = step_drill, .of_enemy = true, .heap_size = 72
};
const struct adv_kind adv_drillster_wheel_kind = {
	.name = "drillster-wheel", .step = step_wheel, .of_enemy = true, .heap_size = 72
};

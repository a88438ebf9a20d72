/* The Egg Ball rises out of the floor, laughs, and then crosses the arena from pipe to pipe along paths that
 * it picks at random, faster with each hit. Original: Task_EggBallMain. */
#include "advance/zone/casino_paradise/egg_ball.h"
#include "advance/stage/counters.h"

enum { WAITING, RISING, LAUGHING, HIDDEN, FLYING, FALLING, BURNING };
enum {
	PRIORITY = 0x2100,
	BODY_ANIM = 624,
	BODY_ORDER = 21,
	PILOT_ANIM = 622,
	PILOT_TILES = 8,
	PILOT_ORDER = 22
};
enum { ARENA_WIDTH = 280, ARENA_HEIGHT = 184, ARENA_BELOW = 16, LAST_PAN = 40, PLATFORM_PRIORITY = 0x2010 };
enum { WAIT_FRAMES = 121, PAUSE_FRAMES = 60, ENTRY_X = Q8(-85), LAUGH_Y = Q8(-80), CLIMB_SPEED = Q8(1) };
enum { PAIRS = 8, FLASH_FRAMES = 32, WHITE_UNTIL = 16 };
enum { POINTS = 1000, WRECK_TOSS = Q8(-2), BURST_BELOW = 32, BURN_UNTIL = 241, POD_HEIGHT = 8 };
enum { SHELL_ANIM = 623, SHELL_TILES = 16, SHELL_SPEED = 4, SHELL_SPIN = 128 };

extern const struct adv_kind adv_egg_ball_kind;

static void aim_at_middle(struct game_state *g, const struct adv_task *t)
{
	adv_boss_set_goal(g, t->place.x - ARENA_WIDTH / 2, t->place.y - ARENA_HEIGHT / 2,
	                  ADV_BALL_HITS - g->boss.egg_ball.hits);
}

static void spawn(struct game_state *g, const struct game_data *d, const struct adv_place *place)
{
	struct adv_task *t = adv_task_place(g, &adv_egg_ball_kind, PRIORITY, place);
	struct adv_egg_ball *ball = &g->boss.egg_ball;
	*ball = (struct adv_egg_ball){ .flight = { .x = ENTRY_X },
		                       .hits = g->setup.easy ? ADV_EASY_HEAD_START : 0 };
	/* The original counts from power-on, and so has the time of its menus and of its lag in this seed. */
	g->rng = g->frame;
	adv_sprite_init(g, &t->sprite, ADV_BALL_TILES, BODY_ANIM, 0, BODY_ORDER);
	adv_sprite_init(g, &ball->pilot, PILOT_TILES, PILOT_ANIM, ADV_BALL_PILOT_CALM, PILOT_ORDER);
	adv_ball_pipes_add(g, d, place);
	adv_arena_add(g, (struct adv_area){ (int16_t)(place->x - ARENA_WIDTH),
	                                    (int16_t)(place->y - ARENA_HEIGHT), place->x,
	                                    (int16_t)(place->y + ARENA_BELOW) });
	adv_boss_play(g, d, ADV_BOSS_FIGHT_SONG);
	aim_at_middle(g, t);
}

static void animate(struct game_state *g, const struct game_data *d, struct adv_task *t, int x, int y)
{
	adv_sprite_place(g, &t->sprite, x, y);
	adv_sprite_place(g, &g->boss.egg_ball.pilot, x, y);
	adv_sprite_step(g, d, &t->sprite);
	adv_sprite_step(g, d, &g->boss.egg_ball.pilot);
}

static void show(struct game_state *g, const struct adv_task *t)
{
	adv_show(g, &t->sprite);
	adv_show(g, &g->boss.egg_ball.pilot);
}

static void play(struct game_state *g, const struct game_data *d, struct adv_task *t)
{
	animate(g, d, t, adv_ball_x(t, &g->boss.egg_ball.flight), adv_ball_y(t, &g->boss.egg_ball.flight));
	show(g, t);
}

static void begin(struct adv_task *t, struct adv_egg_ball *ball, uint8_t phase)
{
	t->phase = phase;
	ball->time = PAUSE_FRAMES;
}

static void rise(struct game_state *g, const struct game_data *d, struct adv_task *t,
                 struct adv_egg_ball *ball)
{
	if (ball->flight.y > LAUGH_Y) {
		ball->flight.y -= CLIMB_SPEED;
	} else if (--ball->time == 0) {
		ball->pilot.variant = ADV_BALL_PILOT_LAUGHING;
		begin(t, ball, LAUGHING);
	}
	play(g, d, t);
}

static void laugh(struct game_state *g, const struct game_data *d, struct adv_task *t,
                  struct adv_egg_ball *ball)
{
	if (ball->pilot.variant == ADV_BALL_PILOT_LAUGHING) {
		if (ball->pilot.ended)
			ball->pilot.variant = ADV_BALL_PILOT_CALM;
	} else if (ball->time) {
		ball->time--;
	} else if ((ball->flight.y -= CLIMB_SPEED) <= ADV_BALL_CEILING) {
		begin(t, ball, HIDDEN);
		adv_ball_twin_add(g, &t->place);
	}
	play(g, d, t);
}

static void calm_pilot(struct adv_sprite *pilot)
{
	if (pilot->variant != ADV_BALL_PILOT_CALM && pilot->ended)
		adv_sprite_play(pilot, PILOT_ANIM, ADV_BALL_PILOT_CALM);
}

static void hide(struct game_state *g, const struct game_data *d, struct adv_task *t,
                 struct adv_egg_ball *ball)
{
	if (--ball->time == 0) {
		ball->pair = adv_random(g) % PAIRS;
		ball->twin_is_due = true;
		adv_face_right(t, adv_ball_launch(g, d, ADV_BALL_EGGMAN, &ball->flight));
		adv_sprite_set_flag(&ball->pilot, ADV_FLIP_X, adv_faces_right(t));
		t->phase = FLYING;
	}
	ball->flash_time = 0;
	animate(g, d, t, adv_ball_x(t, &ball->flight), adv_ball_y(t, &ball->flight));
	calm_pilot(&ball->pilot);
	aim_at_middle(g, t);
}

static void burn(struct game_state *g, const struct game_data *d, struct adv_task *t, int x, int y)
{
	if (++g->boss.egg_ball.time % ADV_BALL_BURST_PERIOD == 0)
		adv_wreck_burst_at(g, d, x, y + BURST_BELOW, ADV_ENEMY_GRAVITY);
	animate(g, d, t, x, y);
	show(g, t);
}

static void fall(struct game_state *g, const struct game_data *d, struct adv_task *t,
                 struct adv_ball_flight *flight)
{
	flight->vy = (int16_t)(flight->vy + ADV_ENEMY_GRAVITY);
	adv_ball_fly(flight);
	int x = adv_ball_x(t, flight), y = adv_ball_y(t, flight);
	if (adv_ball_bounce(g, d, flight, x, y) && flight->vy > Q8(-1))
		t->phase = BURNING;
	adv_boss_flash(g, &t->sprite, false);
	burn(g, d, t, x, y);
}

/* The arena's swinging platforms go with it, and the camera comes down. */
static void clear_arena(struct game_state *g)
{
	for (unsigned at = g->tasks.slot[ADV_TASK_HEAD].next; at != ADV_TASK_TAIL;
	     at = g->tasks.slot[at].next)
		if (g->tasks.slot[at].priority == PLATFORM_PRIORITY)
			adv_task_remove(g, &g->tasks.slot[at]);
	for (int i = 0; i < g->player_count; i++)
		g->player[i].flags &= ~ADV_ON_OBJECT;
	adv_boss_lock_screen(g);
	int16_t top = g->camera.top, bottom = g->camera.bottom;
	adv_pan_add(g, top + LAST_PAN, bottom);
	g->camera.top = top;
	g->camera.bottom = bottom;
}

static void wreck(struct game_state *g, const struct game_data *d, struct adv_task *t,
                  struct adv_egg_ball *ball)
{
	ball->flight.vx = 0;
	ball->flight.vy = WRECK_TOSS;
	adv_sound(g, d, ADV_SONG_EXPLOSION);
	clear_arena(g);
	adv_add_score_quietly(g, POINTS);
	adv_boss_set_goal(g, g->camera.x + GBA_WIDTH / 2, t->place.y - ARENA_HEIGHT / 4, 0);
	fall(g, d, t, &ball->flight);
	t->phase = FALLING;
}

static void meet_players(struct game_state *g, const struct game_data *d, const struct adv_task *t, int x,
                         int y)
{
	struct adv_egg_ball *ball = &g->boss.egg_ball;
	enum adv_outcome outcome =
		ball->flash_time ? ADV_NO_HIT : adv_boss_meets_players(g, d, &t->sprite, x, y);
	if (outcome == ADV_NO_HIT)
		return;
	ball->pilot.variant = outcome == ADV_BOSS_HIT ? ADV_BALL_PILOT_HIT : ADV_BALL_PILOT_LAUGHING;
	ball->pilot.ended = false;
	if (outcome == ADV_BOSS_HIT) {
		ball->hits++;
		ball->flash_time = FLASH_FRAMES;
		adv_sound(g, d, ADV_SONG_BOSS_HIT);
	}
}

static void fly(struct game_state *g, const struct game_data *d, struct adv_task *t,
                struct adv_egg_ball *ball)
{
	if (!adv_ball_fly(&ball->flight))
		begin(t, ball, HIDDEN);
	int x = adv_ball_x(t, &ball->flight), y = adv_ball_y(t, &ball->flight);
	animate(g, d, t, x, y);
	adv_boss_flash(g, &t->sprite, false);
	meet_players(g, d, t, x, y);
	if (ball->hits >= ADV_BALL_HITS) {
		wreck(g, d, t, ball);
		return;
	}
	calm_pilot(&ball->pilot);
	if (ball->flash_time && --ball->flash_time > WHITE_UNTIL && !(ball->flash_time & 2))
		adv_boss_flash(g, &t->sprite, true);
	show(g, t);
	adv_boss_set_goal(g, x, y, ADV_BALL_HITS - ball->hits);
}

static void smoulder(struct game_state *g, const struct game_data *d, struct adv_task *t,
                     struct adv_egg_ball *ball)
{
	int x = adv_ball_x(t, &ball->flight), y = adv_ball_y(t, &ball->flight);
	if (ball->time < BURN_UNTIL) {
		burn(g, d, t, x, y);
		return;
	}
	adv_escape_add(g, x, y - POD_HEIGHT);
	adv_capsule_add(g, x, y);
	g->music.boss = ADV_BOSS_MUSIC_END;
	adv_scrap_add(g, d,
	              (struct adv_scrap){ .x = (int16_t)x,
	                                  .y = (int16_t)y,
	                                  .anim = SHELL_ANIM,
	                                  .tiles = SHELL_TILES,
	                                  .vx = (int8_t)adv_ahead(t, SHELL_SPEED),
	                                  .spin = SHELL_SPIN,
	                                  .mirrored = adv_faces_right(t) });
	adv_task_remove(g, t);
}

static void step(struct game_state *g, const struct game_data *d, struct adv_task *t)
{
	struct adv_egg_ball *ball = &g->boss.egg_ball;
	if (t->phase == WAITING && ball->time++ == WAIT_FRAMES) {
		play(g, d, t);
		begin(t, ball, RISING);
	}
	switch (t->phase) {
	case RISING: rise(g, d, t, ball); break;
	case LAUGHING: laugh(g, d, t, ball); break;
	case HIDDEN: hide(g, d, t, ball); break;
	case FLYING: fly(g, d, t, ball); break;
	case FALLING: fall(g, d, t, &ball->flight); break;
	case BURNING: smoulder(g, d, t, ball); break;
	default: break;
	}
}

static void drop(struct game_state *g, struct adv_task *t)
{
	adv_boss_flash(g, &t->sprite, false);
	adv_boss_drop(g, &g->boss.egg_ball.pilot);
}

const struct adv_kind adv_egg_ball_kind = {
	.name = "egg-ball", .spawn = spawn, .step = step, .drop = drop, .of_enemy = true, .heap_size = 156
};

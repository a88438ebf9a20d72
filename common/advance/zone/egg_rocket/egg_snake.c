/* The Egg Snake hangs under an elastic bridge and runs to and fro along it. A hard landing near it tosses it
 * on top for a while, where it can be hit. Original: boss_6_egg_snake.c. */
#include <stdlib.h>

#include "advance/stage/counters.h"
#include "advance/zone/egg_rocket/egg_snake.h"

enum {
	ARRIVING,
	STARING,
	LAUGHING,
	BRACING,
	HANGING,
	TOSSED,
	UPRIGHT,
	DIVING,
	FLEEING,
	RESUMING,
	FALLING,
	LYING
};
enum { PRIORITY = 0x2100, BODY_ANIM = 662, BODY_TILES = 48, BODY_ORDER = 22 };
enum { PILOT_ANIM = 660, PILOT_TILES = 8, SPIKE_ANIM = 661, SPIKE_TILES = 4 };
enum { ARENA_LEFT = 144, ARENA_RIGHT = 176, ARENA_DEPTH = 32, FLOOR_BOUND = 2368 };
enum { ARRIVING_FRAMES = 120, PAUSE_FRAMES = 60, FLEEING_FRAMES = 120, UPRIGHT_TIMES = 4 };
enum { REACH = 120, SPEED = Q8(2), HURRY = Q8(0.25), TOSS_REACH = 2, FLASH_FRAMES = 32, WHITE_UNTIL = 16 };
enum { POINTS = 1000, WRECK_TOSS = Q8(-0.5), WRECK_GRAVITY = 5, BURST_PERIOD = 8, BURST_DEPTH = 32 };
enum { OPEN_HEIGHT = 48, STAMP_HEIGHT = 80 };

extern const struct adv_kind adv_egg_snake_kind;

static void spawn(struct game_state *g, const struct game_data *d, const struct adv_place *place)
{
	(void)d;
	struct adv_task *t = adv_task_place(g, &adv_egg_snake_kind, PRIORITY, place);
	struct adv_snake *snake = &g->boss.snake;
	*snake = (struct adv_snake){ .hits = g->setup.easy ? ADV_EASY_HEAD_START : 0,
		                     .speed = SPEED,
		                     .time = ARRIVING_FRAMES };
	adv_sprite_init(g, &t->sprite, BODY_TILES, BODY_ANIM, ADV_SNAKE_HANGING, BODY_ORDER);
	adv_sprite_init(g, &snake->pilot, PILOT_TILES, PILOT_ANIM, 0, BODY_ORDER - 1);
	adv_snake_set_mood(snake, &t->sprite, ADV_SNAKE_CALM);
	int bottom = place->y + ARENA_DEPTH;
	adv_arena_add(g, (struct adv_area){ (int16_t)(place->x - ARENA_LEFT), (int16_t)(bottom - GBA_HEIGHT),
	                                    (int16_t)(place->x + ARENA_RIGHT), (int16_t)bottom });
}

void adv_snake_animate(struct game_state *g, const struct game_data *d, struct adv_task *t, int y)
{
	struct adv_snake *snake = &g->boss.snake;
	adv_sprite_place(g, &t->sprite, snake->x, y);
	adv_sprite_place(g, &snake->pilot, snake->x, y);
	adv_sprite_step(g, d, &t->sprite);
	if (!snake->pilot_hidden)
		adv_sprite_step(g, d, &snake->pilot);
}

static void show(struct game_state *g, const struct adv_task *t)
{
	adv_show(g, &t->sprite);
	if (!g->boss.snake.pilot_hidden)
		adv_show(g, &g->boss.snake.pilot);
}

/* In pixels from the first link. */
static int along_bridge(const struct adv_snake *snake, const struct adv_task *t)
{
	return snake->x - t->place.x - ADV_SNAKE_CENTRE + ADV_SNAKE_LINKS / 2 * ADV_SNAKE_LINK_WIDTH;
}

static void ride_bridge(const struct game_data *d, struct adv_snake *snake, const struct adv_task *t)
{
	int offset = clamp32(adv_fine_sin(d, snake->turn) * REACH >> ADV_FINE_BITS, -REACH, REACH);
	snake->x = (int16_t)(t->place.x + ADV_SNAKE_CENTRE + offset);
	div_t at = div((int16_t)along_bridge(snake, t), ADV_SNAKE_LINK_WIDTH);
	const int16_t *sag = &snake->bridge.sag[at.quot];
	snake->y = (int16_t)(t->place.y + sag[0] + (sag[1] - sag[0]) * at.rem / ADV_SNAKE_LINK_WIDTH);
}

static void begin(struct adv_snake *snake, struct adv_task *t, uint8_t phase, unsigned frames)
{
	t->phase = phase;
	snake->time = (uint16_t)frames;
}

static void introduce(struct game_state *g, const struct game_data *d, struct adv_task *t)
{
	struct adv_snake *snake = &g->boss.snake;
	if (t->phase == ARRIVING && snake->time == ARRIVING_FRAMES) {
		adv_snake_bridge_add(g, &t->place);
		adv_snake_gun_add(g);
	}
	ride_bridge(d, snake, t);
	adv_snake_animate(g, d, t, snake->y);
	show(g, t);
	if (t->phase == LAUGHING ? !snake->pilot.ended : --snake->time != 0)
		return;
	if (t->phase == ARRIVING)
		adv_boss_play(g, d, ADV_EGG_SNAKE_SONG);
	begin(snake, t, t->phase + 1, PAUSE_FRAMES);
	adv_snake_set_mood(snake, &t->sprite, t->phase == LAUGHING ? ADV_SNAKE_GLOATING : ADV_SNAKE_CALM);
	snake->armed = t->phase == HANGING;
}

static void cruise(struct adv_snake *snake)
{
	snake->speed = SPEED;
	snake->hurry = 0;
}

/* The end links neither toss it nor let it be tossed. */
static bool is_tossed(const struct adv_snake *snake, const struct adv_task *t)
{
	int link = ((int16_t)along_bridge(snake, t) + ADV_SNAKE_LINK_WIDTH / 2) / ADV_SNAKE_LINK_WIDTH;
	int stamped = snake->bridge.stamped;
	return snake->bridge.plunging && min32(link, stamped) > 0 &&
	       max32(link, stamped) < ADV_SNAKE_LINKS - 1 && abs(link - stamped) <= TOSS_REACH;
}

static void set_body(struct adv_snake *snake, struct adv_task *t, unsigned variant)
{
	adv_sprite_play(&t->sprite, BODY_ANIM, variant);
	adv_snake_set_mood(snake, &t->sprite, ADV_SNAKE_CALM);
	snake->pilot_hidden = adv_snake_is_rolling(&t->sprite);
}

static void rise(struct game_state *g, const struct game_data *d, struct adv_task *t)
{
	struct adv_snake *snake = &g->boss.snake;
	if (t->sprite.variant != ADV_SNAKE_RISING) {
		if (snake->bridge.bounce_speed < 0)
			set_body(snake, t, ADV_SNAKE_RISING);
	} else if (t->sprite.ended) {
		unsigned choice = (adv_random(g) + g->stage.ticks) % UPRIGHT_TIMES;
		set_body(snake, t, ADV_SNAKE_UPRIGHT);
		snake->hits_when_tossed = snake->hits;
		begin(snake, t, UPRIGHT, adv_snake_pace(g, d, ADV_SNAKE_UPRIGHT_TIMES, choice));
	}
}

/* If it was hit on top, it speeds up for two seconds. */
static void hang_again(struct game_state *g, const struct game_data *d, struct adv_task *t)
{
	struct adv_snake *snake = &g->boss.snake;
	set_body(snake, t, ADV_SNAKE_HANGING);
	snake->hurry = HURRY;
	snake->top_speed = (int16_t)adv_snake_pace(g, d, ADV_SNAKE_TOP_SPEEDS, snake->hits);
	begin(snake, t, snake->hits == snake->hits_when_tossed ? RESUMING : FLEEING, FLEEING_FRAMES);
}

static void flee(struct adv_snake *snake, struct adv_task *t)
{
	if (snake->speed >= snake->top_speed) {
		snake->speed = snake->top_speed;
		snake->hurry = 0;
	}
	if (--snake->time == 0) {
		snake->hurry = -HURRY;
		t->phase = HANGING;
	}
}

static void decide(struct game_state *g, const struct game_data *d, struct adv_task *t)
{
	struct adv_snake *snake = &g->boss.snake;
	switch (t->phase) {
	case HANGING:
		if (is_tossed(snake, t))
			t->phase = TOSSED;
		if (t->phase == TOSSED || snake->speed < SPEED)
			cruise(snake);
		break;
	case TOSSED: rise(g, d, t); break;
	case UPRIGHT:
		if (snake->flash_time ? snake->flash_time <= WHITE_UNTIL : --snake->time == 0) {
			set_body(snake, t, ADV_SNAKE_DIVING);
			t->phase = DIVING;
		}
		break;
	case DIVING:
		if (t->sprite.ended)
			hang_again(g, d, t);
		break;
	case FLEEING: flee(snake, t); break;
	default: cruise(snake); t->phase = HANGING;
	}
}

static void meet_players(struct game_state *g, const struct game_data *d, struct adv_task *t)
{
	struct adv_snake *snake = &g->boss.snake;
	enum adv_outcome outcome = adv_boss_meets_jumpers(g, d, &t->sprite, snake->x, snake->y);
	if (outcome == ADV_NO_HIT)
		return;
	adv_snake_set_mood(snake, &t->sprite, outcome == ADV_BOSS_HIT ? ADV_SNAKE_HURT : ADV_SNAKE_GLOATING);
	snake->pilot.ended = false;
	if (outcome == ADV_BOSS_HIT) {
		snake->hits++;
		snake->flash_time = FLASH_FRAMES;
		adv_sound(g, d, ADV_SONG_BOSS_HIT);
	}
}

static void fall(struct game_state *g, const struct game_data *d, struct adv_task *t)
{
	struct adv_snake *snake = &g->boss.snake;
	snake->vy = (int16_t)(snake->vy + WRECK_GRAVITY);
	snake->height = (q8)((uint32_t)snake->height + (uint32_t)snake->vy);
	int y = (int16_t)(snake->y + q8_to_px(snake->height));
	if (adv_room_below(g, d, snake->x, y, ADV_LAYER_BACK) < 0) {
		snake->y = (int16_t)y;
		begin(snake, t, LYING, PAUSE_FRAMES);
		return;
	}
	adv_boss_flash(g, &t->sprite, false);
	if (++snake->time % BURST_PERIOD == 0)
		adv_wreck_burst_at(g, d, snake->x, y + BURST_DEPTH, WRECK_GRAVITY);
	adv_snake_animate(g, d, t, y);
	show(g, t);
}

static void shed_spikes(struct game_state *g, const struct game_data *d, int x, int y)
{
	static const struct adv_scrap spikes[] = { { .vx = -1, .spin = 256 },
		                                   { .x = 16, .y = 16, .vx = -4, .spin = 512 },
		                                   { .x = -16, .y = 16, .vx = 2, .spin = 768 },
		                                   { .x = -16, .y = 16, .spin = 128 } };
	for (size_t i = 0; i < COUNT_OF(spikes); i++) {
		struct adv_scrap spike = spikes[i];
		spike.x = (int16_t)(spike.x + x);
		spike.y = (int16_t)(spike.y + y);
		spike.anim = SPIKE_ANIM;
		spike.tiles = SPIKE_TILES;
		adv_scrap_add(g, d, spike);
	}
}

static void wreck(struct game_state *g, const struct game_data *d, struct adv_task *t)
{
	struct adv_snake *snake = &g->boss.snake;
	struct adv_camera *camera = &g->camera;
	snake->pilot.variant = ADV_SNAKE_HURT;
	snake->pilot_hidden = false;
	snake->vy = WRECK_TOSS;
	t->phase = FALLING;
	adv_sound(g, d, ADV_SONG_EXPLOSION);
	shed_spikes(g, d, snake->x, snake->y);
	adv_boss_lock_screen(g);
	adv_pan_add(g, camera->bottom - GBA_HEIGHT, camera->bottom + GBA_HEIGHT);
	g->stage.clock_stopped = g->stage.spawning_stopped = true;
	adv_add_score_quietly(g, POINTS);
	fall(g, d, t);
}

/* For the route search a toss counts as a hit, and is sought from high above. */
static void guide(struct game_state *g, const struct adv_task *t)
{
	const struct adv_snake *snake = &g->boss.snake;
	bool open = (t->phase == TOSSED || t->phase == UPRIGHT) && snake->flash_time == 0;
	adv_boss_set_goal(g, snake->x, t->place.y - (open ? OPEN_HEIGHT : STAMP_HEIGHT),
	                  2 * (ADV_SNAKE_HITS - snake->hits) + !open);
}

static void fight(struct game_state *g, const struct game_data *d, struct adv_task *t)
{
	struct adv_snake *snake = &g->boss.snake;
	snake->speed = (int16_t)(snake->speed + snake->hurry);
	snake->turn = (uint16_t)(snake->turn - q8_to_px(snake->speed));
	ride_bridge(d, snake, t);
	if (snake->flash_time == 0)
		meet_players(g, d, t);
	guide(g, t);
	if (snake->hits >= ADV_SNAKE_HITS) {
		wreck(g, d, t);
		return;
	}
	if (snake->pilot.ended && snake->pilot.variant % ADV_SNAKE_MOODS != ADV_SNAKE_CALM) {
		adv_snake_set_mood(snake, &t->sprite, ADV_SNAKE_CALM);
		adv_sprite_rewind(&snake->pilot);
	}
	adv_snake_animate(g, d, t, snake->y);
	snake->flash_time -= snake->flash_time > 0;
	adv_boss_flash(g, &t->sprite, snake->flash_time > WHITE_UNTIL && !(snake->flash_time & 2));
	show(g, t);
	decide(g, d, t);
}

/* Then the bridge goes, and the leader falls after the wreck. */
static void lie(struct game_state *g, const struct game_data *d, struct adv_task *t)
{
	struct adv_snake *snake = &g->boss.snake;
	if (--snake->time != 0) {
		adv_snake_animate(g, d, t, snake->y);
		show(g, t);
		return;
	}
	snake->bridge.gone = true;
	g->player[0].flags &= ~ADV_ON_OBJECT;
	g->camera.bottom = FLOOR_BOUND;
	g->music.boss = ADV_BOSS_MUSIC_END;
	adv_snake_begin_flight(g, t);
}

static void step(struct game_state *g, const struct game_data *d, struct adv_task *t)
{
	if (g->boss.snake.bridge.gone)
		adv_snake_fly(g, d, t);
	else if (t->phase < HANGING)
		introduce(g, d, t);
	else if (t->phase < FALLING)
		fight(g, d, t);
	else if (t->phase == FALLING)
		fall(g, d, t);
	else
		lie(g, d, t);
}

static void drop(struct game_state *g, struct adv_task *t)
{
	(void)t;
	adv_boss_drop(g, &g->boss.snake.pilot);
}

const struct adv_kind adv_egg_snake_kind = {
	.name = "egg-snake", .spawn = spawn, .step = step, .drop = drop, .of_enemy = true, .heap_size = 172
};

/* Yukimaru creeps along a floor or a wall, and throws a snowball at a leader who is in line with it. On a
 * wall, a first data byte of 0 puts the wall to its left. Original: yukimaru.c. */
#include "advance/enemy/enemy.h"

enum { THROWING, CREEPING }; /* phases, and the animation's variants */
enum { ON_FLOOR = 16, ANIM = 422, WALL_ANIM = 423, TILES = 8 };
enum { SPEED = Q8(0.625), FLOOR_LIFT = 6, SIGHT = 8, REST_FRAMES = 60 };
enum { THROWS_AT = 4, THROW_FRAMES = 13, WALL_THROW_FRAMES = 18 };
enum { BALL_ANIM = 427, BALL_TILE = 300, BALL_ORDER = 1, BALL_PRIORITY = 0x3000 };
enum {
	BALL_TOSS = Q8(-5),
	BALL_HEIGHT = 18,
	WALL_BALL_SPEED = 3,
	WALL_BALL_REACH = 10,
	WALL_BALL_SHIFT = 8,
	WALL_BALL_GRAVITY = 23
};

/* The task's own sprite is one half of it. */
struct yukimaru {
	struct adv_sprite other_half;
	int16_t travel, speed;
	int16_t depth; /* pixels toward the ground */
	uint8_t time, rest;
};

struct snowball {
	int16_t x, y, vx, vy, gravity;
};

extern const struct adv_kind adv_yukimaru_kind, adv_snowball_kind;

static enum adv_way ground_of(const struct adv_place *place)
{
	if (place->number == ON_FLOOR)
		return ADV_DOWN;
	return place->data[0] ? ADV_RIGHT : ADV_LEFT;
}

static void spawn(struct game_state *g, const struct game_data *d, const struct adv_place *place)
{
	bool on_wall = place->number != ON_FLOOR, flipped = on_wall && place->data[0] != 1;
	struct adv_task *t = adv_task_place(g, &adv_yukimaru_kind, ADV_PRIORITY_OBJECT, place);
	struct yukimaru *yukimaru = ADV_STATE(struct yukimaru, t);
	struct adv_sprite *other = &yukimaru->other_half;
	t->phase = CREEPING;
	yukimaru->speed = -SPEED;
	adv_sprite_init(g, &t->sprite, TILES, on_wall ? WALL_ANIM : ANIM, CREEPING, 0);
	adv_sprite_step(g, d, &t->sprite);
	adv_face_right(t, flipped);
	adv_sprite_init(g, other, TILES, t->sprite.anim, CREEPING, on_wall ? 0 : ADV_ENEMY_ORDER);
	adv_sprite_set_flag(other, ADV_FLIP_X, flipped || !on_wall);
	adv_sprite_set_flag(other, ADV_FLIP_Y, on_wall);
	adv_sprite_step(g, d, other);
}

static void throw_ball(struct game_state *g, const struct game_data *d, enum adv_way ground, int x, int y)
{
	struct adv_task *t = adv_task_add(g, &adv_snowball_kind, BALL_PRIORITY);
	int away = -adv_way_dx(ground);
	struct snowball *ball = ADV_STATE(struct snowball, t);
	/* A tossed ball keeps its place in quarter pixels and 16 bits, so from 8,192
	 * pixels on it starts far off the screen. */
	if (ground == ADV_DOWN)
		*ball = (struct snowball){ .x = (int16_t)(x * 4) / 4,
			                   .y = (int16_t)(y - BALL_HEIGHT),
			                   .vy = BALL_TOSS,
			                   .gravity = ADV_ENEMY_GRAVITY };
	else
		*ball = (struct snowball){ .x = (int16_t)(x + away * WALL_BALL_REACH - WALL_BALL_SHIFT),
			                   .y = (int16_t)y,
			                   .vx = (int16_t)(away * WALL_BALL_SPEED),
			                   .gravity = WALL_BALL_GRAVITY };
	adv_sprite_init_at(&t->sprite, BALL_TILE, BALL_ANIM, 0, BALL_ORDER);
	t->sprite.look.priority = 0;
	adv_sprite_step(g, d, &t->sprite);
}

static void step_snowball(struct game_state *g, const struct game_data *d, struct adv_task *t)
{
	enum { LEFT = 20, TOP = 20, RIGHT = 16, BOTTOM = 80 };
	struct snowball *ball = ADV_STATE(struct snowball, t);
	ball->vy = (int16_t)(ball->vy + ball->gravity);
	ball->x = (int16_t)(ball->x + ball->vx);
	ball->y = (int16_t)(ball->y + q8_to_px(ball->vy));
	adv_shot_meets_players(g, d, &t->sprite, ball->x, ball->y);
	adv_sprite_place(g, &t->sprite, ball->x, ball->y);
	if (adv_near_screen(&t->sprite, LEFT, TOP, RIGHT, BOTTOM))
		adv_step_and_show(g, d, &t->sprite);
	else
		adv_task_remove(g, t);
}

static void begin(struct adv_task *t, struct yukimaru *yukimaru, uint8_t phase)
{
	t->sprite.variant = yukimaru->other_half.variant = t->phase = phase;
	yukimaru->time = 0;
}

static bool sees(const struct adv_player *p, enum adv_way ground, int x, int y)
{
	int dx = adv_player_px(p) - x, dy = adv_player_py(p) - y;
	int aside = ground == ADV_DOWN ? dx : dy;
	return dx * adv_way_dx(ground) + dy * adv_way_dy(ground) <= 0 && aside >= -SIGHT && aside <= SIGHT;
}

static void decide(const struct game_state *g, struct adv_task *t, struct yukimaru *yukimaru, int x, int y)
{
	enum adv_way ground = ground_of(&t->place);
	int axis = ground != ADV_DOWN;
	int along = q8_to_px(yukimaru->travel) - adv_place_offset(&t->place, axis);
	if (along <= 0) {
		yukimaru->speed = SPEED;
	} else if (along >= adv_place_length(&t->place, 2 + axis)) {
		yukimaru->speed = -SPEED;
	} else if (yukimaru->rest != 0) {
		yukimaru->rest--;
	} else if (sees(&g->player[0], ground, x, y)) {
		yukimaru->rest = REST_FRAMES;
		begin(t, yukimaru, THROWING);
	}
}

static void step(struct game_state *g, const struct game_data *d, struct adv_task *t)
{
	struct yukimaru *yukimaru = ADV_STATE(struct yukimaru, t);
	enum adv_way ground = ground_of(&t->place);
	if (t->phase == CREEPING)
		yukimaru->travel = (int16_t)(yukimaru->travel + yukimaru->speed);
	int along = q8_to_px(yukimaru->travel);
	int x = t->place.x + (ground == ADV_DOWN ? along : adv_way_dx(ground) * yukimaru->depth);
	int y = t->place.y + (ground == ADV_DOWN ? yukimaru->depth - FLOOR_LIFT : along);

	/* One on a left wall throws before it meets the players, and the others after. */
	bool throws = t->phase == THROWING && ++yukimaru->time == THROWS_AT;
	if (throws && ground == ADV_LEFT)
		throw_ball(g, d, ground, x, y);
	if (!adv_enemy_survives(g, d, t, x, y))
		return;
	if (throws && ground != ADV_LEFT)
		throw_ball(g, d, ground, x, y);

	if (t->phase == CREEPING || ground == ADV_DOWN)
		yukimaru->depth =
			(int16_t)(yukimaru->depth + adv_terrain_sense_near(adv_level_of(g, d), x, y,
		                                                           ADV_LAYER_BACK, ground, NULL));
	if (t->phase == CREEPING)
		decide(g, t, yukimaru, x, y);
	else if (yukimaru->time == (ground == ADV_DOWN ? THROW_FRAMES : WALL_THROW_FRAMES))
		begin(t, yukimaru, CREEPING);
	adv_sprite_place(g, &yukimaru->other_half, x, y);
	adv_step_and_show(g, d, &t->sprite);
	adv_step_and_show(g, d, &yukimaru->other_half);
}

static void drop(struct game_state *g, struct adv_task *t)
{
	adv_sprite_release(g, &ADV_STATE(struct yukimaru, t)->other_half);
}

const struct adv_kind adv_yukimaru_kind = {
	.name = "yukimaru", .spawn = spawn, .step = step, .drop = drop, .of_enemy = true, .heap_size = 132
};
const struct adv_kind adv_snowball_kind = {
	.name = "snowball", .step = step_snowball, .of_enemy = true, .heap_size = 56
};

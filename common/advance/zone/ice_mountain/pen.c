/* Pen waddles to and fro, and rolls a snowball ahead when the leader is near. Original: pen_mk1.c. */
#include <stdlib.h>

#include "advance/enemy/enemy.h"

enum { WALKING, THROWING }; /* phases, and the animation's variants */
enum { ZONE = 4, ANIM = 426, TILES = 6, SPEED = Q8(0.625), END_GAP = 8, SIGHT = 80 };
enum { REST_FRAMES = 60, THROWS_AT = 13, THROW_FRAMES = 17, HAND_RIGHT = 4, HAND_LEFT = 6 };
enum { SNOW_PRIORITY = 0x3000, SNOW_ORDER = 9, SNOW_GRAVITY = 60 };
enum { BALL_ANIM = 428, BALL_TILE = 301, BALL_SPEED = Q8(2), BALL_LIFE = 800, SLOPE_GRIP = 1000 };
enum { HARDEST_LANDING = Q8(4), SHARPEST_BEND = 63, SHALLOW = 5 };
enum { BURST_ANIM = 429, BURST_TILE = 305, BURST_TOSS = Q8(-3.75), BURST_DEPTH = 80 };

struct pen {
	q8 travel;
	int16_t y;
	uint8_t time, rest;
};

struct ball {
	q8 x, y;
	int16_t vx, vy, age;
	uint8_t angle; /* of the ground that it rolls on */
	bool aloft;
};

/* Two lumps that fly apart from its place, a pixel a frame. */
struct burst {
	q8 y;
	int16_t age;
};

extern const struct adv_kind adv_pen_kind, adv_rolling_snowball_kind, adv_snow_burst_kind;

static struct adv_task *add_snow(struct game_state *g, const struct game_data *d, const struct adv_kind *kind,
                                 unsigned tile, unsigned anim)
{
	struct adv_task *t = adv_task_add(g, kind, SNOW_PRIORITY);
	adv_sprite_init_at(&t->sprite, tile, anim, 0, SNOW_ORDER);
	adv_sprite_step(g, d, &t->sprite);
	return t;
}

static void step_burst(struct game_state *g, const struct game_data *d, struct adv_task *t)
{
	struct burst *burst = ADV_STATE(struct burst, t);
	burst->y += BURST_TOSS + ++burst->age * SNOW_GRAVITY;
	adv_sprite_place(g, &t->sprite, t->place.x - burst->age, q8_to_px(burst->y));
	if (t->sprite.look.y > GBA_HEIGHT + BURST_DEPTH) {
		adv_task_remove(g, t);
		return;
	}
	adv_step_and_show(g, d, &t->sprite);
	adv_sprite_place(g, &t->sprite, t->place.x + burst->age, q8_to_px(burst->y));
	adv_show(g, &t->sprite);
}

/* Only ground that rises to the right is ever too steep. */
static bool is_too_steep(uint8_t angle)
{
	enum { WALL = 193, OVERHANG = 163, SPAN = 28 };
	return (uint8_t)(angle - WALL) <= SPAN || (uint8_t)(angle - OVERHANG) <= SPAN;
}

/* Meets ground that is `room` pixels below; false if that bursts it. */
static bool follow_ground(struct ball *ball, int room, uint8_t angle)
{
	if (room > 0) {
		ball->vy = (int16_t)(ball->aloft ? ball->vy : 0);
		ball->aloft = true;
		return true;
	}
	if (ball->aloft) {
		ball->angle = 0;
		if (ball->vy > HARDEST_LANDING)
			return false;
	}
	if (room < 0) {
		ball->aloft = false;
		ball->y += q8_from_px(room);
		ball->vy = 0;
	}
	if (!ball->aloft) {
		if ((int8_t)abs((int8_t)(ball->angle - angle)) > SHARPEST_BEND)
			return false;
		ball->angle = angle;
	}
	return room < -SHALLOW || !is_too_steep(angle);
}

static void step_ball(struct game_state *g, const struct game_data *d, struct adv_task *t)
{
	enum { MARGIN = 60, BOTTOM_MARGIN = 140 };
	struct ball *ball = ADV_STATE(struct ball, t);
	if (ball->aloft)
		ball->vy += SNOW_GRAVITY;
	ball->x += ball->vx;
	ball->y += ball->vy;
	int x = q8_to_px(ball->x), y = q8_to_px(ball->y);
	ball->vx = (int16_t)(ball->vx + adv_fine_sin(d, ball->angle * 4) / SLOPE_GRIP);
	ball->y += adv_fine_cos(d, ball->angle * 4) / SLOPE_GRIP;

	uint8_t angle = 0;
	int room = adv_terrain_sense_near(adv_level_of(g, d), x, y, ADV_LAYER_BACK, ADV_DOWN, &angle);
	adv_sprite_place(g, &t->sprite, x, y);
	if (adv_shot_meets_players(g, d, &t->sprite, x, y) || ++ball->age == BALL_LIFE ||
	    !follow_ground(ball, room, angle)) {
		struct adv_task *burst = add_snow(g, d, &adv_snow_burst_kind, BURST_TILE, BURST_ANIM);
		burst->place.x = (int16_t)x;
		ADV_STATE(struct burst, burst)->y = q8_from_px(y);
		adv_task_remove(g, t);
	} else if ((room > 0 || room < -SHALLOW) &&
	           !adv_near_screen(&t->sprite, MARGIN, MARGIN, MARGIN, BOTTOM_MARGIN)) {
		adv_task_remove(g, t);
	} else {
		adv_step_and_show(g, d, &t->sprite);
	}
}

/* The way to the ground is in pixels, but the original adds it to 256ths. */
static void roll_ball(struct game_state *g, const struct game_data *d, const struct adv_task *pen, int x,
                      int y)
{
	x += adv_faces_right(pen) ? HAND_RIGHT : -HAND_LEFT;
	*ADV_STATE(struct ball, add_snow(g, d, &adv_rolling_snowball_kind, BALL_TILE, BALL_ANIM)) =
		(struct ball){ .x = q8_from_px(x),
		               .y = q8_from_px(y) + adv_room_below(g, d, x, y, ADV_LAYER_BACK),
		               .vx = (int16_t)adv_ahead(pen, BALL_SPEED) };
}

static void spawn(struct game_state *g, const struct game_data *d, const struct adv_place *place)
{
	if (adv_easy_spares(g, ZONE))
		return;
	struct adv_task *t = adv_enemy_place(g, &adv_pen_kind, place, ANIM, TILES);
	ADV_STATE(struct pen, t)->y = place->y;
	adv_sprite_step(g, d, &t->sprite);
}

static void decide(const struct game_state *g, struct adv_task *t, struct pen *pen, int x, int y)
{
	int64_t dx = adv_player_px(&g->player[0]) - x, dy = adv_player_py(&g->player[0]) - y;
	if (q8_to_px(pen->travel) <= adv_patrol_left(t) + END_GAP) {
		adv_face_right(t, true);
	} else if (q8_to_px(pen->travel) >= adv_patrol_right(t)) {
		adv_face_right(t, false);
	} else if (pen->rest != 0) {
		pen->rest--;
	} else if (dx * dx + dy * dy < (int64_t)SIGHT * SIGHT) {
		pen->time = 0;
		pen->rest = REST_FRAMES;
		t->sprite.variant = t->phase = THROWING;
	}
}

static void step(struct game_state *g, const struct game_data *d, struct adv_task *t)
{
	struct pen *pen = ADV_STATE(struct pen, t);
	if (t->phase == WALKING)
		pen->travel += adv_ahead(t, SPEED);
	int x = t->place.x + q8_to_px(pen->travel), y = pen->y;
	if (!adv_enemy_survives(g, d, t, x, y))
		return;
	/* As it throws, it moves to the ground twice over. */
	pen->y = (int16_t)(y + adv_room_below(g, d, x, y, ADV_LAYER_BACK) * (t->phase == THROWING ? 2 : 1));
	if (t->phase == WALKING)
		decide(g, t, pen, x, y);
	else if (++pen->time == THROWS_AT)
		roll_ball(g, d, t, x, y);
	else if (pen->time == THROW_FRAMES)
		t->sprite.variant = t->phase = WALKING;
	adv_step_and_show(g, d, &t->sprite);
}

const struct adv_kind adv_pen_kind = {
	.name = "pen", .spawn = spawn, .step = step, .of_enemy = true, .heap_size = 76
};
const struct adv_kind adv_rolling_snowball_kind = {
	.name = "rolling-snowball", .step = step_ball, .of_enemy = true, .heap_size = 76
};
const struct adv_kind adv_snow_burst_kind = { .name = "snow-burst", .step = step_burst, .heap_size = 76 };

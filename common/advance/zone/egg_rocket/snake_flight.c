/* Eggman rises from the Egg Snake's wreck, sees the leader and flees to the right, with the leader after him.
 * There is no capsule. Original: sub_8032F58. */
#include "advance/boss/eggman.h"
#include "advance/player/rules.h"
#include "advance/screen/screens.h"
#include "advance/zone/egg_rocket/egg_snake.h"

enum { RISING, FACING_ABOUT, STARTLED, TURNING_AWAY, FLEEING, GONE };
enum { POD_TILES = 30, POD_ORDER = 19, POD_TURNING = 1, PILOT_TILES = 12 };
enum { PILOT_SINGED = 4, PILOT_FLEEING = 6, PILOT_STARTLED = 7, PILOT_TURNING = 9 }; /* variants */
enum { RISE_SPEED = Q8(0.5), RISE = 90, FLEE_SPEED = Q8(2.5), HEAD_START = 96 };
enum { OUT_OF_SIGHT = GBA_WIDTH + 120, LINGER_FRAMES = 180 };

struct flight {
	q8 x;
	bool risen;
};

void adv_snake_begin_flight(struct game_state *g, struct adv_task *t)
{
	struct adv_snake *snake = &g->boss.snake;
	adv_sprite_release(g, &t->sprite);
	adv_sprite_release(g, &snake->pilot);
	adv_sprite_init(g, &t->sprite, POD_TILES, ADV_POD_ANIM, ADV_POD_STEADY, POD_ORDER);
	adv_sprite_init(g, &snake->pilot, PILOT_TILES, ADV_PILOT_ANIM, PILOT_SINGED, POD_ORDER - 1);
	snake->height = 0;
	ADV_STATE(struct flight, t)->x = q8_from_px(snake->x);
	t->phase = RISING;
}

static void halt(struct adv_player *p)
{
	p->vx = p->vy = p->speed = 0;
	p->held = 0;
}

/* A leader who has landed is turned toward him by one frame's press, and the camera stops. */
static void stop_leader(struct game_state *g, struct adv_player *p)
{
	if (p->flags & (ADV_IN_AIR | ADV_ON_OBJECT))
		return;
	if (p->flags & ADV_NO_CONTROL) {
		p->held = 0;
		return;
	}
	halt(p);
	p->flags |= ADV_NO_CONTROL;
	p->held = g->boss.snake.x > adv_player_px(p) ? BUTTON_RIGHT : BUTTON_LEFT;
	g->camera.speed_x = 0;
	g->camera.right = (int16_t)(g->camera.x + 2 * GBA_WIDTH);
}

static void begin(struct adv_snake *snake, struct adv_task *t, uint8_t phase)
{
	bool turns = phase == FACING_ABOUT || phase == TURNING_AWAY;
	bool has_turned = t->sprite.variant == POD_TURNING;
	if (turns || has_turned)
		adv_sprite_play(&t->sprite, ADV_POD_ANIM, turns ? POD_TURNING : ADV_POD_STEADY);
	if (has_turned)
		t->sprite.look.flags = snake->pilot.look.flags = ADV_FLIP_X;
	adv_sprite_play(&snake->pilot, ADV_PILOT_ANIM,
	                turns               ? PILOT_TURNING
	                : phase == STARTLED ? PILOT_STARTLED
	                                    : PILOT_FLEEING);
	t->phase = phase;
}

static void rise(struct game_state *g, struct adv_task *t, struct flight *flight)
{
	struct adv_snake *snake = &g->boss.snake;
	struct adv_player *p = &g->player[0];
	stop_leader(g, p);
	if (snake->height > Q8(RISE)) {
		snake->height = Q8(RISE);
		flight->risen = true;
	}
	if (flight->risen && p->flags & ADV_NO_CONTROL)
		begin(snake, t, snake->x > adv_player_px(p) ? STARTLED : FACING_ABOUT);
}

static void give_chase(struct game_state *g, const struct game_data *d, struct adv_task *t)
{
	struct adv_snake *snake = &g->boss.snake;
	struct adv_player *p = &g->player[0];
	if (adv_player_px(p) < snake->x - HEAD_START)
		p->held = BUTTON_RIGHT;
	if (adv_player_px(p) > g->camera.x + OUT_OF_SIGHT)
		halt(p);
	if (t->phase == GONE) {
		if (--snake->time == 0)
			adv_task_remove(g, t);
	} else if (snake->x - g->camera.x > OUT_OF_SIGHT) {
		t->phase = GONE;
		snake->time = LINGER_FRAMES;
		adv_results_create(g, d, g->stage.rings, g->stage.clock);
	}
}

void adv_snake_fly(struct game_state *g, const struct game_data *d, struct adv_task *t)
{
	struct adv_snake *snake = &g->boss.snake;
	struct flight *flight = ADV_STATE(struct flight, t);
	if (!flight->risen)
		snake->height += RISE_SPEED;
	if (t->phase >= FLEEING)
		flight->x += FLEE_SPEED;
	snake->x = (int16_t)q8_to_px(flight->x);
	if (t->phase != GONE) {
		adv_snake_animate(g, d, t, snake->y + q8_to_px(-snake->height));
		adv_show(g, &t->sprite);
		adv_show(g, &snake->pilot);
	}
	if (t->phase == RISING)
		rise(g, t, flight);
	else if (t->phase >= FLEEING)
		give_chase(g, d, t);
	else if (snake->pilot.ended)
		begin(snake, t, t->phase == STARTLED && adv_faces_right(t) ? FLEEING : t->phase + 1);
}

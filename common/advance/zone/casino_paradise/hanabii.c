/* Hanabii walks to and fro, and fires a rocket straight up when the leader is near.
 * Original: Task_HanabiiInit. */
#include "advance/enemy/enemy.h"

enum { WALKING, FIRING };  /* phases, and the animation's variants */
enum { RISING, BURSTING }; /* the rocket's phases */
enum { ANIM = 415, TILES = 20, SPEED = Q8(0.625), LEFT_MARGIN = 8, SIGHT = 100, RELOAD_FRAMES = 100 };
enum { SHOT_FRAME = 7, FIRE_FRAMES = 19, MUZZLE_RIGHT = 4, MUZZLE_LEFT = -6, MUZZLE_HEIGHT = 20 };
enum { ROCKET_ANIM = 419, BURST_ANIM = 416, ROCKET_TILES = 16, ROCKET_ORDER = 9, ROCKET_PRIORITY = 0x3000 };
enum { ROCKET_SPEED = Q8(-3.6875), ROCKET_GRAVITY = 44, BURST_SPEED = -16, BURST_FRAMES = 20 };
enum { MARGIN = 60, MARGIN_BELOW = 140 };

struct hanabii {
	q8 travel;
	int32_t drop; /* pixels below its place */
	uint8_t time, reload;
};

struct rocket {
	int16_t x, y, vy;
	uint8_t time;
};

extern const struct adv_kind adv_hanabii_kind, adv_hanabii_rocket_kind;

static void show_other_quarters(struct game_state *g, struct adv_sprite quarter)
{
	quarter.look.flags = ADV_FLIP_Y;
	adv_show_mirrored(g, &quarter);
	quarter.look.flags = ADV_FLIP_X;
	adv_show(g, &quarter);
}

static void step_rocket(struct game_state *g, const struct game_data *d, struct adv_task *t)
{
	struct rocket *rocket = ADV_STATE(struct rocket, t);
	struct adv_sprite *s = &t->sprite;
	if (t->phase == RISING) {
		rocket->vy += ROCKET_GRAVITY;
		rocket->y = (int16_t)(rocket->y + q8_to_px(rocket->vy));
	}
	adv_shot_meets_players(g, d, s, rocket->x, rocket->y);
	adv_sprite_place(g, s, rocket->x, rocket->y);
	if (!adv_near_screen(s, MARGIN, MARGIN, MARGIN, MARGIN_BELOW) ||
	    (t->phase == BURSTING && ++rocket->time > BURST_FRAMES)) {
		adv_task_remove(g, t);
		return;
	}
	adv_step_and_show(g, d, s);
	if (t->phase == BURSTING) {
		show_other_quarters(g, *s);
	} else if (rocket->vy > BURST_SPEED) {
		t->phase = BURSTING;
		adv_sprite_play(s, BURST_ANIM, 0);
	}
}

static void fire(struct game_state *g, const struct game_data *d, int x, int y)
{
	struct adv_task *t = adv_task_add(g, &adv_hanabii_rocket_kind, ROCKET_PRIORITY);
	*ADV_STATE(struct rocket, t) =
		(struct rocket){ .x = (int16_t)x, .y = (int16_t)y, .vy = ROCKET_SPEED };
	adv_sprite_init(g, &t->sprite, ROCKET_TILES, ROCKET_ANIM, 0, ROCKET_ORDER);
	adv_sprite_step(g, d, &t->sprite);
}

static void spawn(struct game_state *g, const struct game_data *d, const struct adv_place *place)
{
	adv_sprite_step(g, d, &adv_enemy_place(g, &adv_hanabii_kind, place, ANIM, TILES)->sprite);
}

static void begin(struct adv_task *t, uint8_t phase)
{
	t->phase = phase;
	ADV_STATE(struct hanabii, t)->time = 0;
	adv_sprite_play(&t->sprite, ANIM, phase);
}

/* QUIRK(hanabii-sees-far): each square is kept in 16 bits, so from 182 pixels away it turns negative. */
static bool sees(const struct adv_player *p, int x, int y)
{
	int dx = (int16_t)(adv_player_px(p) - x);
	int dy = (int16_t)(adv_player_py(p) - y);
	return (int16_t)(dx * dx) + (int16_t)(dy * dy) < SIGHT * SIGHT;
}

static void decide(const struct game_state *g, struct adv_task *t, struct hanabii *hanabii, int x, int y)
{
	bool at_left = q8_to_px(hanabii->travel) <= adv_patrol_left(t) + LEFT_MARGIN;
	if (at_left || q8_to_px(hanabii->travel) >= adv_patrol_right(t)) {
		adv_face_right(t, at_left);
	} else if (hanabii->reload) {
		hanabii->reload--;
	} else if (sees(&g->player[0], x, y)) {
		hanabii->reload = RELOAD_FRAMES;
		begin(t, FIRING);
	}
}

static void step(struct game_state *g, const struct game_data *d, struct adv_task *t)
{
	struct hanabii *hanabii = ADV_STATE(struct hanabii, t);
	if (t->phase == WALKING)
		hanabii->travel += adv_ahead(t, SPEED);
	int x = t->place.x + q8_to_px(hanabii->travel);
	int y = (int16_t)(t->place.y + hanabii->drop);
	if (!adv_enemy_survives(g, d, t, x, y))
		return;
	hanabii->drop += adv_room_below(g, d, x, y, ADV_LAYER_BACK);
	if (t->phase == WALKING)
		decide(g, t, hanabii, x, y);
	else if (++hanabii->time == SHOT_FRAME)
		fire(g, d, x + (adv_faces_right(t) ? MUZZLE_RIGHT : MUZZLE_LEFT), y - MUZZLE_HEIGHT);
	else if (hanabii->time == FIRE_FRAMES)
		begin(t, WALKING);
	adv_step_and_show(g, d, &t->sprite);
}

const struct adv_kind adv_hanabii_kind = {
	.name = "hanabii", .spawn = spawn, .step = step, .of_enemy = true, .heap_size = 76
};
const struct adv_kind adv_hanabii_rocket_kind = {
	.name = "hanabii-rocket", .step = step_rocket, .of_enemy = true, .heap_size = 56
};

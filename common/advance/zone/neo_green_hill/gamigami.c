/* GamiGami, the crab, walks to and fro and lobs a shot to each side at either end. Data byte 3 puts it on
 * the back layer. Original: Task_GamiGamiInit. */
#include "advance/enemy/enemy.h"

enum { WALKING, FIRING }; /* phases, and the animation's variants */
enum { ANIM = 404, TILES = 30, SPEED = Q8(0.625), LIFT = 6, SHOT_FRAME = 15, FIRE_FRAMES = 19 };
enum { CLAW_X = 14, CLAW_Y = -20 };
enum { SHOT_ANIM = 410, SHOT_TILE = 305, SHOT_ORDER = 9, SHOT_VX = Q8(1.5), SHOT_VY = Q8(-2) };
enum { MARGIN_LEFT = 20, MARGIN_TOP = 20, MARGIN_RIGHT = 16, MARGIN_BOTTOM = 80 };

struct gamigami {
	q8 travel;
	int16_t speed, y;
	uint8_t fire_time;
};

struct shot {
	q8 x;
	int16_t y, vx, vy;
};

extern const struct adv_kind adv_gamigami_kind, adv_gamigami_shot_kind;

static void step_shot(struct game_state *g, const struct game_data *d, struct adv_task *t)
{
	struct shot *shot = ADV_STATE(struct shot, t);
	shot->x += shot->vx;
	shot->vy = (int16_t)(shot->vy + ADV_ENEMY_GRAVITY);
	shot->y = (int16_t)(shot->y + q8_to_px(shot->vy));
	adv_shot_meets_players(g, d, &t->sprite, q8_to_px(shot->x), shot->y);
	adv_sprite_place(g, &t->sprite, q8_to_px(shot->x), shot->y);
	if (adv_near_screen(&t->sprite, MARGIN_LEFT, MARGIN_TOP, MARGIN_RIGHT, MARGIN_BOTTOM))
		adv_step_and_show(g, d, &t->sprite);
	else
		adv_task_remove(g, t);
}

static void shoot(struct game_state *g, const struct game_data *d, int x, int y, int side)
{
	struct adv_task *t = adv_task_add(g, &adv_gamigami_shot_kind, ADV_PRIORITY_PLAYER);
	*ADV_STATE(struct shot, t) = (struct shot){ .x = q8_from_px(x + side * CLAW_X),
		                                    .y = (int16_t)(y + CLAW_Y),
		                                    .vx = (int16_t)(side * SHOT_VX),
		                                    .vy = SHOT_VY };
	adv_sprite_init_at(&t->sprite, SHOT_TILE, SHOT_ANIM, 0, SHOT_ORDER);
	adv_sprite_step(g, d, &t->sprite);
}

static void spawn(struct game_state *g, const struct game_data *d, const struct adv_place *place)
{
	struct adv_task *t = adv_enemy_place(g, &adv_gamigami_kind, place, ANIM, TILES);
	*ADV_STATE(struct gamigami, t) =
		(struct gamigami){ .speed = adv_player_px(&g->player[0]) >= place->x ? SPEED : -SPEED,
		                   .y = (int16_t)(place->y - LIFT) };
	adv_sprite_step(g, d, &t->sprite);
}

static bool has_reached_end(const struct adv_task *t, const struct gamigami *crab, int travel)
{
	return travel <= adv_patrol_left(t) ? crab->speed < 0
	                                    : travel >= adv_patrol_right(t) && crab->speed > 0;
}

static void step(struct game_state *g, const struct game_data *d, struct adv_task *t)
{
	struct gamigami *crab = ADV_STATE(struct gamigami, t);
	if (t->phase == WALKING)
		crab->travel += crab->speed;
	int travel = crab->travel / Q8(1);
	int x = t->place.x + travel;
	if (t->phase == FIRING && ++crab->fire_time == SHOT_FRAME) {
		shoot(g, d, x, crab->y, 1);
		shoot(g, d, x, crab->y, -1);
	}
	if (!adv_enemy_survives(g, d, t, x, crab->y))
		return;
	crab->y = (int16_t)(crab->y + adv_room_below(g, d, x, crab->y, t->place.data[3] != 0));

	if (t->phase == WALKING && has_reached_end(t, crab, travel)) {
		crab->speed = (int16_t)-crab->speed;
		t->sprite.variant = t->phase = FIRING;
	} else if (crab->fire_time == FIRE_FRAMES) {
		crab->fire_time = 0;
		t->sprite.variant = t->phase = WALKING;
	}
	adv_step_and_show(g, d, &t->sprite);
}

const struct adv_kind adv_gamigami_kind = {
	.name = "gamigami", .spawn = spawn, .step = step, .of_enemy = true
};
const struct adv_kind adv_gamigami_shot_kind = { .name = "gamigami-shot",
	                                         .step = step_shot,
	                                         .of_enemy = true };

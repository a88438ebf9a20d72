/* GamiGami, the crab, walks to and fro and lobs a shot to each side at either end. Data byte 3 puts it on
 * the back layer. Original: Task_GamiGamiInit. */
#include "advance/enemy/lob.h"

enum { WALKING, FIRING }; /* phases, and the animation's variants */
enum { ANIM = 404, TILES = 30, SPEED = Q8(0.625), LIFT = 6, SHOT_FRAME = 15, FIRE_FRAMES = 19 };
enum { CLAW_X = 14, CLAW_Y = -20 };
enum { SHOT_ANIM = 410, SHOT_TILE = 305, SHOT_VY = Q8(-2) };

struct gamigami {
	q8 travel;
	int16_t speed, y;
	uint8_t fire_time;
};

extern const struct adv_kind adv_gamigami_kind, adv_gamigami_shot_kind;

static void shoot(struct game_state *g, const struct game_data *d, int x, int y, int side)
{
	struct adv_task *t =
		adv_lob_add(g, &adv_gamigami_shot_kind, x + side * CLAW_X, y + CLAW_Y, side, SHOT_VY);
	adv_sprite_init_at(&t->sprite, SHOT_TILE, SHOT_ANIM, 0, ADV_LOB_ORDER);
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
	.name = "gamigami", .spawn = spawn, .step = step, .of_enemy = true, .heap_size = 80
};
const struct adv_kind adv_gamigami_shot_kind = {
	.name = "gamigami-shot", .step = adv_lob_step, .of_enemy = true, .heap_size = 60
};

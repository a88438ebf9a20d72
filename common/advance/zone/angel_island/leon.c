/* Leon, a chameleon, walks to and fro and lashes its tongue at the leader. Original: Task_LeonInit. */
#include "advance/enemy/enemy.h"

enum { WALKING, LASHING, TURNING }; /* phases, and the animation's variants */
enum { ZONE = 5, ANIM = 430, TILES = 24, SPEED = Q8(0.625), FEET = 3 };
enum { SIGHT_AHEAD = 80, SIGHT_UP = 32, SIGHT_DOWN = 8 };
enum { LASH_FRAMES = 31, TURN_FRAMES = 14, REST_FRAMES = 60 };

struct leon {
	q8 travel;
	int16_t y;
	uint8_t time;
	uint8_t rest; /* the original starts with what its memory held; see onsoku-ref -z */
};

extern const struct adv_kind adv_leon_kind;

static void spawn(struct game_state *g, const struct game_data *d, const struct adv_place *place)
{
	if (adv_easy_spares(g, ZONE))
		return;
	struct adv_task *t = adv_enemy_place(g, &adv_leon_kind, place, ANIM, TILES);
	ADV_STATE(struct leon, t)->y = place->y;
	adv_sprite_step(g, d, &t->sprite);
}

static void begin(struct adv_task *t, uint8_t phase)
{
	t->sprite.variant = t->phase = phase;
	ADV_STATE(struct leon, t)->time = 0;
}

static void decide(const struct game_state *g, struct adv_task *t, struct leon *leon, int x, int y)
{
	bool at_left = q8_to_px(leon->travel) <= adv_patrol_left(t);
	int ahead = adv_ahead(t, adv_player_px(&g->player[0]) - x);
	int below = adv_player_py(&g->player[0]) - y;
	if (at_left || q8_to_px(leon->travel) >= adv_patrol_right(t)) {
		if (at_left == adv_faces_right(t))
			return;
		adv_face_right(t, at_left);
		begin(t, TURNING);
	} else if (leon->rest > 0) {
		leon->rest--;
	} else if (ahead >= 0 && ahead <= SIGHT_AHEAD && below >= -SIGHT_UP && below <= SIGHT_DOWN) {
		leon->rest = REST_FRAMES;
		begin(t, LASHING);
	}
}

static void step(struct game_state *g, const struct game_data *d, struct adv_task *t)
{
	struct leon *leon = ADV_STATE(struct leon, t);
	if (t->phase == WALKING)
		leon->travel += adv_ahead(t, SPEED);
	int x = t->place.x + q8_to_px(leon->travel);
	int y = leon->y;
	if (adv_out_of_range(g, x, y) && adv_task_despawn_if_far(g, t))
		return;
	if (t->phase == LASHING)
		adv_part_meets_leader(g, d, &t->sprite, ADV_HITBOX_ATTACK, x, y);
	if (!adv_enemy_survives(g, d, t, x, y))
		return;
	leon->y = (int16_t)(y + adv_room_below(g, d, x, y + FEET, ADV_LAYER_BACK));

	if (t->phase == WALKING)
		decide(g, t, leon, x, y);
	else if (++leon->time == (t->phase == LASHING ? LASH_FRAMES : TURN_FRAMES))
		begin(t, WALKING);
	adv_step_and_show(g, d, &t->sprite);
}

const struct adv_kind adv_leon_kind = {
	.name = "leon", .spawn = spawn, .step = step, .of_enemy = true, .heap_size = 80
};

/* Kuraa drifts to and fro, and stops now and then to sting; it cannot be beaten while it does.
 * Original: kuraa.c. */
#include "advance/enemy/enemy.h"

enum { DRIFTING, STINGING }; /* phases, and the animation's variants */
enum { ANIM = 425, TILES = 15, SPEED = Q8(0.25), STING_FRAMES = 120, REST_FRAMES = 500 };

struct kuraa {
	q8 travel;
	int16_t speed, rest;
	uint8_t time;
};

extern const struct adv_kind adv_kuraa_kind;

static void spawn(struct game_state *g, const struct game_data *d, const struct adv_place *place)
{
	struct adv_task *t = adv_enemy_place(g, &adv_kuraa_kind, place, ANIM, TILES);
	ADV_STATE(struct kuraa, t)->speed = -SPEED;
	adv_sprite_step(g, d, &t->sprite);
}

/* Each of these two is false once it has gone. */
static bool drift(struct game_state *g, const struct game_data *d, struct adv_task *t, struct kuraa *kuraa)
{
	kuraa->travel += kuraa->speed;
	int along = q8_to_px(kuraa->travel);
	if (!adv_enemy_survives(g, d, t, t->place.x + along, t->place.y))
		return false;
	if (along <= adv_patrol_left(t)) {
		kuraa->speed = SPEED;
	} else if (along >= adv_patrol_right(t)) {
		kuraa->speed = -SPEED;
	} else if (kuraa->rest != 0) {
		kuraa->rest--;
	} else {
		kuraa->time = 0;
		kuraa->rest = REST_FRAMES;
		t->sprite.variant = t->phase = STINGING;
	}
	return true;
}

static bool sting(struct game_state *g, const struct game_data *d, struct adv_task *t, struct kuraa *kuraa)
{
	int x = t->place.x + q8_to_px(kuraa->travel);
	if (adv_out_of_range(g, x, t->place.y) && adv_task_despawn_if_far(g, t))
		return false;
	adv_sprite_place(g, &t->sprite, x, t->place.y);
	adv_part_meets_leader(g, d, &t->sprite, ADV_HITBOX_BODY, x, t->place.y);
	if (++kuraa->time == STING_FRAMES)
		t->sprite.variant = t->phase = DRIFTING;
	return true;
}

/* Its art is its left half. */
static void step(struct game_state *g, const struct game_data *d, struct adv_task *t)
{
	struct kuraa *kuraa = ADV_STATE(struct kuraa, t);
	if (t->phase == DRIFTING ? !drift(g, d, t, kuraa) : !sting(g, d, t, kuraa))
		return;
	adv_step_and_show(g, d, &t->sprite);
	adv_face_right(t, true);
	adv_show(g, &t->sprite);
	adv_face_right(t, false);
}

const struct adv_kind adv_kuraa_kind = {
	.name = "kuraa", .spawn = spawn, .step = step, .of_enemy = true, .heap_size = 72
};

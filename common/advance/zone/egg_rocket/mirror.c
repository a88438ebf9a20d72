/* Mirror glides to and fro as a spark that nothing can beat, and now and then takes shape to shoot at the
 * leader. An easy game has none. Original: Task_Mirror. */
#include "advance/zone/egg_rocket/pellet.h"

enum { GLIDING, SHOOTING }; /* phases, and the animation's variants */
enum {
	ZONE = 6,
	ANIM = 432,
	TILES = 20,
	SPEED = Q8(0.625),
	GLIDE_FRAMES = 90,
	SHOT_FRAME = 20,
	SHOOTING_FRAMES = 60
};
enum { SHOT_ANIM = 435, SHOT_TILE = 300, SHOT_SPEED = 2, MUZZLE_X = 8, MUZZLE_HEIGHT = 16 };

struct mirror {
	q8 travel; /* from its place */
	bool going_right;
	uint8_t wait, time;
};

extern const struct adv_kind adv_mirror_kind;

static void spawn(struct game_state *g, const struct game_data *d, const struct adv_place *place)
{
	if (!adv_easy_spares(g, ZONE))
		adv_sprite_step(g, d, &adv_enemy_place(g, &adv_mirror_kind, place, ANIM, TILES)->sprite);
}

/* The follower passes through it. */
static void burn_leader(struct game_state *g, const struct game_data *d, const struct adv_task *t, int x)
{
	struct adv_player *p = &g->player[0];
	struct adv_rect spark = adv_rect_at(t->sprite.hitbox[ADV_HITBOX_BODY], x, t->place.y);
	if (t->sprite.has_hitbox[ADV_HITBOX_BODY] &&
	    adv_rects_touch(spark, adv_player_hitbox(p, ADV_HITBOX_BODY)))
		adv_enemy_hits(g, d, p);
}

static void glide(struct game_state *g, const struct game_data *d, struct adv_task *t, struct mirror *mirror)
{
	mirror->travel += mirror->going_right ? SPEED : -SPEED;
	int travel = q8_to_px(mirror->travel);
	int x = t->place.x + travel;
	if (adv_out_of_range(g, x, t->place.y) && adv_task_despawn_if_far(g, t))
		return;
	burn_leader(g, d, t, x);
	if (travel <= adv_patrol_left(t) || travel >= adv_patrol_right(t)) {
		mirror->going_right = travel <= adv_patrol_left(t);
	} else if (mirror->wait-- == 0) {
		adv_face_right(t, adv_player_px(&g->player[0]) > x);
		mirror->wait = GLIDE_FRAMES;
		mirror->time = 0;
		t->sprite.variant = t->phase = SHOOTING;
	}
	adv_sprite_place(g, &t->sprite, x, t->place.y);
	adv_step_and_show(g, d, &t->sprite);
}

static void shoot(struct game_state *g, const struct game_data *d, struct adv_task *t, struct mirror *mirror)
{
	int x = t->place.x + q8_to_px(mirror->travel);
	if (!adv_enemy_survives(g, d, t, x, t->place.y))
		return;
	if (++mirror->time == SHOT_FRAME)
		adv_pellet_add(g, d,
		               (struct adv_pellet){ .x = (int16_t)(x + adv_ahead(t, MUZZLE_X)),
		                                    .y = (int16_t)(t->place.y - MUZZLE_HEIGHT),
		                                    .vx = (int8_t)adv_ahead(t, SHOT_SPEED),
		                                    .anim = SHOT_ANIM,
		                                    .tile = SHOT_TILE });
	if (mirror->time == SHOOTING_FRAMES)
		t->sprite.variant = t->phase = GLIDING;
	adv_step_and_show(g, d, &t->sprite);
}

static void step(struct game_state *g, const struct game_data *d, struct adv_task *t)
{
	if (t->phase == GLIDING)
		glide(g, d, t, ADV_STATE(struct mirror, t));
	else
		shoot(g, d, t, ADV_STATE(struct mirror, t));
}

const struct adv_kind adv_mirror_kind = {
	.name = "mirror", .spawn = spawn, .step = step, .of_enemy = true, .heap_size = 72
};

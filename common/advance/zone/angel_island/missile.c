/* Mecha Knuckles' missile, which drifts out, lights its motor and then steers for the leader.
 * Original: Task_MechaKnucklesRocketInit. */
#include <stdlib.h>

#include "advance/effect/effects.h"
#include "advance/zone/angel_island/mecha_knuckles.h"

enum { ANIM = 656, TILES = 64, ORDER = 21, PRIORITY = ADV_PRIORITY_OBJECT + 1 };
enum { DRIFT = Q8(0.25), THRUST = Q8(0.25), HALF_THRUST_BIT = 1 << 12, LIT_AFTER = 16, STEERS_AFTER = 24 };
enum { STEERING = 12, FORESIGHT = 8, TOLERANCE = Q8(8) };
enum { NOSE = Q8(21), NOZZLE = Q8(-26), SMOKE_SPREAD = Q8(4), SIDE_MARGIN = 32, MARGIN = 64 };

struct missile {
	q8 x, y;
	int16_t vx, vy, thrust, age;
	uint16_t heading; /* in steps of a turn */
	bool right;       /* as it was fired */
};

extern const struct adv_kind adv_missile_kind;

void adv_missile_add(struct game_state *g, q8 x, q8 y, bool right)
{
	struct adv_task *t = adv_task_add(g, &adv_missile_kind, PRIORITY);
	*ADV_STATE(struct missile, t) = (struct missile){
		.x = x,
		.y = y,
		.vx = right ? DRIFT : -DRIFT,
		.thrust = adv_random(g) & HALF_THRUST_BIT ? THRUST / 2 : THRUST,
		.heading = right ? 0 : ADV_TURN / 2,
		.right = right,
	};
	adv_sprite_init(g, &t->sprite, TILES, ANIM, 0, ORDER);
	t->sprite.look.flags = ADV_AFFINE;
}

/* It aims to pass at the leader's height, or a little above. */
static void steer(const struct game_data *d, struct missile *missile, const struct adv_player *p)
{
	int across = abs(missile->vx + adv_cos(d, missile->heading) * FORESIGHT);
	int down = missile->vy + adv_sin(d, missile->heading) * FORESIGHT;
	int32_t product = (int32_t)((uint32_t)down * (uint32_t)abs(p->x - missile->x));
	q8 drop = across ? product / across : 0;
	q8 wanted = p->y - missile->y;
	int dip = (drop < wanted - TOLERANCE) - (drop > wanted);
	missile->heading = (uint16_t)(missile->heading + dip * (missile->vx > 0 ? STEERING : -STEERING));
}

static q8 x_along(const struct game_data *d, const struct missile *missile, q8 distance)
{
	return missile->x + q8_mul(distance, adv_cos(d, missile->heading));
}

static q8 y_along(const struct game_data *d, const struct missile *missile, q8 distance)
{
	return missile->y + q8_mul(distance, adv_sin(d, missile->heading));
}

static void fly(const struct game_state *g, const struct game_data *d, struct missile *missile)
{
	if (missile->age > STEERS_AFTER)
		steer(d, missile, &g->player[0]);
	missile->x += missile->vx;
	missile->y += missile->vy;
	if (missile->age++ <= LIT_AFTER)
		return;
	missile->vx = (int16_t)(missile->vx + q8_mul(missile->thrust, adv_cos(d, missile->heading)));
	missile->vy = (int16_t)(missile->vy + q8_mul(missile->thrust, adv_sin(d, missile->heading)));
}

static void leave(struct game_state *g, const struct game_data *d, struct adv_task *t)
{
	adv_sound_stop(g, d, ADV_SONG_UPDRAFT);
	adv_task_remove(g, t);
}

static void step(struct game_state *g, const struct game_data *d, struct adv_task *t)
{
	struct missile *missile = ADV_STATE(struct missile, t);
	struct adv_sprite *s = &t->sprite;
	fly(g, d, missile);
	if (adv_shot_meets_players(g, d, s, q8_to_px(missile->x), q8_to_px(missile->y))) {
		adv_explosion_add(g, x_along(d, missile, NOSE), y_along(d, missile, NOSE));
		leave(g, d, t);
		return;
	}
	q8 smoke = NOZZLE + (q8)(adv_random(g) % SMOKE_SPREAD);
	adv_brake_dust_add(g, q8_to_px(x_along(d, missile, smoke)), q8_to_px(y_along(d, missile, smoke)));
	adv_sprite_place(g, s, q8_to_px(missile->x), q8_to_px(missile->y));
	if (!adv_near_screen(s, SIDE_MARGIN, MARGIN, SIDE_MARGIN - 1, MARGIN - 1)) {
		leave(g, d, t);
		return;
	}
	/* It is drawn pointing left. */
	struct adv_pose_matrix pose = { .turn = (uint16_t)(missile->heading +
		                                           (missile->right ? 0 : ADV_TURN / 2)),
		                        .scale_x = missile->right ? Q8(-1) : Q8(1),
		                        .scale_y = Q8(1) };
	s->look.matrix = adv_next_matrix(g);
	adv_sprite_step(g, d, s);
	adv_sprite_transform(g, d, s, pose);
	adv_show(g, s);
}

const struct adv_kind adv_missile_kind = {
	.name = "missile", .step = step, .of_enemy = true, .heap_size = 80
};

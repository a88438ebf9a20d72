/* Oct, the octopus, waits for the leader to come near, and then floats to and fro and drops shots. Its
 * picture is one half, which is shown twice. Original: Task_OctInit. */
#include <stdlib.h>

#include "advance/zone/egg_rocket/pellet.h"

enum { WAITING, FLOATING, TURNING, SHOOTING };
enum { CALM, SPITTING }; /* variants */
enum { ANIM = 433, TILES = 8, SIGHT = 120, SPEED = Q8(0.75), FLOAT_FRAMES = 60 };
enum { TURN_FRAMES = 30, SWAY_SCALE = 55, SHOT_FRAME = 20, SHOOTING_FRAMES = 26 };
enum { SHOT_ANIM = 436, SHOT_TILE = 304, SHOT_PRIORITY = 2, SHOT_SPEED = 2, MOUTH_HEIGHT = 2 };

struct oct {
	q8 travel; /* from its place */
	bool going_right;
	bool turned; /* and it is not yet back inside its patrol range */
	uint8_t wait, time;
};

extern const struct adv_kind adv_oct_kind;

static void spawn(struct game_state *g, const struct game_data *d, const struct adv_place *place)
{
	adv_sprite_step(g, d, &adv_enemy_place(g, &adv_oct_kind, place, ANIM, TILES)->sprite);
}

static void move(const struct game_data *d, const struct adv_task *t, struct oct *oct)
{
	int sway = adv_fine_sin(d, ADV_TURN / TURN_FRAMES * oct->time) / SWAY_SCALE;
	int ahead = t->phase == FLOATING ? SPEED : t->phase == TURNING ? -sway : 0;
	oct->travel += oct->going_right ? ahead : -ahead;
}

static void decide(struct adv_task *t, struct oct *oct)
{
	int travel = q8_to_px(oct->travel);
	bool at_left = travel <= adv_patrol_left(t);
	bool at_end = at_left || travel >= adv_patrol_right(t);
	oct->time = 0;
	if (at_end && !oct->turned) {
		oct->going_right = at_left;
		t->phase = TURNING;
	} else if (!at_end && oct->wait-- == 0) {
		oct->wait = FLOAT_FRAMES;
		t->sprite.variant = SPITTING;
		t->phase = SHOOTING;
	}
	oct->turned = at_end;
}

static void play_through(struct game_state *g, const struct game_data *d, struct adv_task *t, int x)
{
	int time = ++ADV_STATE(struct oct, t)->time;
	if (t->phase == SHOOTING && time == SHOT_FRAME)
		adv_pellet_add(g, d,
		               (struct adv_pellet){ .x = (int16_t)x,
		                                    .y = (int16_t)(t->place.y - MOUTH_HEIGHT),
		                                    .vy = SHOT_SPEED,
		                                    .anim = SHOT_ANIM,
		                                    .tile = SHOT_TILE,
		                                    .priority = SHOT_PRIORITY });
	if (time == (t->phase == SHOOTING ? SHOOTING_FRAMES : TURN_FRAMES)) {
		adv_sprite_play(&t->sprite, ANIM, CALM);
		t->phase = FLOATING;
	}
}

static void show_halves(struct game_state *g, struct adv_task *t)
{
	adv_show(g, &t->sprite);
	adv_face_right(t, true);
	adv_show(g, &t->sprite);
	adv_face_right(t, false);
}

static void step(struct game_state *g, const struct game_data *d, struct adv_task *t)
{
	struct oct *oct = ADV_STATE(struct oct, t);
	bool floating = t->phase == FLOATING;
	move(d, t, oct);
	int x = t->place.x + q8_to_px(oct->travel);
	if (adv_out_of_range(g, x, t->place.y) && adv_task_despawn_if_far(g, t))
		return;
	if (floating)
		adv_sprite_step(g, d, &t->sprite);
	if (!adv_enemy_survives(g, d, t, x, t->place.y))
		return;

	if (floating)
		decide(t, oct);
	else if (t->phase != WAITING)
		play_through(g, d, t, x);
	else if (abs(adv_player_px(&g->player[0]) - x) < SIGHT)
		t->phase = FLOATING;
	if (!floating)
		adv_sprite_step(g, d, &t->sprite);
	show_halves(g, t);
}

const struct adv_kind adv_oct_kind = {
	.name = "oct", .spawn = spawn, .step = step, .of_enemy = true, .heap_size = 72
};

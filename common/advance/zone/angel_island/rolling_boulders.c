/* A place that lets a boulder roll to the right every two seconds. The first data byte counts the landings
 * that a boulder survives. Original: boulder_spawner.c. */
#include <stdlib.h>

#include "advance/object/object.h"
#include "advance/object/rubble.h"
#include "advance/player/hurt.h"

enum { ROLLING, FALLING };
enum { ANIM = 457, TILES = 16, PERIOD = 120 };
enum { FIRST_SPEED = Q8(0.25), PULL = 1250, GRAVITY = 32, STEEPEST = 5, SINK = 2 };

struct boulder {
	q8 x, y, vx, vy;
	uint8_t landings;
};

extern const struct adv_kind adv_rolling_boulders_kind, adv_rolling_boulder_kind;

static void spawn(struct game_state *g, const struct game_data *d, const struct adv_place *place)
{
	(void)d;
	adv_task_place(g, &adv_rolling_boulders_kind, ADV_PRIORITY_OBJECT, place);
}

static void step_source(struct game_state *g, const struct game_data *d, struct adv_task *source)
{
	if (g->stage.ticks % PERIOD == 0) {
		struct adv_task *t = adv_task_add(g, &adv_rolling_boulder_kind, ADV_PRIORITY_OBJECT);
		t->place = source->place;
		*ADV_STATE(struct boulder, t) = (struct boulder){ .x = q8_from_px(t->place.x),
			                                          .y = q8_from_px(t->place.y),
			                                          .vx = FIRST_SPEED };
		adv_sprite_init(g, &t->sprite, TILES, ANIM, 0, ADV_OBJECT_ORDER);
		adv_sprite_step(g, d, &t->sprite);
	}
	adv_task_despawn_if_far(g, source);
}

static void roll(const struct game_state *g, const struct game_data *d, struct adv_task *t, int x, int y)
{
	struct boulder *boulder = ADV_STATE(struct boulder, t);
	uint8_t angle = 0; /* just above the ground, the original reads a leftover byte; see onsoku-ref -z */
	int drop = adv_terrain_sense_near(adv_level_of(g, d), x, y, ADV_LAYER_BACK, ADV_DOWN, &angle);
	if (drop > STEEPEST) {
		boulder->vy += abs(boulder->vx) * 2 / 5;
		t->phase = FALLING;
	} else {
		boulder->vx += adv_fine_cos(d, angle * 4) / PULL;
		boulder->y += q8_from_px(drop + SINK);
	}
}

/* False if it has landed once too often. */
static bool fall(const struct game_state *g, const struct game_data *d, struct adv_task *t, int x, int y)
{
	struct boulder *boulder = ADV_STATE(struct boulder, t);
	if (adv_room_below(g, d, x, y, ADV_LAYER_BACK) >= 0) {
		boulder->vy += GRAVITY;
		return true;
	}
	boulder->vy = 0;
	t->phase = ROLLING;
	return boulder->landings++ < t->place.data[0];
}

static void shatter(struct game_state *g, const struct game_data *d, struct adv_task *t, int x, int y)
{
	adv_rubble_add(g, d, &adv_rock_rubble, x, y, t->sprite.look.x, t->sprite.look.y);
	if (!adv_out_of_range(g, x, y))
		adv_sound(g, d, ADV_SONG_EXPLOSION);
	adv_task_remove(g, t);
}

static void step_boulder(struct game_state *g, const struct game_data *d, struct adv_task *t)
{
	struct boulder *boulder = ADV_STATE(struct boulder, t);
	int x = q8_to_px(boulder->x);
	int y = q8_to_px(boulder->y);
	adv_sprite_place(g, &t->sprite, x, y);
	/* Its source's place in the act is tested as if it were one on the screen. */
	if (adv_out_of_range(g, x, y) &&
	    adv_out_of_range(g, g->camera.x + t->place.x, g->camera.y + t->place.y)) {
		adv_task_remove(g, t);
		return;
	}
	for (int i = 0; i < g->player_count; i++)
		if (adv_sprite_touches(&t->sprite, x, y, &g->player[i]))
			adv_hurt_player(g, d, &g->player[i]);
	if (t->phase == ROLLING) {
		roll(g, d, t, x, y);
	} else if (!fall(g, d, t, x, y)) {
		shatter(g, d, t, x, y);
		return;
	}
	boulder->x += boulder->vx;
	boulder->y += boulder->vy;
	adv_step_and_show(g, d, &t->sprite);
}

const struct adv_kind adv_rolling_boulders_kind = {
	.name = "rolling-boulders", .spawn = spawn, .step = step_source, .heap_size = 188
};
const struct adv_kind adv_rolling_boulder_kind = { .name = "rolling-boulder",
	                                           .step = step_boulder,
	                                           .heap_size = 188 };

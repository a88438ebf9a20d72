/* An area whose ground is a conveyor belt, which runs to the right if the first data byte is not 0. In a
 * snowy zone it is a drift that slows a player down. Original: CreateEntity_ConveyorBelt. */
#include "advance/object/object.h"
#include "advance/stage/act.h"
#include "advance/stage/terrain.h"

enum { BELT_SPEED = Q8(0.625), WALL_GAP = 8, SNOW_PERCENT = 95 };

extern const struct adv_kind adv_moving_floor_kind;

static void spawn(struct game_state *g, const struct game_data *d, const struct adv_place *place)
{
	(void)d;
	adv_task_place(g, &adv_moving_floor_kind, ADV_PRIORITY_OBJECT, place);
}

static void convey(const struct game_state *g, const struct game_data *d, struct adv_player *p, bool right)
{
	p->x += right ? BELT_SPEED : -BELT_SPEED;
	if (right)
		adv_keep_off_wall(g, d, p, ADV_RIGHT, WALL_GAP);
	adv_keep_off_wall(g, d, p, ADV_LEFT, WALL_GAP);
}

static void step(struct game_state *g, const struct game_data *d, struct adv_task *t)
{
	for (struct adv_player *p = g->player; p < g->player + g->player_count; p++) {
		if (p->flags & (ADV_DEAD | ADV_IN_AIR) || !adv_player_within(p, adv_place_area(&t->place)))
			continue;
		if (adv_act_of(g)->objects->moving_floor.is_snow)
			p->speed = (int16_t)(p->speed * SNOW_PERCENT / 100);
		else
			convey(g, d, p, t->place.data[0]);
	}
	adv_task_despawn_if_far(g, t);
}

const struct adv_kind adv_moving_floor_kind = {
	.name = "moving-floor", .spawn = spawn, .step = step, .area = adv_place_area, .heap_size = 64
};

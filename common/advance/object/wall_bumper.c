/* An area of scenery that throws a player off at a slant. Its first data byte is the way: odd to the right,
 * and from 3 up downward. Original: Task_WallBumper. */
#include "advance/object/bumper.h"

enum { FIRST_DOWNWARD = 3, SPEED_X = Q8(5), SPEED_UP = Q8(-7), SPEED_DOWN = Q8(6) };

extern const struct adv_kind adv_wall_bumper_kind;

static void spawn(struct game_state *g, const struct game_data *d, const struct adv_place *place)
{
	(void)d;
	adv_task_place(g, &adv_wall_bumper_kind, ADV_PRIORITY_OBJECT, place);
}

static void step(struct game_state *g, const struct game_data *d, struct adv_task *t)
{
	for (struct adv_player *p = g->player; p < g->player + g->player_count; p++) {
		if (p->flags & ADV_DEAD || !adv_player_within(p, adv_place_area(&t->place)))
			continue;
		adv_sound(g, d, ADV_SONG_BUMPER_B);
		adv_bump_into_air(p);
		p->vx = t->place.data[0] & 1 ? SPEED_X : -SPEED_X;
		p->vy = (int8_t)t->place.data[0] < FIRST_DOWNWARD ? SPEED_UP : SPEED_DOWN;
		if (adv_bump_out_of_flight(g, d, p)) {
			p->flags |= ADV_CURLED;
			adv_player_set_size(p, ADV_BALL);
		}
	}
	adv_task_despawn_if_far(g, t);
}

const struct adv_kind adv_wall_bumper_kind = {
	.name = "wall-bumper", .spawn = spawn, .step = step, .area = adv_place_area, .heap_size = 64
};

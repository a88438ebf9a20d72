/* The lip of a ramp, which throws a fast player up and on: to the right, or with a first data byte of 0 to
 * the left. Original: Task_InclineRamp. */
#include "advance/object/object.h"

enum { TOO_SLOW = Q8(4), GAIN = Q8(4), FASTEST = Q8(17), LIFT = Q8(8) };

extern const struct adv_kind adv_ramp_kind;

static void spawn(struct game_state *g, const struct game_data *d, const struct adv_place *place)
{
	(void)d;
	adv_task_place(g, &adv_ramp_kind, ADV_PRIORITY_OBJECT, place);
}

static void step(struct game_state *g, const struct game_data *d, struct adv_task *t)
{
	int way = t->place.data[0] ? 1 : -1;
	for (int i = 0; i < g->player_count; i++) {
		struct adv_player *p = &g->player[i];
		if (p->flags & ADV_DEAD || way * p->vx <= TOO_SLOW ||
		    !adv_player_within(p, adv_place_area(&t->place)))
			continue;
		p->flags &= ~ADV_CURLED;
		p->vx = (int16_t)(way * min32(way * p->vx + GAIN, FASTEST));
		adv_launch(g, d, p, -LIFT, ADV_POSE_TWIRL);
		adv_sound(g, d, ADV_SONG_SPRING);
	}
	adv_task_despawn_if_far(g, t);
}

const struct adv_kind adv_ramp_kind = {
	.name = "ramp", .spawn = spawn, .step = step, .area = adv_place_area, .heap_size = 12
};

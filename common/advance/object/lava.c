/* An area that hurts, or kills outright if its first data byte is not 0. Original: Task_Lava. */
#include "advance/object/object.h"
#include "advance/player/hurt.h"

extern const struct adv_kind adv_lava_kind;

static void spawn(struct game_state *g, const struct game_data *d, const struct adv_place *place)
{
	(void)d;
	adv_task_place(g, &adv_lava_kind, ADV_PRIORITY_OBJECT, place);
}

static void step(struct game_state *g, const struct game_data *d, struct adv_task *t)
{
	if (adv_task_despawn_if_far(g, t))
		return;
	for (struct adv_player *p = g->player; p < g->player + g->player_count; p++) {
		if (p->flags & (ADV_HELD | ADV_DEAD) || !adv_player_within(p, adv_place_area(&t->place)))
			continue;
		if (t->place.data[0])
			p->flags |= ADV_DEAD;
		else
			adv_hurt_player(g, d, p);
	}
}

const struct adv_kind adv_lava_kind = {
	.name = "lava", .spawn = spawn, .step = step, .area = adv_place_area, .heap_size = 64
};

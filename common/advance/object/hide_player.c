/* An area that hides the players who enter it, or shows them again if its first data byte is 0. Its last is
 * added to the task's priority. Original: Task_Toggle_PlayerVisibility. */
#include "advance/object/object.h"

extern const struct adv_kind adv_hide_player_kind;

static void spawn(struct game_state *g, const struct game_data *d, const struct adv_place *place)
{
	(void)d;
	adv_task_place(g, &adv_hide_player_kind, ADV_PRIORITY_OBJECT + place->data[3], place);
}

static void step(struct game_state *g, const struct game_data *d, struct adv_task *t)
{
	(void)d;
	for (struct adv_player *p = g->player; p < g->player + g->player_count; p++) {
		if (p->flags & ADV_DEAD)
			p->flags &= ~ADV_HIDDEN;
		else if (adv_player_within(p, adv_place_area(&t->place)))
			adv_player_set(p, ADV_HIDDEN, t->place.data[0]);
	}
	adv_task_despawn_if_far(g, t);
}

const struct adv_kind adv_hide_player_kind = {
	.name = "hide-player", .spawn = spawn, .step = step, .area = adv_place_area, .heap_size = 64
};

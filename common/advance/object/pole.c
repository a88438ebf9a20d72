#include "advance/object/pole.h"

bool adv_pole_step(struct game_state *g, const struct game_data *d, struct adv_task *t,
                   void (*try_catch)(struct game_state *g, const struct game_data *d, struct adv_task *t,
                                     struct adv_player *p),
                   void (*hold)(struct game_state *g, struct adv_task *t))
{
	unsigned phase = t->phase;
	for (int i = 0;
	     i < g->player_count && t->phase == ADV_POLE_WAITING && !(g->player[0].flags & ADV_DEAD); i++)
		try_catch(g, d, t, &g->player[i]);
	if (!adv_object_stays(g, t))
		return false;
	if (phase == ADV_POLE_BENDING)
		hold(g, t);
	if (adv_step_and_show(g, d, &t->sprite) || phase != ADV_POLE_SWAYING)
		return false;
	t->phase = ADV_POLE_WAITING;
	return true;
}

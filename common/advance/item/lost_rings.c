#include "advance/item/items.h"

const struct adv_kind adv_lost_rings_kind = { .name = "lost-rings", .step = adv_task_idle };

void adv_lost_rings_start(struct game_state *g)
{
	adv_task_add(g, &adv_lost_rings_kind, ADV_PRIORITY_OBJECT + 1);
}

void adv_pulled_ring_add(struct game_state *g, const struct game_data *d, int x, int y)
{
	(void)g, (void)d, (void)x, (void)y;
}

void adv_lose_rings(struct game_state *g, const struct game_data *d)
{
	adv_sound(g, d, ADV_SONG_RINGS_LOST);
	g->stage.rings = 0;
}

/* A box that puts whoever is in it on the front or the back layer. Original: Task_Toggle_PlayerLayer. */
#include "advance/object/object.h"

enum { TO_FRONT = 17 };

extern const struct adv_kind adv_layer_switch_kind;

static void spawn(struct game_state *g, const struct game_data *d, const struct adv_place *place)
{
	(void)d;
	adv_task_place(g, &adv_layer_switch_kind, ADV_PRIORITY_OBJECT, place);
}

static void step(struct game_state *g, const struct game_data *d, struct adv_task *t)
{
	(void)d;
	const struct adv_place *place = &t->place;
	for (int i = 0; i < g->player_count; i++) {
		struct adv_player *p = &g->player[i];
		if (adv_player_within(p, adv_place_area(place)))
			p->layer = place->number == TO_FRONT ? ADV_LAYER_FRONT : ADV_LAYER_BACK;
	}
	adv_task_despawn_if_far(g, t);
}

const struct adv_kind adv_layer_switch_kind = {
	.name = "layer-switch", .spawn = spawn, .step = step, .area = adv_place_area, .heap_size = 12
};

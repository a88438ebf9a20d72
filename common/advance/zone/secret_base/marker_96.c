/* A spot that rolls a player up, at the mouth of a tube. Original: Task_Interactable096. */
#include "advance/object/object.h"
#include "advance/player/player.h"

enum { REACH = 8 };

extern const struct adv_kind adv_marker_96_kind;

static void spawn(struct game_state *g, const struct game_data *d, const struct adv_place *place)
{
	(void)d;
	adv_task_place(g, &adv_marker_96_kind, ADV_PRIORITY_OBJECT, place);
}

static struct adv_rect area(const struct adv_place *place)
{
	return adv_square_about(place->x, place->y, REACH);
}

static void step(struct game_state *g, const struct game_data *d, struct adv_task *t)
{
	for (struct adv_player *p = g->player; p < g->player + g->player_count; p++) {
		if (p->flags & ADV_DEAD || !adv_player_within(p, area(&t->place)))
			continue;
		adv_player_cancel_moves(g, d, p);
		adv_roll_up(p);
	}
	adv_task_despawn_if_far(g, t);
}

const struct adv_kind adv_marker_96_kind = {
	.name = "marker-96", .spawn = spawn, .step = step, .area = area, .heap_size = 64
};

/* A bend in a track through the air, and a ledge to whoever is not on the track. Its first data byte says how
 * it is flipped. Original: Task_TrackAirCorner. */
#include "advance/object/object.h"

enum { ANIM = 592, SHARED_TILE = 308, FLIPPED_X = 1, FLIPPED_Y, FLIPPED_BOTH, SINK = Q8(2) };

extern const struct adv_kind adv_air_corner_kind;

static void spawn(struct game_state *g, const struct game_data *d, const struct adv_place *place)
{
	struct adv_sprite *s = &adv_task_place(g, &adv_air_corner_kind, ADV_PRIORITY_OBJECT, place)->sprite;
	unsigned flip = place->data[0];
	adv_sprite_init_at(s, SHARED_TILE, ANIM, 0, ADV_OBJECT_ORDER);
	adv_sprite_set_flag(s, ADV_FLIP_X, flip == FLIPPED_X || flip == FLIPPED_BOTH);
	adv_sprite_set_flag(s, ADV_FLIP_Y, flip == FLIPPED_Y || flip == FLIPPED_BOTH);
	adv_sprite_step(g, d, s);
}

static void step(struct game_state *g, const struct game_data *d, struct adv_task *t)
{
	for (struct adv_player *p = g->player; p < g->player + g->player_count; p++)
		if (!(p->flags & ADV_HELD) && adv_solid_ledge(g, d, t, t->place.x, t->place.y, p))
			p->y += SINK;
	if (adv_object_stays(g, t))
		adv_show(g, &t->sprite);
}

const struct adv_kind adv_air_corner_kind = {
	.name = "air-corner", .spawn = spawn, .step = step, .heap_size = 60
};

/* A spiked ball that swings to and fro and hurts. Original: iron_ball.c. */
#include "advance/object/object.h"
#include "advance/player/hurt.h"
#include "advance/stage/act.h"

enum { ANIM = 510, ANGEL_ISLAND_ANIM = 541, TILES = 36 };

extern const struct adv_kind adv_iron_ball_kind;

static void spawn(struct game_state *g, const struct game_data *d, const struct adv_place *place)
{
	unsigned anim = adv_zone_of(g) == ADV_ZONE_ANGEL_ISLAND ? ANGEL_ISLAND_ANIM : ANIM;
	adv_sprite_step(g, d, &adv_object_add(g, &adv_iron_ball_kind, place, TILES, anim, 0)->sprite);
}

static void step(struct game_state *g, const struct game_data *d, struct adv_task *t)
{
	struct adv_swing swing = adv_swing_of(g, d, &t->place);
	int x = t->place.x + q8_to_px(swing.x);
	int y = t->place.y + q8_to_px(swing.y);
	for (int i = 0; i < g->player_count; i++)
		if (adv_sprite_touches(&t->sprite, x, y, &g->player[i]))
			adv_hurt_player(g, d, &g->player[i]);
	if (adv_object_stays_at(g, t, x, y))
		adv_show(g, &t->sprite);
}

const struct adv_kind adv_iron_ball_kind = {
	.name = "iron-ball", .spawn = spawn, .step = step, .heap_size = 80
};

/* A rock that a spin jump or an attack breaks. Original: decoration.c. */
#include "advance/effect/effects.h"
#include "advance/extra/boost.h"
#include "advance/object/object.h"
#include "advance/object/rubble.h"

enum { ANIM = 458, TILES = 24 };
enum { MIDDLE = 16 }; /* pixels above its place */

extern const struct adv_kind adv_boulder_kind;

static void spawn(struct game_state *g, const struct game_data *d, const struct adv_place *place)
{
	adv_sprite_step(g, d, &adv_object_add(g, &adv_boulder_kind, place, TILES, ANIM, 0)->sprite);
}

static void step(struct game_state *g, const struct game_data *d, struct adv_task *t)
{
	for (int i = 0; i < g->player_count; i++) {
		if (!adv_solid_smashed(t, &g->player[i]) &&
		    !adv_solid_hammered(t, t->place.x, t->place.y, &g->player[i]))
			continue;
		if (g->player[i].boosting)
			adv_boost_hit(g);
		adv_cloud_add(g, t->place.x, t->place.y);
		adv_solid_give_way(g, t);
		adv_sound(g, d, ADV_SONG_ENEMY_POP);
		adv_sprite_place(g, &t->sprite, t->place.x, t->place.y);
		adv_rubble_add(g, d, &adv_rock_rubble, t->place.x, t->place.y - MIDDLE, t->sprite.look.x,
		               t->sprite.look.y);
		adv_task_remove(g, t);
		return;
	}
	for (int i = 0; i < g->player_count; i++)
		adv_object_block(g, d, t, &g->player[i]);
	if (adv_object_stays(g, t))
		adv_show(g, &t->sprite);
}

const struct adv_kind adv_boulder_kind = { .name = "boulder", .spawn = spawn, .step = step, .heap_size = 60 };

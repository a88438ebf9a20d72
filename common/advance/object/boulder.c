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

/* A ball must come down on it; an attack must be made on foot. Original: sub_800C394. */
static bool breaks(const struct adv_task *t, struct adv_player *p)
{
	struct adv_rect rock = adv_rect_at(t->sprite.hitbox[ADV_HITBOX_BODY], t->place.x, t->place.y);
	if (p->boosting)
		return adv_attack_touches(p, rock);
	uint32_t stance = p->flags & (ADV_IN_AIR | ADV_CURLED | ADV_DEAD);
	bool hit = stance == (ADV_IN_AIR | ADV_CURLED)
	                   ? p->vy > 0 && adv_rects_touch(rock, adv_player_outline(p, ADV_SIDE_GAP, 1))
	                   : !stance && adv_attack_touches(p, rock);
	if (hit)
		adv_rebound(p);
	return hit || adv_solid_hammered(t, t->place.x, t->place.y, p);
}

static void step(struct game_state *g, const struct game_data *d, struct adv_task *t)
{
	for (int i = 0; i < g->player_count; i++) {
		if (!breaks(t, &g->player[i]))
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

const struct adv_kind adv_boulder_kind = { .name = "boulder", .spawn = spawn, .step = step };

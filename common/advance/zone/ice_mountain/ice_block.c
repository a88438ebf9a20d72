/* A block of ice that most attacks break. Original: Task_IceBlock. */
#include "advance/effect/effects.h"
#include "advance/extra/boost.h"
#include "advance/object/object.h"
#include "advance/object/rubble.h"

enum { ANIM = 555, TILES = 25, ORDER = 8, MIDDLE = 16, SONG_SHATTER = 193 };

static const struct adv_rubble_style shards = {
	.chip = { 557, 4 }, .chunk = { 556, 64 }, .scale = Q8(1), .lingers = true
};

extern const struct adv_kind adv_ice_block_kind;

static void spawn(struct game_state *g, const struct game_data *d, const struct adv_place *place)
{
	struct adv_sprite *s = &adv_object_add(g, &adv_ice_block_kind, place, TILES, ANIM, 0)->sprite;
	s->look.order = ORDER;
	adv_sprite_step(g, d, s);
}

/* The poses that break it from any side. */
static bool cuts_ice(const struct adv_player *p)
{
	bool spins = p->pose >= ADV_POSE_BALL && p->pose <= ADV_POSE_SPIN_DASH_REV;
	switch (p->character) {
	case CHARACTER_TAILS: return spins || p->pose == ADV_POSE_FLY || p->pose == ADV_POSE_FLY_TURN;
	case CHARACTER_KNUCKLES:
		return spins || (p->pose >= ADV_POSE_GLIDE && p->pose < ADV_POSE_CLING_START);
	case CHARACTER_AMY:
		return p->pose >= ADV_POSE_HAMMER && p->pose <= ADV_POSE_HEAD_SLIDE &&
		       p->pose != ADV_POSE_HOP;
	default: return spins;
	}
}

static bool breaks(struct game_state *g, const struct game_data *d, const struct adv_task *t,
                   struct adv_player *p)
{
	if (p->flags & ADV_DEAD)
		return false;
	struct adv_rect ice = adv_rect_at(t->sprite.hitbox[ADV_HITBOX_BODY], t->place.x, t->place.y);
	bool lands = p->pose == ADV_POSE_BALL && adv_object_block(g, d, t, p) & ADV_MET_TOP &&
	             p->character != CHARACTER_AMY;
	return adv_solid_smashed(t, p) || (cuts_ice(p) && adv_attack_touches(p, ice)) || lands;
}

static void shatter(struct game_state *g, const struct game_data *d, struct adv_task *t)
{
	adv_solid_give_way(g, t);
	adv_cloud_add(g, t->place.x, t->place.y);
	adv_sound(g, d, ADV_SONG_ENEMY_POP);
	adv_rubble_add(g, d, &shards, t->place.x, t->place.y - MIDDLE, t->place.x - g->camera.x,
	               t->place.y - g->camera.y);
	adv_sound(g, d, SONG_SHATTER);
	adv_task_remove(g, t);
}

static void step(struct game_state *g, const struct game_data *d, struct adv_task *t)
{
	for (struct adv_player *p = g->player; p < g->player + g->player_count; p++) {
		if (breaks(g, d, t, p)) {
			if (p->boosting)
				adv_boost_hit(g);
			shatter(g, d, t);
			return;
		}
		adv_object_block(g, d, t, p);
	}
	if (adv_object_stays(g, t))
		adv_show(g, &t->sprite);
}

const struct adv_kind adv_ice_block_kind = {
	.name = "ice-block", .spawn = spawn, .step = step, .heap_size = 60
};

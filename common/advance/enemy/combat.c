#include "advance/enemy/combat.h"

#include "advance/effect/effects.h"
#include "advance/enemy/remains.h"
#include "advance/extra/boost.h"

static bool defeats(struct game_state *g, const struct game_data *d, struct adv_player *p,
                    struct adv_rect enemy)
{
	if (adv_attack_touches(p, enemy)) {
		adv_rebound(p);
		if (p->boosting)
			adv_boost_hit(g);
		return true;
	}
	if (!adv_body_touches(p, enemy))
		return false;
	if (p->powers & ADV_INVINCIBLE)
		return true;
	adv_enemy_hits(g, d, p);
	return false;
}

bool adv_enemy_meets_players(struct game_state *g, const struct game_data *d, const struct adv_sprite *s,
                             int x, int y)
{
	if (!s->has_hitbox[ADV_HITBOX_BODY])
		return false;
	struct adv_rect enemy = adv_rect_at(s->hitbox[ADV_HITBOX_BODY], x, y);
	for (struct adv_player *p = g->player; p < g->player + g->player_count; p++) {
		if (!(p->flags & ADV_DEAD) && defeats(g, d, p, enemy)) {
			adv_cloud_add(g, x, y);
			adv_animal_add(g, d, x, y);
			adv_points_add(g, d, x, y);
			adv_boost_refill(g, ADV_BOOST_FROM_ENEMY);
			return true;
		}
	}
	return false;
}

bool adv_shot_meets_players(struct game_state *g, const struct game_data *d, const struct adv_sprite *s,
                            int x, int y)
{
	struct adv_rect shot = adv_rect_at(s->hitbox[ADV_HITBOX_BODY], x, y);
	bool touched = false;
	for (struct adv_player *p = g->player; p < g->player + g->player_count; p++) {
		if (s->has_hitbox[ADV_HITBOX_BODY] && !(p->flags & ADV_DEAD) && adv_body_touches(p, shot)) {
			adv_enemy_hits(g, d, p);
			touched = true;
		}
	}
	return touched;
}

void adv_part_meets_leader(struct game_state *g, const struct game_data *d, const struct adv_sprite *s,
                           int which, int x, int y)
{
	struct adv_player *p = &g->player[0];
	if (s->has_hitbox[which] &&
	    adv_rects_touch(adv_rect_at(s->hitbox[which], x, y), adv_player_hitbox(p, ADV_HITBOX_BODY)))
		adv_enemy_hits(g, d, p);
}

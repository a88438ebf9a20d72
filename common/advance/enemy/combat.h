/* Who hits whom: boxes that touch, a player's attack, and what a hit does to a player. */
#ifndef ADVANCE_ENEMY_COMBAT_H
#define ADVANCE_ENEMY_COMBAT_H

#include "advance/state.h"

/* A box in the act's pixels; all four edges are inside. */
struct adv_rect {
	int left, top, right, bottom;
};

static inline struct adv_rect adv_rect_at(struct adv_box box, int x, int y)
{
	return (struct adv_rect){ x + box.left, y + box.top, x + box.right, y + box.bottom };
}

/* Original: HB_COLLISION. */
static inline bool adv_rects_touch(struct adv_rect a, struct adv_rect b)
{
	return a.left <= b.right && b.left <= a.right && a.top <= b.bottom && b.top <= a.bottom;
}

/* One of the hit boxes of the player's animation, whether or not it is on. */
static inline struct adv_rect adv_hit_box(const struct adv_player *p, int which)
{
	return adv_rect_at(p->body.box[which], adv_player_px(p), adv_player_py(p));
}

/* The player's size against terrain, which no animation changes, widened and heightened on each side. */
static inline struct adv_rect adv_player_outline(const struct adv_player *p, int wider, int higher)
{
	int x = adv_player_px(p);
	int y = adv_player_py(p);
	int w = p->half_width + wider;
	int h = p->half_height + higher;
	return (struct adv_rect){ x - w, y - h, x + w, y + h };
}

/* Whether the body box of a sprite at (x, y) touches a living player's outline.
 * Original: Coll_Player_Entity_Intersection. */
static inline bool adv_sprite_touches(const struct adv_sprite *s, int x, int y, const struct adv_player *p)
{
	return s->has_box[ADV_BOX_BODY] && !(p->flags & ADV_DEAD) &&
	       adv_rects_touch(adv_rect_at(s->box[ADV_BOX_BODY], x, y), adv_player_outline(p, 0, 0));
}

static inline bool adv_body_touches(const struct adv_player *p, struct adv_rect target)
{
	return p->body.has_box[ADV_BOX_BODY] && adv_rects_touch(adv_hit_box(p, ADV_BOX_BODY), target);
}

/* Every test of a player's attack goes through these two. */
static inline bool adv_is_attacking(const struct adv_player *p)
{
	return p->boosting || p->body.has_box[ADV_BOX_ATTACK];
}

static inline bool adv_attack_touches(const struct adv_player *p, struct adv_rect target)
{
	struct adv_box box = p->boosting ? ADV_BOOST_BOX : p->body.box[ADV_BOX_ATTACK];
	return adv_is_attacking(p) &&
	       adv_rects_touch(adv_rect_at(box, adv_player_px(p), adv_player_py(p)), target);
}

/* A falling player bounces off what they have just broken, unless boosting. */
static inline void adv_rebound(struct adv_player *p)
{
	if (p->vy > 0 && !p->boosting)
		p->vy = (int16_t)-p->vy;
}

/* Throws the player into the air in the pose of a hit, blinking, and takes nothing. */
void adv_knock_back(struct adv_player *p, int vx, int vy);
/* Knocks the player back and takes the shield, the rings or the life. False if they are invincible,
 * boosting or still blinking. Original: Coll_DamagePlayer. */
bool adv_hurt_player(struct game_state *g, const struct game_data *d, struct adv_player *p);
/* Every hit by an enemy, a shot or a boss goes through this one. */
void adv_enemy_hits(struct game_state *g, const struct game_data *d, struct adv_player *p);

/* Sets an enemy at (x, y) against each player. True if it was beaten, with all that follows but its own
 * removal. Original: Coll_Player_Enemy_Attack. */
bool adv_enemy_meets_players(struct game_state *g, const struct game_data *d, const struct adv_sprite *s,
                             int x, int y);
/* Hits each player that a shot at (x, y) touches; true if there was one. Original: Coll_Player_Projectile. */
bool adv_shot_meets_players(struct game_state *g, const struct game_data *d, const struct adv_sprite *s,
                            int x, int y);

#endif

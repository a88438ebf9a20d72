/* Hitboxes that touch, and a player's attack. */
#ifndef ADVANCE_STAGE_HITBOX_H
#define ADVANCE_STAGE_HITBOX_H

#include "advance/state.h"

/* A box in the act's pixels; all four edges are inside. */
struct adv_rect {
	int left, top, right, bottom;
};

static inline struct adv_rect adv_rect_at(struct adv_hitbox box, int x, int y)
{
	return (struct adv_rect){ x + box.left, y + box.top, x + box.right, y + box.bottom };
}

/* Original: HB_COLLISION. */
static inline bool adv_rects_touch(struct adv_rect a, struct adv_rect b)
{
	return a.left <= b.right && b.left <= a.right && a.top <= b.bottom && b.top <= a.bottom;
}

/* One of the hitboxes of the player's animation, whether or not it is on. */
static inline struct adv_rect adv_player_hitbox(const struct adv_player *p, int which)
{
	return adv_rect_at(p->body.hitbox[which], adv_player_px(p), adv_player_py(p));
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
	return s->has_hitbox[ADV_HITBOX_BODY] && !(p->flags & ADV_DEAD) &&
	       adv_rects_touch(adv_rect_at(s->hitbox[ADV_HITBOX_BODY], x, y), adv_player_outline(p, 0, 0));
}

static inline bool adv_body_touches(const struct adv_player *p, struct adv_rect target)
{
	return p->body.has_hitbox[ADV_HITBOX_BODY] &&
	       adv_rects_touch(adv_player_hitbox(p, ADV_HITBOX_BODY), target);
}

/* Every test of a player's attack goes through these two. */
static inline bool adv_is_attacking(const struct adv_player *p)
{
	return p->boosting || p->body.has_hitbox[ADV_HITBOX_ATTACK];
}

static inline bool adv_attack_touches(const struct adv_player *p, struct adv_rect target)
{
	struct adv_hitbox box = p->boosting ? ADV_BOOST_BOX : p->body.hitbox[ADV_HITBOX_ATTACK];
	return adv_is_attacking(p) &&
	       adv_rects_touch(adv_rect_at(box, adv_player_px(p), adv_player_py(p)), target);
}

/* A falling player bounces off what they have just broken, unless boosting. */
static inline void adv_rebound(struct adv_player *p)
{
	if (p->vy > 0 && !p->boosting)
		p->vy = (int16_t)-p->vy;
}

#endif

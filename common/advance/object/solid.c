#include "advance/object/solid.h"

#include "advance/player/rules.h"

/* One player against one solid, for one frame. */
struct meeting {
	struct game_state *g;
	const struct game_data *d;
	struct adv_player *p;
	struct adv_rect rect;
	uint16_t floor;
	bool stood; /* on it, as the frame began */
	unsigned met;
};

static bool can_meet(const struct adv_task *t, const struct adv_player *p)
{
	return t->sprite.has_hitbox[ADV_HITBOX_BODY] && !(p->flags & ADV_DEAD);
}

static bool can_meet_second(const struct adv_task *t, const struct adv_player *p)
{
	return adv_second_solid(t)->has_hitbox[ADV_HITBOX_BODY] && !(p->flags & ADV_DEAD);
}

static struct adv_rect body_of(const struct adv_task *t, int x, int y)
{
	return adv_rect_at(t->sprite.hitbox[ADV_HITBOX_BODY], x, y);
}

/* Standing is earned anew in each frame, so this takes the player off the solid. */
static struct meeting begin_on(struct game_state *g, const struct game_data *d, uint16_t floor,
                               struct adv_rect rect, struct adv_player *p)
{
	bool stood = p->flags & ADV_ON_OBJECT && p->floor == floor;
	if (stood)
		p->flags &= ~ADV_ON_OBJECT;
	return (struct meeting){ .g = g, .d = d, .p = p, .rect = rect, .floor = floor, .stood = stood };
}

static struct meeting begin(struct game_state *g, const struct game_data *d, const struct adv_task *t, int x,
                            int y, struct adv_player *p)
{
	return begin_on(g, d, adv_floor_of(t), body_of(t, x, y), p);
}

static struct meeting begin_second(struct game_state *g, const struct game_data *d, const struct adv_task *t,
                                   int x, int y, struct adv_player *p)
{
	return begin_on(g, d, adv_second_floor_of(t),
	                adv_rect_at(adv_second_solid(t)->hitbox[ADV_HITBOX_BODY], x, y), p);
}

static void step_off(const struct meeting *m)
{
	if (m->stood)
		m->p->flags = (m->p->flags & ~ADV_PUSHING) | ADV_IN_AIR;
}

static bool overlaps(const struct meeting *m)
{
	return adv_rects_touch(m->rect, adv_player_outline(m->p, 0, 0));
}

static bool is_beside(const struct meeting *m)
{
	return adv_rects_touch(m->rect, adv_player_outline(m->p, ADV_SIDE_GAP, -1));
}

/* A solid's top is the side that the player can stand on, wherever gravity pulls. */
static bool is_in_upper_half(const struct meeting *m)
{
	return adv_downward(m->p, adv_player_py(m->p) - ((m->rect.top + m->rect.bottom) >> 1)) <= 0;
}

/* Where the top or the bottom holds a player of that half height. */
static int level_with(const struct meeting *m, bool top, int half_height)
{
	return top != m->p->upside_down ? m->rect.top - half_height : m->rect.bottom + half_height;
}

static bool is_in_left_half(const struct meeting *m)
{
	return adv_player_px(m->p) <= (m->rect.left + m->rect.right) >> 1;
}

/* Where a side holds the player. */
static int clear_of(const struct meeting *m, bool left)
{
	int reach = m->p->half_width + ADV_SIDE_GAP;
	return left ? m->rect.left - reach : m->rect.right + reach + 1;
}

/* Keeps the fraction of a pixel. */
static void set_py(struct adv_player *p, int y)
{
	p->y = q8_from_px(y) + (p->y & 0xFF);
}

static void stand(struct meeting *m)
{
	struct adv_player *p = m->p;
	bool gliding = p->character == CHARACTER_KNUCKLES &&
	               (p->air_move == ADV_GLIDING || p->air_move == ADV_BELLY_SLIDING);
	if (!gliding && !adv_is_diving(p))
		p->flags &= ~ADV_IN_AIR;
	p->flags |= ADV_ON_OBJECT;
	p->floor = m->floor;
	p->vy = 0;
	m->met |= ADV_MET_TOP;
	if (m->stood)
		return;
	if (!gliding) {
		adv_player_land(m->g, m->d, p);
		p->speed = p->vx;
	}
	p->angle = 0;
}

static bool is_on_wall(const struct adv_player *p)
{
	return adv_quarter(p->angle) == ADV_LEFT || adv_quarter(p->angle) == ADV_RIGHT;
}

/* Moves the player out by the top or the bottom; true if that stopped them. Original: sub_800C934. */
static bool meet_top_or_bottom(struct meeting *m)
{
	struct adv_player *p = m->p;
	if (!overlaps(m))
		return false;
	bool above = is_in_upper_half(m);
	set_py(p, level_with(m, above, p->half_height));

	q8 top = q8_from_px(m->g->camera.top);
	q8 bottom = q8_from_px(m->g->camera.bottom);
	if (p->y < top || p->y >= bottom) {
		p->y = clamp32(p->y, top, bottom);
		return false;
	}
	if (!above)
		m->met |= ADV_MET_BOTTOM;
	if (above ? p->vy < 0 : p->vy > 0)
		return false;
	p->vy = 0;
	if (!(p->flags & ADV_IN_AIR) && is_on_wall(p))
		p->speed = 0;
	if (above)
		stand(m);
	return true;
}

/* Moves the player out by a side; true unless they are leaving it. Original: sub_800CBBC. */
static bool meet_side(struct meeting *m)
{
	struct adv_player *p = m->p;
	if (is_on_wall(p) || !is_beside(m))
		return false;
	bool left = is_in_left_half(m);
	/* QUIRK(solid-swaps-sides): where the near side's way out lies in a wall, the far side's is taken. */
	bool walled = adv_terrain_sense(adv_level_of(m->g, m->d), clear_of(m, left), adv_player_py(p),
	                                p->layer, left ? ADV_LEFT : ADV_RIGHT, NULL) < 0;
	p->x = q8_from_px(clear_of(m, left != walled));

	int toward = left ? p->vx : -p->vx;
	if (toward < 0)
		return false;
	m->met |= left ? ADV_MET_LEFT : ADV_MET_RIGHT;
	p->vx = 0;
	if (toward > 0 && !(p->flags & ADV_IN_AIR) && !p->attack) {
		m->met |= ADV_MET_PUSHING;
		p->flags = (p->flags & ~ADV_CURLED) | ADV_PUSHING;
		adv_player_set(p, ADV_FACES_LEFT, !left);
		p->speed = 0;
		adv_player_resize(p, ADV_STANDING);
	}
	return true;
}

static unsigned block(struct meeting m)
{
	bool top_first = m.stood || m.p->flags & ADV_IN_AIR;
	if (!(top_first && meet_top_or_bottom(&m)) && !meet_side(&m) && !meet_top_or_bottom(&m))
		step_off(&m);
	return m.met;
}

unsigned adv_solid_block(struct game_state *g, const struct game_data *d, const struct adv_task *t, int x,
                         int y, struct adv_player *p)
{
	return can_meet(t, p) ? block(begin(g, d, t, x, y, p)) : 0;
}

unsigned adv_solid_second_block(struct game_state *g, const struct game_data *d, const struct adv_task *t,
                                int x, int y, struct adv_player *p)
{
	return can_meet_second(t, p) ? block(begin_second(g, d, t, x, y, p)) : 0;
}

static unsigned ledge(struct meeting m)
{
	struct adv_player *p = m.p;
	/* A ledge alone counts the fractions of a pixel. */
	struct adv_rect body = adv_player_outline(p, 0, 0);
	body.left += (p->x & 0xFF) != 0;
	body.top += (p->y & 0xFF) != 0;
	int height = p->half_height;
	if (p->vy >= 0 && adv_rects_touch(m.rect, body)) {
		stand(&m);
		/* QUIRK(ledge-lands-low): the height is the one before landing uncurled the player. */
		set_py(p, level_with(&m, true, height));
	} else {
		step_off(&m);
	}
	return m.met;
}

unsigned adv_solid_ledge(struct game_state *g, const struct game_data *d, const struct adv_task *t, int x,
                         int y, struct adv_player *p)
{
	return can_meet(t, p) ? ledge(begin(g, d, t, x, y, p)) : 0;
}

unsigned adv_solid_second_ledge(struct game_state *g, const struct game_data *d, const struct adv_task *t,
                                int x, int y, struct adv_player *p)
{
	return can_meet_second(t, p) ? ledge(begin_second(g, d, t, x, y, p)) : 0;
}

unsigned adv_solid_bumper(struct game_state *g, const struct game_data *d, const struct adv_task *t, int x,
                          int y, struct adv_player *p)
{
	if (!can_meet(t, p))
		return 0;
	struct meeting m = begin(g, d, t, x, y, p);
	bool aloft = m.stood || p->flags & ADV_IN_AIR;
	bool brushes = aloft && !overlaps(&m);
	if ((aloft && meet_top_or_bottom(&m)) || !is_beside(&m))
		return m.met;

	bool left = adv_player_px(p) <= x;
	int toward = left ? p->vx : -p->vx;
	if (toward < 0)
		return m.met;
	if (brushes || toward > 0)
		p->x = q8_from_px(clear_of(&m, left));
	if (brushes)
		p->vx = 0;
	return m.met | (left ? ADV_MET_LEFT : ADV_MET_RIGHT) | (p->vx ? ADV_MET_PUSHING : 0);
}

unsigned adv_solid_slab(struct game_state *g, const struct game_data *d, const struct adv_task *t, int x,
                        int y, struct adv_player *p)
{
	if (!can_meet(t, p))
		return 0;
	struct meeting m = begin(g, d, t, x, y, p);
	bool twice = m.stood || p->flags & ADV_IN_AIR;
	if (!(twice && meet_top_or_bottom(&m)) && !meet_top_or_bottom(&m))
		step_off(&m);
	return m.met;
}

unsigned adv_solid_wall(struct game_state *g, const struct game_data *d, const struct adv_task *t, int x,
                        int y, struct adv_player *p)
{
	struct meeting m = { .g = g, .d = d, .p = p, .rect = body_of(t, x, y) };
	if (can_meet(t, p))
		meet_side(&m);
	return m.met;
}

void adv_solid_shove(struct game_state *g, const struct game_data *d, const struct adv_task *t, int x, int y,
                     struct adv_player *p, int right_gap)
{
	enum { DEPTH = 8 };
	struct meeting m = { .g = g, .d = d, .p = p, .rect = body_of(t, x, y) };
	int left = clear_of(&m, true);
	int right = clear_of(&m, false) - 1 + right_gap;
	int px = adv_player_px(p);
	if (!is_beside(&m) || (px > left + DEPTH && px < right - DEPTH))
		return;
	px = px <= left + DEPTH ? left : right;
	p->x = q8_from_px(px);
	const struct adv_level *level = adv_level_of(g, d);
	int below = adv_terrain_sense(level, px, adv_player_py(p) + ADV_BALL, p->layer, ADV_DOWN, NULL);
	p->y += q8_from_px(min32(below, 0));
	p->y += q8_from_px(min32(adv_terrain_sense(level, px, adv_player_py(p), p->layer, ADV_UP, NULL), 0));
	p->flags &= ~(ADV_PUSHING | ADV_ON_OBJECT);
}

unsigned adv_solid_item_box(struct game_state *g, const struct game_data *d, const struct adv_task *t, int x,
                            int y, struct adv_player *p)
{
	if (!can_meet(t, p))
		return 0;
	unsigned met = adv_attack_touches(p, body_of(t, x, y)) ? ADV_MET_STRUCK : 0;
	if (!(p->flags & ADV_IN_AIR))
		return met;
	if (met)
		adv_rebound(p);

	struct meeting m = { .p = p, .rect = body_of(t, x, y) };
	if (!overlaps(&m)) {
		bool left = is_in_left_half(&m);
		if (is_beside(&m) && (left ? p->vx > 0 : p->vx < 0)) {
			p->vx = 0;
			p->x = q8_from_px(clear_of(&m, left));
		}
	} else if (!is_in_upper_half(&m)) {
		if (p->vy < 0) {
			p->vy = 0;
			/* Upside down, the push is mirrored and does not clear the box. */
			set_py(p, adv_player_py(p) +
			                  adv_downward(p, m.rect.bottom + p->half_height - adv_player_py(p)));
			met |= ADV_MET_BOTTOM;
		}
	} else if (p->character == CHARACTER_TAILS && p->air_move) {
		adv_solid_block(g, d, t, x, y, p);
		return 0;
	} else if (p->vy >= 0) {
		adv_rebound(p);
		met |= ADV_MET_TOP;
	}
	return met;
}

bool adv_solid_hammered(const struct adv_task *t, int x, int y, const struct adv_player *p)
{
	return p->character == CHARACTER_AMY && p->pose >= ADV_POSE_HAMMER &&
	       p->pose <= ADV_POSE_HAMMER_WHIRL && adv_attack_touches(p, body_of(t, x, y));
}

bool adv_solid_smashed(const struct adv_task *t, struct adv_player *p)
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
	return hit;
}

void adv_solid_give_way(struct game_state *g, const struct adv_task *t)
{
	for (int i = 0; i < g->player_count; i++)
		if (adv_stands_on(t, &g->player[i]))
			g->player[i].flags = (g->player[i].flags & ~ADV_ON_OBJECT) | ADV_IN_AIR;
}

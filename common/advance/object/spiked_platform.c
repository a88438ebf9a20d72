/* A swinging block with spikes on its top or under it, which crushes a player against the terrain.
 * Original: Task_Platform_Spiked. */
#include "advance/object/object.h"
#include "advance/player/hurt.h"
#include "advance/player/rules.h"
#include "advance/stage/act.h"

enum { ABOVE_ANIM = 538, BELOW_ANIM = 539, TILES = 36, SMALL_ANIM = 521, SMALL_TILES = 20 };
enum { SPIKE_HEIGHT = 8, EDGE = 8, PUSH_SPEED = Q8(2) };
enum { RIDER_FRONT = 4, RIDER_HEAD = 5, FEET = 9 }; /* sensors, from the player's centre */

struct platform {
	q8 x, y; /* from its place */
	bool carries[2], was_met[2];
};

/* The platform as it is in this frame. */
struct block {
	struct game_state *g;
	const struct game_data *d;
	const struct adv_task *t;
	int x, y;
	q8 vx, vy;
	bool sideways, spikes_below;
};

extern const struct adv_kind adv_spiked_platform_kind;

static bool has_spikes_below(const struct game_state *g, const struct adv_place *place)
{
	return !adv_act_of(g)->objects->spiked_platform.is_small && place->data[0];
}

static void spawn(struct game_state *g, const struct game_data *d, const struct adv_place *place)
{
	bool small = adv_act_of(g)->objects->spiked_platform.is_small;
	unsigned anim = small ? SMALL_ANIM : has_spikes_below(g, place) ? BELOW_ANIM : ABOVE_ANIM;
	struct adv_task *t =
		adv_object_add(g, &adv_spiked_platform_kind, place, small ? SMALL_TILES : TILES, anim, 0);
	adv_sprite_step(g, d, &t->sprite);
}

static int room(const struct block *b, const struct adv_player *p, int dx, int dy, enum adv_way way)
{
	return adv_terrain_sense_near(adv_level_of(b->g, b->d), adv_player_px(p) + dx, adv_player_py(p) + dy,
	                              p->layer, way, NULL);
}

static void crush(struct adv_player *p)
{
	p->flags = (p->flags & ~ADV_PUSHING) | ADV_DEAD;
}

/* False once the rider has left it. */
static bool carry(const struct block *b, struct adv_player *p)
{
	q8 from_x = p->x;
	p->x += b->vx;
	p->y += b->vy + Q8(1);
	if (b->vx > 0)
		p->x += q8_from_px(min32(room(b, p, RIDER_FRONT, 0, ADV_RIGHT), 0));
	else
		p->x -= q8_from_px(min32(room(b, p, 0, 0, ADV_LEFT), 0));
	if (room(b, p, 0, -RIDER_HEAD, ADV_UP) >= 0)
		return adv_sprite_touches(&b->t->sprite, b->x, b->y, p);
	if (!b->sideways) {
		p->x = from_x;
		crush(p);
	}
	return true;
}

static void leave_terrain(const struct block *b, struct adv_player *p, int dy, enum adv_way way)
{
	int free = adv_terrain_sense(adv_level_of(b->g, b->d), adv_player_px(p), adv_player_py(p) + dy,
	                             p->layer, way, NULL);
	p->y += q8_from_px(min32(free, 0));
}

/* A player who is only just inside one of its sides is put out by that side. */
static void shove_aside(const struct block *b, struct adv_player *p)
{
	struct adv_rect box = adv_rect_at(b->t->sprite.hitbox[ADV_HITBOX_BODY], b->x, b->y);
	struct adv_rect body = adv_player_outline(p, ADV_SIDE_GAP, -1);
	bool left = body.right <= box.left + EDGE;
	if (!adv_rects_touch(box, body) || (!left && body.left < box.right - EDGE))
		return;
	p->x = q8_from_px(adv_player_px(p) + (left ? box.left - body.right : box.right - body.left));
	if (left ? p->vx > 0 : p->vx < 0)
		p->speed = p->vx = 0;
	leave_terrain(b, p, FEET, ADV_DOWN);
	leave_terrain(b, p, 0, ADV_UP);
	p->flags &= ~(ADV_PUSHING | ADV_ON_OBJECT);
}

/* `way` is toward the block. It reads the pad itself, so the leader's buttons push for the follower too. */
static void push_against(const struct block *b, struct adv_player *p, enum adv_way way)
{
	if (b->g->held & (way == ADV_LEFT ? BUTTON_LEFT : BUTTON_RIGHT) && !(p->flags & ADV_IN_AIR)) {
		p->x += adv_way_dx(way) * PUSH_SPEED;
		p->flags |= ADV_PUSHING;
	}
	if (room(b, p, 0, 0, way) < 0)
		crush(p);
}

static void meet_underside(const struct block *b, struct adv_player *p, q8 from_x, q8 from_y)
{
	if (!b->sideways)
		p->x = from_x;
	if (!b->sideways && !(p->flags & ADV_IN_AIR)) {
		p->y = from_y;
		crush(p);
	} else if (b->spikes_below) {
		adv_hurt_player(b->g, b->d, p);
	}
}

/* True if the player met a side or the underside. */
static bool meet(const struct block *b, struct adv_player *p)
{
	shove_aside(b, p);
	q8 x = p->x, y = p->y;
	unsigned met = adv_solid_block(b->g, b->d, b->t, b->x, b->y, p);
	if (met & (ADV_MET_LEFT | ADV_MET_RIGHT)) {
		if (b->sideways)
			push_against(b, p, met & ADV_MET_RIGHT ? ADV_LEFT : ADV_RIGHT);
	} else if (met & ADV_MET_BOTTOM) {
		meet_underside(b, p, x, y);
	}
	return met & (ADV_MET_LEFT | ADV_MET_RIGHT | ADV_MET_BOTTOM);
}

static void stop_pushing(const struct block *b, struct adv_player *p)
{
	adv_player_cancel_moves(b->g, b->d, p);
	p->speed = 0;
	if (!(p->flags & ADV_IN_AIR))
		p->pose = ADV_POSE_WALK;
	else
		p->pose = p->character == CHARACTER_AMY ? ADV_POSE_AMY_JUMP : ADV_POSE_BALL;
}

/* Its top is felt for at the height of the spikes' tips. True if the player now stands on it. */
static bool meet_top(const struct block *b, struct adv_player *p)
{
	if (p->flags & ADV_DEAD || p->vy < 0 || adv_player_py(p) >= b->y)
		return false;
	shove_aside(b, p);
	if (!(adv_solid_block(b->g, b->d, b->t, b->x, b->y - SPIKE_HEIGHT, p) & ADV_MET_TOP))
		return false;
	if (b->spikes_below)
		p->y += Q8(SPIKE_HEIGHT);
	else
		adv_hurt_player(b->g, b->d, p);
	return b->spikes_below;
}

static void set_against(const struct block *b, struct platform *platform, struct adv_player *p)
{
	bool *carries = &platform->carries[p->index];
	bool *was_met = &platform->was_met[p->index];
	if (*carries) {
		*carries = carry(b, p);
	} else if (meet(b, p)) {
		*was_met = true;
	} else if (*was_met && p->pose == ADV_POSE_PUSH) {
		*was_met = false;
		stop_pushing(b, p);
	}
	*carries |= meet_top(b, p);
}

static void step(struct game_state *g, const struct game_data *d, struct adv_task *t)
{
	struct platform *platform = ADV_STATE(struct platform, t);
	bool sideways = t->place.data[2] > t->place.data[3];
	q8 x = sideways ? adv_place_swing(g, d, &t->place, 0) : 0;
	q8 y = sideways ? 0 : adv_place_swing(g, d, &t->place, 1);
	struct block b = { .g = g,
		           .d = d,
		           .t = t,
		           .x = t->place.x + q8_to_px(x),
		           .y = t->place.y + q8_to_px(y),
		           .vx = x - platform->x,
		           .vy = y - platform->y,
		           .sideways = sideways,
		           .spikes_below = has_spikes_below(g, &t->place) };
	platform->x = x;
	platform->y = y;
	for (int i = 0; i < g->player_count; i++)
		if (!(g->player[i].flags & (ADV_DEAD | ADV_HELD)))
			set_against(&b, platform, &g->player[i]);
	if (adv_object_stays_at(g, t, b.x, b.y))
		adv_show(g, &t->sprite);
}

static size_t list_top(const struct game_state *g, const struct adv_task *t,
                       struct adv_sprite parts[ADV_MAX_PARTS])
{
	(void)g;
	parts[0] = t->sprite;
	parts[0].look.y -= SPIKE_HEIGHT;
	return 1;
}

const struct adv_kind adv_spiked_platform_kind = {
	.name = "spiked-platform", .spawn = spawn, .step = step, .parts = list_top, .heap_size = 84
};

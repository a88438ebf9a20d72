/* The Egg Snake's bridge: nine links that sag under the leader, and bounce when the leader lands hard. One
 * task moves them all, and each has a task of its own to be stood on and shown. Original: Task_8033AA0. */
#include <stdlib.h>

#include "advance/object/solid.h"
#include "advance/zone/egg_rocket/egg_snake.h"

enum { ANIM = 659, TILES = 16, ORDER = 23, LAST = ADV_SNAKE_LINKS - 1, NO_LINK = -1 };
enum { END_SAG = 8, SAG = 16, BOUNCE_SAG = 32, BOUNCE_REACH = 3, HARD_LANDING = Q8(4), LEFT_BEHIND = -240 };

struct link {
	uint8_t number;
};

extern const struct adv_kind adv_snake_bridge_kind, adv_snake_link_kind;

void adv_snake_bridge_add(struct game_state *g, const struct adv_place *place)
{
	struct adv_task *t = adv_task_add(g, &adv_snake_bridge_kind, ADV_PRIORITY_OBJECT);
	t->place = *place;
	adv_sprite_init(g, &t->sprite, TILES, ANIM, 0, ORDER);
}

static void lay_links(struct game_state *g, const struct game_data *d, struct adv_task *t)
{
	struct adv_snake_bridge *bridge = &g->boss.snake.bridge;
	adv_sprite_step(g, d, &t->sprite);
	for (int i = 0; i < ADV_SNAKE_LINKS; i++) {
		struct adv_task *link =
			adv_task_add(g, &adv_snake_link_kind, ADV_PRIORITY_OBJECT + 1U + (unsigned)i);
		link->place.x =
			(int16_t)(t->place.x + ADV_SNAKE_CENTRE + (i - LAST / 2) * ADV_SNAKE_LINK_WIDTH);
		link->place.y = t->place.y;
		link->sprite = t->sprite;
		link->sprite.owns_tiles = false;
		ADV_STATE(struct link, link)->number = (uint8_t)i;
		bridge->slot[i] = adv_task_slot(g, link);
	}
}

/* The first link from the left that catches the player. Teetering goes by where a link was on the screen when
 * it was last tried for the leader. */
static int catch_player(struct game_state *g, const struct game_data *d, struct adv_player *p)
{
	const struct adv_snake_bridge *bridge = &g->boss.snake.bridge;
	for (int i = 0; i < ADV_SNAKE_LINKS && !bridge->gone; i++) {
		struct adv_task *link = &g->tasks.slot[bridge->slot[i]];
		if (p->index == 0)
			adv_sprite_place(g, &link->sprite, link->place.x, link->place.y);
		if (adv_solid_ledge(g, d, link, link->place.x, link->place.y + bridge->sag[i], p))
			return i;
	}
	return NO_LINK;
}

static bool is_end(int link)
{
	return link == 0 || link == LAST;
}

static void hold_ends(struct adv_snake_bridge *bridge)
{
	bridge->sag[0] = (int16_t)min32(bridge->sag[0], END_SAG);
	bridge->sag[LAST] = (int16_t)min32(bridge->sag[LAST], END_SAG);
}

static void stamp(struct adv_snake_bridge *bridge, int link)
{
	bridge->bouncing = bridge->plunging = true;
	bridge->stamped = (uint8_t)link;
	bridge->bounce_depth = is_end(link) ? END_SAG : BOUNCE_SAG;
	bridge->bounce_speed = (int16_t)q8_to_px(bridge->fall_speed);
	for (int i = 0; i < ADV_SNAKE_LINKS; i++)
		bridge->sag[i] = (int16_t)(i == link ? min32(bridge->sag[i] + bridge->bounce_speed,
		                                             bridge->bounce_depth)
		                                     : 0);
}

/* A link goes down to the bounce's depth and up to half as high, and takes its neighbours along. */
static void bounce(struct adv_snake_bridge *bridge, int link)
{
	int sag = bridge->sag[link] + bridge->bounce_speed;
	if (sag >= bridge->bounce_depth) {
		sag = bridge->bounce_depth;
		bridge->bounce_speed = (int16_t)(1 - bridge->bounce_speed);
		bridge->plunging = false;
	} else if (sag <= -bridge->bounce_depth / 2) {
		sag = -bridge->bounce_depth / 2;
		bridge->bouncing = false;
	}
	for (int i = max32(link - BOUNCE_REACH + 1, 0); i < min32(link + BOUNCE_REACH, ADV_SNAKE_LINKS); i++)
		bridge->sag[i] = (int16_t)(sag - abs(i - link) * sag / BOUNCE_REACH);
	hold_ends(bridge);
}

/* Moves one link a pixel toward the straight line from the link `lowest` to just past the bridge's end. */
static void straighten(struct adv_snake_bridge *bridge, int link, int lowest)
{
	int span = 1 + (link > lowest ? LAST - lowest : lowest);
	int line = bridge->sag[lowest] - bridge->sag[lowest] * abs(link - lowest) / span;
	bridge->sag[link] = (int16_t)(bridge->sag[link] + clamp32(line - bridge->sag[link], -1, 1));
}

static void bear_weight(struct adv_snake_bridge *bridge, int link)
{
	int sag = bridge->sag[link];
	bridge->sag[link] = (int16_t)min32(sag + (sag < 0 ? 2 : 1), is_end(link) ? END_SAG : SAG);
	for (int i = 0; i < ADV_SNAKE_LINKS; i++)
		straighten(bridge, i, link);
	hold_ends(bridge);
}

static void relax(struct adv_snake_bridge *bridge)
{
	int16_t *sag = &bridge->sag[bridge->last_stood_on];
	*sag = (int16_t)(*sag - clamp32(*sag, -2, 1));
	for (int i = 0; i < ADV_SNAKE_LINKS; i++)
		straighten(bridge, i, bridge->last_stood_on);
	hold_ends(bridge);
}

static void carry_leader(struct adv_snake_bridge *bridge, int link, struct adv_player *p)
{
	int before = bridge->sag[link];
	bridge->last_stood_on = (uint8_t)link;
	if (bridge->fall_speed > HARD_LANDING)
		stamp(bridge, link);
	else if (bridge->bouncing)
		bounce(bridge, link);
	else
		bear_weight(bridge, link);
	p->y += q8_from_px(1 + bridge->sag[link] - before);
}

static void swing_freely(struct adv_snake_bridge *bridge)
{
	if (!bridge->bouncing) {
		relax(bridge);
		return;
	}
	bounce(bridge, bridge->stamped);
	if (!bridge->bouncing)
		bridge->bounce_speed = 0;
}

static void step_bridge(struct game_state *g, const struct game_data *d, struct adv_task *t)
{
	struct adv_snake_bridge *bridge = &g->boss.snake.bridge;
	struct adv_player *leader = &g->player[0];
	if (t->phase == 0) {
		t->phase++;
		lay_links(g, d, t);
	} else {
		bridge->time++;
		int link = catch_player(g, d, leader);
		if (link != NO_LINK)
			carry_leader(bridge, link, leader);
		else
			swing_freely(bridge);
		if (g->player_count == 2)
			catch_player(g, d, &g->player[1]);
	}
	bridge->fall_speed = (int16_t)(leader->flags & ADV_IN_AIR ? leader->vy : 0);
	if (bridge->gone && !(leader->flags & (ADV_ON_OBJECT | ADV_IN_AIR)))
		adv_task_remove(g, t);
}

static struct adv_sprite sagging(const struct game_state *g, const struct adv_task *link)
{
	struct adv_sprite s = link->sprite;
	int sag = g->boss.snake.bridge.sag[ADV_CONST_STATE(struct link, link)->number];
	adv_sprite_place(g, &s, link->place.x, link->place.y + sag);
	return s;
}

/* The link's own sprite stays where it would be with no sag. */
static size_t list_link(const struct game_state *g, const struct adv_task *t,
                        struct adv_sprite parts[ADV_MAX_PARTS])
{
	parts[0] = sagging(g, t);
	bool moved = parts[0].look.x != t->sprite.look.x || parts[0].look.y != t->sprite.look.y;
	return moved && !g->boss.snake.bridge.gone;
}

static void step_link(struct game_state *g, const struct game_data *d, struct adv_task *t)
{
	(void)d;
	const struct adv_snake_bridge *bridge = &g->boss.snake.bridge;
	struct adv_sprite shown = sagging(g, t);
	if (shown.look.y < LEFT_BEHIND)
		adv_task_remove(g, t);
	else if (!bridge->gone || bridge->time % 2 == 0)
		adv_show(g, &shown);
}

const struct adv_kind adv_snake_bridge_kind = { .name = "snake-bridge",
	                                        .step = step_bridge,
	                                        .heap_size = 96 };
const struct adv_kind adv_snake_link_kind = {
	.name = "snake-link", .step = step_link, .parts = list_link, .heap_size = 84, .floor_shift = -12
};

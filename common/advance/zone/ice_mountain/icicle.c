/* An icicle falls point first, and then sinks slowly through the water as a ledge. Original: sub_8031AB4. */
#include "advance/zone/ice_mountain/icicle.h"

#include "advance/boss/boss.h"
#include "advance/object/solid.h"

enum { ANIM = 630, TILE = 313, ORDER = 20, PRIORITY = 0x2200 };
enum { COLUMNS = 16, COLUMN_WIDTH = 20, START = Q8(-32), LEAST_GRAVITY = 10, GRAVITIES = 16 };
enum { FLOATS_AT = 17, DRAG = 8, DROPS_PLAYERS_AT = Q8(196), GONE_AT = Q8(208) };

struct icicle {
	q8 y, vy; /* from its place */
	uint8_t gravity;
};

extern const struct adv_kind adv_icicle_kind;

void adv_icicle_add(struct game_state *g, const struct adv_place *boss)
{
	struct adv_task *t = adv_task_add(g, &adv_icicle_kind, PRIORITY);
	int column = (int)(adv_random(g) / 2 % COLUMNS);
	t->place = (struct adv_place){ .x = (int16_t)(boss->x - column * COLUMN_WIDTH - COLUMN_WIDTH / 2),
		                       .y = boss->y };
	adv_random(g);
	*ADV_STATE(struct icicle, t) =
		(struct icicle){ .y = START,
		                 .gravity = (uint8_t)(LEAST_GRAVITY + adv_random(g) % GRAVITIES) };
	adv_sprite_init_at(&t->sprite, TILE, ANIM, 0, ORDER);
}

static void carry(const struct adv_task *t, q8 depth, q8 fall, struct adv_player *p)
{
	if (!adv_stands_on(t, p))
		return;
	if (depth > DROPS_PLAYERS_AT)
		p->flags &= ~ADV_ON_OBJECT;
	else
		p->y += Q8(1) + fall;
}

static void step(struct game_state *g, const struct game_data *d, struct adv_task *t)
{
	struct icicle *icicle = ADV_STATE(struct icicle, t);
	bool beaten = g->boss.spider.hits >= ADV_SPIDER_HITS;
	bool afloat = t->place.y + q8_to_px(icicle->y) - FLOATS_AT >= g->water.level;
	icicle->vy += afloat && !beaten ? icicle->gravity / DRAG : icicle->gravity;
	q8 fall = afloat ? icicle->vy / DRAG : icicle->vy;
	icicle->y += fall;
	if (icicle->y > GONE_AT) {
		adv_task_remove(g, t);
		return;
	}
	int x = t->place.x, y = t->place.y + q8_to_px(icicle->y);
	adv_sprite_step(g, d, &t->sprite);
	adv_sprite_place(g, &t->sprite, x, y);
	for (int i = 0; i < g->player_count && !beaten; i++)
		if (adv_armour_touches(&t->sprite, x, y, &g->player[i]))
			adv_enemy_hits(g, d, &g->player[i]);
	/* The follower can stand on one that is still in the air. */
	for (struct adv_player *p = g->player; p < g->player + g->player_count; p++) {
		if (afloat || p->index != 0)
			adv_solid_ledge(g, d, t, x, y, p);
		carry(t, icicle->y, fall, p);
	}
	adv_show(g, &t->sprite);
}

const struct adv_kind adv_icicle_kind = {
	.name = "icicle", .step = step, .of_enemy = true, .heap_size = 104, .floor_shift = -12
};

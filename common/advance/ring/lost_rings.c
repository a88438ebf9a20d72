/* The rings that a hit scatters. One task serves them all. */
#include "advance/effect/effects.h"
#include "advance/ring/rings.h"
#include "advance/stage/act.h"
#include "advance/stage/counters.h"
#include "advance/stage/terrain.h"

enum { LIFE = 256, TAKEN_FROM = 224, BLINKS_BELOW = 32, GRAVITY = 18, HEIGHT = 16 };
enum { PAIRS_A_FAN = 8, FIRST_TURN = 544, TURN_STEP = 64 };
enum { CUT_TOP = GBA_HEIGHT + 8, CUT_BOTTOM = GBA_HEIGHT + 16 };

/* The rings leave in mirrored pairs, in three fans: middling, slow and fast. */
static const uint8_t fan_slowness[ADV_MAX_LOST_RINGS / (2 * PAIRS_A_FAN)] = { 4, 5, 3 };

void adv_lost_rings_start(struct game_state *g)
{
	g->items = (struct adv_items){ 0 };
	struct adv_task *t = adv_task_add(g, &adv_lost_rings_kind, ADV_PRIORITY_OBJECT + 1);
	adv_sprite_init_at(&t->sprite, ADV_RING_TILE, ADV_ANIM_RING, 0, ADV_RING_ORDER);
	t->sprite.speed = 2 * ADV_ANIM_SPEED;
}

static int16_t three_quarters(int speed)
{
	return (int16_t)(speed - (speed >> 2));
}

static struct adv_lost_ring throw_ring(const struct game_data *d, const struct adv_player *p, int number)
{
	int pair = number / 2;
	int turn = FIRST_TURN + pair % PAIRS_A_FAN * TURN_STEP;
	int slowness = fan_slowness[pair / PAIRS_A_FAN];
	int vx = three_quarters(adv_fine_sin(d, turn) >> slowness);
	return (struct adv_lost_ring){
		.x = q8_from_px(adv_player_px(p)),
		.y = q8_from_px(adv_player_py(p)),
		.vx = (int16_t)(number % 2 ? -vx : vx),
		.vy = (int16_t)adv_downward(p, three_quarters(adv_fine_cos(d, turn) >> slowness)),
		.life = LIFE,
		.layer = p->layer,
	};
}

/* NULL if the pool is full. */
static struct adv_lost_ring *add_ring(struct game_state *g)
{
	int index = adv_first_free(g->items.lost_rings);
	if (index == ADV_MAX_LOST_RINGS)
		return NULL;
	g->items.lost_rings |= UINT64_C(1) << index;
	return &g->pools.lost_ring[index];
}

void adv_scatter_rings(struct game_state *g, const struct game_data *d, int count)
{
	struct adv_lost_ring *ring;
	for (int thrown = 0; thrown < count && (ring = add_ring(g)); thrown++)
		*ring = throw_ring(d, &g->player[0], thrown);
	g->stage.rings = (uint16_t)(g->stage.rings - count);
	adv_sound(g, d, ADV_SONG_RINGS_LOST);
}

void adv_spill_rings(struct game_state *g, const struct game_data *d, int x, int y, int count)
{
	enum { SLOWNESS = 5, LEAST_STEP = 16, STEP_RANGE = 64 };
	unsigned angle = adv_random(g) >> 12 | LEAST_STEP;
	for (struct adv_lost_ring *ring; count > 0 && (ring = add_ring(g)); count--) {
		int turn = (uint8_t)angle * 4;
		unsigned slowness = SLOWNESS + (adv_random(g) >> 12 & 1);
		*ring = (struct adv_lost_ring){ .x = q8_from_px(x),
			                        .y = q8_from_px(y),
			                        .vx = three_quarters(adv_fine_sin(d, turn) >> slowness),
			                        .vy = three_quarters(adv_fine_cos(d, turn) >> slowness),
			                        .life = LIFE,
			                        .layer = g->player[0].layer };
		angle += LEAST_STEP + (adv_random(g) >> 12) % STEP_RANGE;
	}
}

static bool is_taken(const struct game_state *g, int x, int y)
{
	for (const struct adv_player *p = g->player; p < g->player + g->player_count; p++) {
		if (!adv_touches_moving_ring(p, x, y))
			continue;
		bool reeling = p->pose == ADV_POSE_HURT && p->blink_time != 0;
		if (!reeling && p->pose != ADV_POSE_CARRIED_TURNED && !(p->flags & ADV_DEAD))
			return true;
	}
	return false;
}

/* All share one sprite. Its copy is placed, since copying what has just been changed is slow. */
static void show(struct game_state *g, const struct adv_sprite *s, const struct adv_lost_ring *ring, int x,
                 int y)
{
	if ((ring->life < BLINKS_BELOW && g->stage.ticks & 2) || s->look.frame == ADV_NO_FRAME)
		return;
	struct adv_look *look = adv_video_show(&g->video, &s->look);
	if (!look)
		return;
	look->x = (int16_t)(x - g->camera.x);
	look->y = (int16_t)(y - g->camera.y);
	/* QUIRK(lost-ring-cut): one goes out of sight at the screen's bottom with its upper half still on it.
	 */
	if (look->y >= CUT_TOP && look->y < CUT_BOTTOM)
		look->flags |= ADV_CUT_OFF;
}

/* Bounces off the ground that it is moving toward. A ring's anchor is its bottom. */
static inline void bounce(const struct game_state *g, const struct game_data *d, struct adv_lost_ring *ring,
                          int x, int y, enum adv_way way)
{
	if (adv_way_dy(way) * ring->vy <= 0)
		return;
	int room = adv_terrain_sense_near(adv_level_of(g, d), x, way == ADV_UP ? y - HEIGHT : y, ring->layer,
	                                  way, NULL);
	if (room <= 0) {
		ring->y += q8_from_px(adv_way_dy(way) * room);
		ring->vy = adv_bounced(ring->vy);
	}
}

/* No wall stops it. */
static void move(struct game_state *g, const struct game_data *d, struct adv_sprite *s,
                 struct adv_lost_ring *ring, enum adv_way down, int gravity)
{
	ring->x += ring->vx;
	ring->y += ring->vy;
	int x = q8_to_px(ring->x);
	int y = q8_to_px(ring->y);
	if (ring->life <= TAKEN_FROM && is_taken(g, x, y)) {
		adv_glint_add(g, d, x, y);
		adv_add_rings(g, 1);
		ring->life = 0;
		return;
	}
	bounce(g, d, ring, adv_ground_x(g, x), y, down);
	if (g->items.meet_ceilings)
		bounce(g, d, ring, x, y, down == ADV_UP ? ADV_DOWN : ADV_UP);
	ring->vy = (int16_t)(ring->vy + gravity);
	show(g, s, ring, x, y);
	ring->life--;
}

static void step(struct game_state *g, const struct game_data *d, struct adv_task *t)
{
	adv_sprite_step(g, d, &t->sprite);
	if (!g->items.lost_rings)
		return;
	enum adv_way down = adv_upside_down(g) ? ADV_UP : ADV_DOWN;
	int gravity = adv_act_of(g)->ring_gravity;
	gravity = adv_downward(&g->player[0], gravity ? gravity : GRAVITY);
	for (uint64_t left = g->items.lost_rings; left; left &= left - 1) {
		int index = __builtin_ctzll(left);
		move(g, d, &t->sprite, &g->pools.lost_ring[index], down, gravity);
		if (g->pools.lost_ring[index].life == 0)
			g->items.lost_rings &= ~(UINT64_C(1) << index);
	}
}

const struct adv_kind adv_lost_rings_kind = { .name = "lost-rings", .step = step, .heap_size = 824 };

#include "advance/ring/rings.h"

#include "advance/effect/effects.h"
#include "advance/stage/counters.h"

enum { SIZE = 16, MAGNET_REACH = 64 };

/* Edges included. A ring's own place is the middle of its bottom edge. */
struct area {
	int left, top, right, bottom;
};

typedef void on_ring(struct game_state *g, const struct game_data *d, int x, int y);

extern const struct adv_kind adv_rings_kind;

void adv_rings_start(struct game_state *g)
{
	g->rings = (struct adv_rings){ 0 };
	struct adv_task *t = adv_task_add(g, &adv_rings_kind, ADV_PRIORITY_OBJECT);
	adv_sprite_init_at(&t->sprite, ADV_RING_TILE, ADV_ANIM_RING, 0, ADV_RING_ORDER);
}

/* Takes the rings whose places are in `reach`, out of the regions that `searched` touches. */
static inline void take(struct game_state *g, const struct game_data *d, struct area searched,
                        struct area reach, on_ring *then)
{
	const struct adv_entities *list = &adv_level_of(g, d)->list[ADV_LIST_RINGS];
	if (searched.left < 0 || searched.top < 0) /* the original's unsigned region numbers wrap */
		return;
	for (int row = searched.top >> 8; row <= searched.bottom >> 8; row++) {
		for (int column = searched.left >> 8; column <= searched.right >> 8; column++) {
			struct adv_region region = adv_region_at(list, column, row);
			for (unsigned i = region.first; i < region.first + region.count; i++) {
				const struct adv_entity *ring = &list->entity[i];
				if (ring->x < reach.left || ring->x > reach.right || ring->y < reach.top ||
				    ring->y > reach.bottom || adv_ring_is_taken(&g->rings, i))
					continue;
				g->rings.taken[i / 8] |= 1 << i % 8;
				then(g, d, ring->x, ring->y);
			}
		}
	}
}

static void collect(struct game_state *g, const struct game_data *d, int x, int y)
{
	adv_add_rings(g, 1);
	adv_glint_add(g, d, x, y);
}

/* The follower is taken to be the leader's size. */
static void collect_touched(struct game_state *g, const struct game_data *d, const struct adv_player *p)
{
	int x = adv_player_px(p);
	int y = adv_player_py(p);
	int w = g->player[0].half_width;
	int h = g->player[0].half_height;
	struct area reach = { x - w - SIZE / 2, y - h, x + w + SIZE / 2, y + h + SIZE };
	/* QUIRK(ring-search-short): the search for regions ends 16 pixels short on the right and 32 below. */
	struct area searched = { reach.left, reach.top, reach.right - SIZE, reach.bottom - 2 * SIZE };
	take(g, d, searched, reach, collect);
}

/* The magnet pulls only the rings that the original's screen shows. */
static void attract(struct game_state *g, const struct game_data *d, const struct adv_player *p)
{
	int x = adv_player_px(p);
	int y = adv_player_py(p) + SIZE / 2;
	struct area screen = { g->camera.x, g->camera.y, g->camera.x + GBA_WIDTH - 1,
		               g->camera.y + GBA_HEIGHT - 1 };
	struct area reach = {
		max32(x - MAGNET_REACH, screen.left - SIZE / 2),
		max32(y - MAGNET_REACH, screen.top),
		min32(x + MAGNET_REACH, screen.right + 1 + SIZE / 2),
		min32(y + MAGNET_REACH, screen.bottom + 1 + SIZE),
	};
	take(g, d, screen, reach, adv_pulled_ring_add);
}

static void step(struct game_state *g, const struct game_data *d, struct adv_task *t)
{
	if (g->stage.spawning_stopped)
		return;
	adv_sprite_step(g, d, &t->sprite);
	for (int i = 0; i < g->player_count; i++)
		if (adv_can_take_rings(&g->player[i]))
			collect_touched(g, d, &g->player[i]);
	if (g->player[0].powers & ADV_MAGNET)
		attract(g, d, &g->player[0]);

	/* Only in an act's first frame can the camera be outside it, and then the original finds no rings. */
	if (g->camera.x < 0 || g->camera.y < 0)
		return;
	t->sprite.look.type = ADV_SHOWN_RINGS;
	t->sprite.look.x = g->camera.x;
	t->sprite.look.y = g->camera.y;
	adv_show(g, &t->sprite);
}

const struct adv_kind adv_rings_kind = { .name = "rings", .step = step, .heap_size = 52 };

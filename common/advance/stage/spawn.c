#include "advance/stage/spawn.h"

#include <string.h>

#include "advance/engine/gaps.h"
#include "advance/engine/registry.h"
#include "advance/stage/entity.h"

/* A camera that moves further than this in a frame has the whole range searched, not just the new strips. */
enum { JUMP_X = 248, JUMP_Y = 208 };
enum { GRID_PX = 8 };

struct span {
	int low, high; /* both inside */
};

struct spawner {
	int16_t last_x, last_y; /* the camera's */
};

extern const struct adv_kind adv_spawner_kind;

static bool bit(const uint8_t *bits, unsigned i)
{
	return bits[i / 8] >> i % 8 & 1;
}

static void set_bit(uint8_t *bits, unsigned i, bool on)
{
	bits[i / 8] = (uint8_t)((bits[i / 8] & ~(1U << i % 8)) | (unsigned)on << i % 8);
}

void adv_spawner_start(struct game_state *g)
{
	memset(g->spawner.used, 0, sizeof g->spawner.used);
	memset(g->spawner.beaten, 0, sizeof g->spawner.beaten);
	adv_task_add(g, &adv_spawner_kind, ADV_PRIORITY_OBJECT);
}

static void set_used(struct game_state *g, const struct adv_place *place, bool used)
{
	set_bit(g->spawner.used, place->id, used);
}

struct adv_task *adv_task_place(struct game_state *g, const struct adv_kind *kind, unsigned priority,
                                const struct adv_place *place)
{
	struct adv_task *t = adv_task_add(g, kind, priority);
	t->place = *place;
	set_used(g, place, true);
	return t;
}

void adv_task_despawn(struct game_state *g, struct adv_task *t)
{
	set_used(g, &t->place, false);
	adv_task_remove(g, t);
}

void adv_enemy_mark_beaten(struct game_state *g, const struct adv_place *place)
{
	set_bit(g->spawner.beaten, place->id % ADV_MAX_ENTITIES, true);
}

bool adv_enemy_was_beaten(const struct game_state *g, const struct adv_place *place)
{
	return bit(g->spawner.beaten, place->id % ADV_MAX_ENTITIES);
}

void adv_spawn_entity(struct game_state *g, const struct game_data *d, enum adv_list list,
                      const struct adv_entity *entity)
{
	struct adv_place place = {
		.x = (int16_t)entity->x,
		.y = (int16_t)entity->y,
		.id = (uint16_t)((list - ADV_LIST_INTERACTABLES) * ADV_MAX_ENTITIES + entity->index),
		.number = entity->kind,
		.ordinal = entity->id,
	};
	if (bit(g->spawner.used, place.id))
		return;
	memcpy(place.data, entity->data, sizeof place.data);
	const struct adv_kind *kind = adv_placed_kind(list, entity->kind);
	if (kind)
		kind->spawn(g, d, &place);
	else
		adv_note_missing_kind(g, list, &place);
}

static struct span within(struct span span, int regions)
{
	int last = regions * ADV_REGION_PX - 1;
	return (struct span){ clamp32(span.low, 0, last), clamp32(span.high, 0, last) };
}

static inline bool holds(struct span span, int32_t place)
{
	return (uint32_t)(place - span.low) <= (uint32_t)(span.high - span.low);
}

/* Things are placed on a grid, so most strips that a slow camera uncovers can hold none. */
static inline bool misses_grid(struct span span)
{
	return span.high - span.high % GRID_PX < span.low;
}

static void search(struct game_state *g, const struct game_data *d, struct span x, struct span y)
{
	const struct adv_entities *lists = adv_level_of(g, d)->list;
	x = within(x, lists[ADV_LIST_INTERACTABLES].regions_x);
	y = within(y, lists[ADV_LIST_INTERACTABLES].regions_y);
	if (x.low == x.high || y.low == y.high || misses_grid(x) || misses_grid(y))
		return;
	/* QUIRK(late-spawn): a region that the range reaches with its first pixel alone is not searched. */
	for (int row = y.low / ADV_REGION_PX; row * ADV_REGION_PX < y.high; row++) {
		for (int column = x.low / ADV_REGION_PX; column * ADV_REGION_PX < x.high; column++) {
#pragma GCC unroll 3
			for (enum adv_list list = ADV_LIST_INTERACTABLES; list < ADV_LIST_COUNT; list++) {
				struct adv_region region = adv_region_at(&lists[list], column, row);
				const struct adv_entity *entities = lists[list].entity;
				for (size_t i = region.first, end = i + region.count; i < end; i++)
					if (holds(x, entities[i].x) && holds(y, entities[i].y))
						adv_spawn_entity(g, d, list, &entities[i]);
			}
		}
	}
}

static struct span range_at(int camera, int screen)
{
	return (struct span){ camera - ADV_SPAWN_MARGIN, camera + screen + ADV_SPAWN_MARGIN };
}

/* What the range has gained by a move. */
static struct span gained(struct span range, int moved)
{
	return moved > 0 ? (struct span){ range.high - moved, range.high }
	                 : (struct span){ range.low, range.low - moved };
}

static void step(struct game_state *g, const struct game_data *d, struct adv_task *t)
{
	struct spawner *spawner = ADV_STATE(struct spawner, t);
	if (g->stage.spawning_stopped)
		return;
	struct span x = range_at(g->camera.x, GBA_WIDTH);
	struct span y = range_at(g->camera.y, GBA_HEIGHT);
	int moved_x = g->camera.x - spawner->last_x;
	int moved_y = g->camera.y - spawner->last_y;
	if (t->phase == 0 || moved_x < -JUMP_X || moved_x > JUMP_X || moved_y < -JUMP_Y || moved_y > JUMP_Y) {
		search(g, d, x, y);
	} else {
		if (moved_x)
			search(g, d, gained(x, moved_x), y);
		if (moved_y)
			search(g, d, x, gained(y, moved_y));
	}
	t->phase = 1;
	*spawner = (struct spawner){ g->camera.x, g->camera.y };
}

const struct adv_kind adv_spawner_kind = { .name = "spawner", .step = step, .heap_size = 20 };

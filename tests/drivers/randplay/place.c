#include "randplay.h"

enum {
	BODY_HALF_WIDTH = 8,
	BODY_HALF_HEIGHT = 16,
	TILE = 8,
	START_LAYER = 1, /* a player starts on the back layer */
	ONE_WAY = 1,
	MAX_DROP = 160,
	NEAR = 40,
	FAR = 200,
	BOSS_APPROACH = 600, /* other runs start at least this far before the boss's place */
	FIRST_BOSS = 22,     /* among the kinds of enemy */
	EGG_SNAKE = 27,
	MAX_TRIES = 4000,
};

struct spot {
	int x, y;
};

static bool is_ground(const struct adv_collision *c, int x, int y, bool ledges_count)
{
	if (x < 0 || y < 0 || x >= c->width || y >= c->height)
		return !ledges_count;
	unsigned tile = adv_collision_cell(c, START_LAYER, (unsigned)x, (unsigned)y) & ADV_CELL_TILE;
	const uint8_t *heights = c->heights + (size_t)TILE * tile;
	return (le32(heights) | le32(heights + 4)) != 0 &&
	       (ledges_count || !(adv_collision_flags(c, tile) & ONE_WAY));
}

static bool has_room(const struct adv_collision *c, struct spot at)
{
	for (int dy = -BODY_HALF_HEIGHT; dy <= BODY_HALF_HEIGHT; dy += TILE)
		for (int dx = -BODY_HALF_WIDTH; dx <= BODY_HALF_WIDTH; dx += TILE)
			if (is_ground(c, at.x + dx, at.y + dy, false))
				return false;
	return true;
}

static bool has_floor(const struct adv_collision *c, struct spot at)
{
	for (int dy = BODY_HALF_HEIGHT; dy <= MAX_DROP; dy += TILE)
		if (is_ground(c, at.x, at.y + dy, true))
			return true;
	return false;
}

/* Each kind is as likely as any other, however few there are of it. */
static const struct adv_entity *any_kind(const struct adv_entities *list, struct random *dice)
{
	const struct adv_entity *of_kind[UINT8_MAX + 1] = { 0 }, *chosen = NULL;
	int seen[UINT8_MAX + 1] = { 0 }, kinds = 0;
	for (const struct adv_entity *e = list->entity; e < list->entity + list->count; e++)
		if (dice_between(dice, 1, ++seen[e->kind]) == 1)
			of_kind[e->kind] = e;
	for (size_t kind = 0; kind < COUNT_OF(of_kind); kind++)
		if (of_kind[kind] && dice_between(dice, 1, ++kinds) == 1)
			chosen = of_kind[kind];
	return chosen;
}

static struct spot any_target(const struct adv_level *level, struct random *dice)
{
	static const uint8_t lists[] = { ADV_LIST_INTERACTABLES, ADV_LIST_INTERACTABLES,
		                         ADV_LIST_INTERACTABLES, ADV_LIST_INTERACTABLES,
		                         ADV_LIST_ENEMIES,       ADV_LIST_ENEMIES,
		                         ADV_LIST_ITEMBOXES,     ADV_LIST_RINGS };
	size_t pick = (size_t)dice_between(dice, 0, COUNT_OF(lists));
	const struct adv_entity *entity =
		pick < COUNT_OF(lists) ? any_kind(&level->list[lists[pick]], dice) : NULL;
	if (entity)
		return (struct spot){ entity->x, entity->y };
	int x = dice_between(dice, 0, level->collision.width - 1);
	return (struct spot){ x, dice_between(dice, 0, level->collision.height - 1) };
}

/* Where a fight starts: how far before the boss's place, and how far above it. */
struct approach {
	int nearest, farthest, lowest, highest;
};

static struct approach approach_to(unsigned boss)
{
	switch (boss) {
	case FIRST_BOSS: return (struct approach){ 360, 440, 0, 80 }; /* where the camera waits */
	case EGG_SNAKE: return (struct approach){ -100, 300, 16, 80 };
	default: return (struct approach){ 200, 440, -160, 160 };
	}
}

/* One of the act's bosses, or NULL. */
static const struct adv_entity *any_boss(const struct adv_level *level, struct random *dice)
{
	const struct adv_entities *list = &level->list[ADV_LIST_ENEMIES];
	const struct adv_entity *chosen = NULL;
	int seen = 0;
	for (const struct adv_entity *e = list->entity; e < list->entity + list->count; e++)
		if (e->kind >= FIRST_BOSS && (++seen == 1 || dice_between(dice, 1, seen) == 1))
			chosen = e;
	return chosen;
}

unsigned place_choose(struct run_setup *setup, const struct adv_level *level, bool boss, struct random *dice)
{
	enum { TRIES_A_TARGET = 40 };
	const struct adv_entity *foe = any_boss(level, dice);
	struct spot end = foe ? (struct spot){ foe->x, foe->y } : (struct spot){ 0, 0 };
	struct spot target = end;
	struct approach approach = approach_to(foe ? foe->kind : FIRST_BOSS);
	int limit = setup->level % 2 && end.x > 2 * BOSS_APPROACH ? end.x - BOSS_APPROACH
	                                                          : level->collision.width;
	if (!boss && dice_percent(dice, 2))
		return BUTTON_RIGHT;

	for (int tries = 0; tries < MAX_TRIES; tries++) {
		if (!boss && tries % TRIES_A_TARGET == 0)
			target = any_target(level, dice);
		int reach = dice_percent(dice, 40) ? NEAR : FAR;
		struct spot at = target;
		at.x += boss ? -dice_between(dice, approach.nearest, approach.farthest)
		             : dice_between(dice, -reach, reach / 2);
		at.y -= boss ? dice_between(dice, approach.lowest, approach.highest)
		             : dice_between(dice, 0, 2 * NEAR);
		/* Right above the target there need be no floor: it may be a platform. */
		bool over = at.x > target.x - 2 * TILE && at.x < target.x + 2 * TILE;
		over |= boss && foe && foe->kind == EGG_SNAKE; /* its bridge is the floor */
		if ((!boss && at.x > limit) || !has_room(&level->collision, at) ||
		    !(over || has_floor(&level->collision, at)))
			continue;
		setup->has_start = true;
		setup->start_x = (int16_t)at.x;
		setup->start_y = (int16_t)at.y;
		return at.x <= target.x ? BUTTON_RIGHT : BUTTON_LEFT;
	}
	return BUTTON_RIGHT;
}

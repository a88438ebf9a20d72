/* Drisame waits in a lump of ice, and bursts out straight at a leader who comes near either end.
 * Original: drisame.c. */
#include "advance/enemy/enemy.h"
#include "advance/stage/aim.h"

enum { FROZEN, CHARGING };
enum { ANIM = 424, TILES = 10, ORDER = 11, PRIORITY = 1, SIGHT = 80, SLOWNESS = 35 };
enum { WHOLE, CRACKED, SHATTERED }; /* the ice's phases */
enum { ICE_ANIM = 573, ICE_TILES = 28, ICE_ORDER = 10, ICE_TASK_PRIORITY = 0x3000 };
enum {
	LUMP_ANIM = 579,
	LUMP_TILES = 4,
	CHIP_ANIM = 580,
	CHIP_TILES = 1,
	SHARD_FRAMES = 30,
	SHARD_GRAVITY = 20,
	FLICKER = 2
};

struct drisame {
	q8 x, y; /* from its place */
	int16_t vx, vy;
	uint8_t ice; /* a task's slot */
};

/* The task's own sprite is the whole ice, and then a lump. */
struct ice {
	struct adv_sprite chip;
	uint16_t spare_tiles; /* of whichever of those two it is not */
	int16_t fallen[2];    /* by each pair of shards */
	uint8_t age, moves;
};

static const struct {
	int8_t x, y, vx; /* the speed is in quarter pixels */
} shards[] = { { 16, 0, 3 }, { 0, 8, -2 }, { -16, 0, -3 }, { 0, -8, 2 } };
static const int16_t pair_toss[] = { Q8(-1), Q8(-1.3125) };

extern const struct adv_kind adv_drisame_kind, adv_drisame_ice_kind;

static uint8_t add_ice(struct game_state *g, const struct adv_place *place)
{
	struct adv_task *t = adv_task_add(g, &adv_drisame_ice_kind, ICE_TASK_PRIORITY);
	struct ice *ice = ADV_STATE(struct ice, t);
	t->place = (struct adv_place){ .x = place->x, .y = place->y };
	ice->spare_tiles = (uint16_t)adv_tiles_alloc(g, LUMP_TILES);
	adv_sprite_init(g, &ice->chip, CHIP_TILES, CHIP_ANIM, 0, ICE_ORDER);
	adv_sprite_init(g, &t->sprite, ICE_TILES, ICE_ANIM, 0, ICE_ORDER);
	t->sprite.look.priority = ice->chip.look.priority = PRIORITY;
	return adv_task_slot(g, t);
}

static void stand_whole(struct game_state *g, const struct game_data *d, struct adv_task *t, struct ice *ice)
{
	if (adv_out_of_range(g, t->place.x, t->place.y)) {
		adv_task_remove(g, t);
		return;
	}
	adv_sprite_place(g, &t->sprite, t->place.x, t->place.y);
	adv_step_and_show(g, d, &t->sprite);
	if (t->phase == CRACKED) {
		uint16_t lump_tiles = ice->spare_tiles;
		ice->spare_tiles = t->sprite.look.tile;
		t->sprite.look.tile = lump_tiles;
		t->sprite.anim = LUMP_ANIM;
		t->phase = SHATTERED;
	}
}

/* The shards move only in the frames in which they show. */
static void scatter(struct game_state *g, const struct game_data *d, struct adv_task *t, struct ice *ice)
{
	if (++ice->age == SHARD_FRAMES) {
		adv_task_remove(g, t);
		return;
	}
	adv_sprite_step(g, d, &t->sprite);
	adv_sprite_step(g, d, &ice->chip);
	if (!(ice->age & FLICKER))
		return;
	ice->moves++;
	for (size_t i = 0; i < COUNT_OF(pair_toss); i++)
		ice->fallen[i] =
			(int16_t)(ice->fallen[i] + q8_to_px(pair_toss[i] + ice->moves * SHARD_GRAVITY));
	for (size_t i = 0; i < COUNT_OF(shards); i++) {
		struct adv_sprite *s = i % 2 ? &t->sprite : &ice->chip;
		int16_t quarters = (int16_t)((t->place.x + shards[i].x) * 4 + ice->moves * shards[i].vx);
		adv_sprite_place(g, s, quarters / 4, t->place.y + shards[i].y + ice->fallen[i / 2]);
		adv_show(g, s);
	}
}

static void step_ice(struct game_state *g, const struct game_data *d, struct adv_task *t)
{
	if (t->phase == SHATTERED)
		scatter(g, d, t, ADV_STATE(struct ice, t));
	else
		stand_whole(g, d, t, ADV_STATE(struct ice, t));
}

static void drop_ice(struct game_state *g, struct adv_task *t)
{
	struct ice *ice = ADV_STATE(struct ice, t);
	adv_sprite_release(g, &ice->chip);
	adv_tiles_free(&g->video, ice->spare_tiles);
}

static void spawn(struct game_state *g, const struct game_data *d, const struct adv_place *place)
{
	struct adv_task *t = adv_enemy_place(g, &adv_drisame_kind, place, ANIM, TILES);
	t->sprite.look.order = ORDER;
	t->sprite.look.priority = PRIORITY;
	adv_sprite_step(g, d, &t->sprite);
	ADV_STATE(struct drisame, t)->ice = add_ice(g, place);
}

static void watch(struct game_state *g, const struct game_data *d, struct adv_task *t,
                  struct drisame *drisame)
{
	enum { EIGHTH = ADV_TURN / 8 };
	int dx = adv_player_px(&g->player[0]) - t->place.x, dy = adv_player_py(&g->player[0]) - t->place.y;
	if (dx <= -SIGHT || dx >= SIGHT || dy <= -SIGHT || dy >= SIGHT || dx * dx + dy * dy >= SIGHT * SIGHT)
		return;
	int turn = adv_angle_of(dx, dy) & (ADV_TURN - 1);
	bool right = turn < EIGHTH || turn > 7 * EIGHTH;
	if (!right && (turn <= 3 * EIGHTH || turn >= 5 * EIGHTH))
		return;
	struct adv_task *ice = &g->tasks.slot[drisame->ice];
	if (adv_task_kind(ice) == &adv_drisame_ice_kind && ice->phase == WHOLE)
		ice->phase = CRACKED;
	adv_face_right(t, right);
	drisame->vx = (int16_t)(adv_fine_cos(d, turn) / SLOWNESS);
	drisame->vy = (int16_t)(adv_fine_sin(d, turn) / SLOWNESS);
	t->phase = CHARGING;
}

static void step(struct game_state *g, const struct game_data *d, struct adv_task *t)
{
	struct drisame *drisame = ADV_STATE(struct drisame, t);
	drisame->x += drisame->vx;
	drisame->y += drisame->vy;
	int x = t->place.x + q8_to_px(drisame->x), y = t->place.y + q8_to_px(drisame->y);
	/* QUIRK(drisame-returns): in a charge, its place's x is taken for its y too. So it despawns as soon
	 * as it is out of range itself, whether or not its place is. */
	bool place_far = adv_out_of_range(g, t->place.x, t->phase == CHARGING ? t->place.x : t->place.y);
	if (place_far && adv_out_of_range(g, x, y)) {
		adv_task_despawn(g, t);
		return;
	}
	if (t->phase == FROZEN)
		watch(g, d, t, drisame);
	if (adv_enemy_meets_players(g, d, &t->sprite, x, y)) {
		adv_task_remove(g, t);
		return;
	}
	adv_sprite_place(g, &t->sprite, x, y);
	adv_step_and_show(g, d, &t->sprite);
}

const struct adv_kind adv_drisame_kind = {
	.name = "drisame", .spawn = spawn, .step = step, .of_enemy = true, .heap_size = 88
};
const struct adv_kind adv_drisame_ice_kind = {
	.name = "drisame-ice", .step = step_ice, .drop = drop_ice, .heap_size = 192
};

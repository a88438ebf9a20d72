/* Thin platforms: one that swings along the longer of its two lengths, and one that falls once it has been
 * stood on. X-Zone's falling block is a small one of those. Original: platform_thin.c, small_fall_block.c. */
#include "advance/engine/table.h"
#include "advance/object/object.h"
#include "advance/player/player.h"

enum { WAITING, LOOSE, FALLING }; /* the phases of one that falls */
enum { TILES = 18, SWINGING_PRIORITY = 0x2010 };
enum { LOOSE_FRAMES = 30, CARRYING_FRAMES = 32 };
enum { BLOCK_ANIM = 574, BLOCK_TILES = 6 };

struct platform {
	q8 x, y; /* from its place */
	int16_t vy;
	uint16_t time;
	uint8_t sag;
};

extern const struct adv_kind adv_platform_kind, adv_falling_platform_kind, adv_falling_block_kind;

static void start(struct game_state *g, const struct game_data *d, const struct adv_kind *kind,
                  unsigned priority, const struct adv_place *place)
{
	int anim = adv_table_number(g, d, ADV_TABLE_PLATFORMANIMS, g->stage.level);
	if (anim < 0)
		return;
	struct adv_task *t = adv_task_place(g, kind, priority, place);
	adv_sprite_init(g, &t->sprite, TILES, anim, 0, ADV_OBJECT_ORDER);
	adv_sprite_step(g, d, &t->sprite);
}

static void spawn_swinging(struct game_state *g, const struct game_data *d, const struct adv_place *place)
{
	start(g, d, &adv_platform_kind, SWINGING_PRIORITY, place);
}

static void spawn_falling(struct game_state *g, const struct game_data *d, const struct adv_place *place)
{
	start(g, d, &adv_falling_platform_kind, ADV_PRIORITY_OBJECT, place);
}

static void spawn_block(struct game_state *g, const struct game_data *d, const struct adv_place *place)
{
	adv_sprite_step(
		g, d, &adv_object_add(g, &adv_falling_block_kind, place, BLOCK_TILES, BLOCK_ANIM, 0)->sprite);
}

static bool is_block(const struct adv_task *t)
{
	return adv_task_kind(t) == &adv_falling_block_kind;
}

static int sag(const struct game_state *g, const struct game_data *d, struct adv_task *t)
{
	return adv_object_sag(g, d, t, &ADV_STATE(struct platform, t)->sag);
}

static void step_swinging(struct game_state *g, const struct game_data *d, struct adv_task *t)
{
	struct platform *platform = ADV_STATE(struct platform, t);
	struct platform before = *platform;
	struct adv_swing swing = adv_swing_of(g, d, &t->place);
	platform->x = swing.x;
	platform->y = swing.y;
	int x = t->place.x + q8_to_px(platform->x);
	int y = t->place.y + q8_to_px(platform->y);

	for (int i = 0; i < g->player_count; i++) {
		struct adv_player *p = &g->player[i];
		if (adv_stands_on(t, p)) {
			p->x += platform->x - before.x;
			p->y += platform->y - before.y + (p->upside_down ? -Q8(2) : Q8(1));
		}
		if (!(p->flags & ADV_HELD))
			adv_solid_ledge(g, d, t, x, y, p);
	}
	if (adv_out_of_range(g, x, y) && adv_task_despawn_if_far(g, t))
		return;
	adv_sprite_place(g, &t->sprite, x,
	                 y + (g->player[0].flags & ADV_HELD ? 0 : adv_downward(&g->player[0], sag(g, d, t))));
	adv_show(g, &t->sprite);
}

static void carry_down(struct game_state *g, const struct game_data *d, struct adv_task *t,
                       struct adv_player *p)
{
	const struct platform *platform = ADV_STATE(struct platform, t);
	if (g->player[0].pose == ADV_POSE_PUSH && !is_block(t)) {
		adv_player_cancel_moves(g, d, &g->player[0]);
		g->player[0].pose = ADV_POSE_WALK;
	}
	if (platform->time <= CARRYING_FRAMES) {
		p->y += platform->vy + Q8(1);
		return;
	}
	p->flags = (p->flags & ~ADV_ON_OBJECT) | ADV_IN_AIR;
	p->vy = platform->vy;
}

static void fall(struct game_state *g, const struct game_data *d, struct adv_task *t)
{
	struct platform *platform = ADV_STATE(struct platform, t);
	platform->vy = (int16_t)(platform->vy + ADV_GRAVITY);
	platform->y += platform->vy;
	platform->time++;
	for (int i = 0; i < g->player_count; i++) {
		struct adv_player *p = &g->player[i];
		if (adv_stands_on(t, p))
			carry_down(g, d, t, p);
		if (platform->time < CARRYING_FRAMES)
			adv_solid_ledge(g, d, t, t->place.x, t->place.y + q8_to_px(platform->y), p);
	}
}

/* The follower loosens a block only if it is the last thing that the leader stood on. */
static bool is_loosened(struct game_state *g, const struct game_data *d, const struct adv_task *t)
{
	if (!is_block(t))
		return adv_object_stand_on(g, d, t, true);
	return adv_object_stand_on(g, d, t, false) && g->player[0].floor == adv_floor_of(t);
}

static void step_falling(struct game_state *g, const struct game_data *d, struct adv_task *t)
{
	struct platform *platform = ADV_STATE(struct platform, t);
	if (t->phase == FALLING) {
		fall(g, d, t);
	} else if (t->phase == LOOSE) {
		adv_object_stand_on(g, d, t, false);
		if (--platform->time == 0)
			t->phase = FALLING;
	} else if (is_loosened(g, d, t)) {
		t->phase = LOOSE;
		platform->time = LOOSE_FRAMES;
	}
	int y = t->place.y + q8_to_px(platform->y);
	if (adv_out_of_range(g, t->place.x, y)) {
		adv_task_despawn(g, t);
		return;
	}
	adv_sprite_place(g, &t->sprite, t->place.x, y + sag(g, d, t));
	adv_show(g, &t->sprite);
}

const struct adv_kind adv_platform_kind = {
	.name = "platform", .spawn = spawn_swinging, .step = step_swinging, .heap_size = 80
};
const struct adv_kind adv_falling_platform_kind = {
	.name = "falling-platform", .spawn = spawn_falling, .step = step_falling, .heap_size = 80
};
const struct adv_kind adv_falling_block_kind = {
	.name = "falling-block", .spawn = spawn_block, .step = step_falling, .heap_size = 80
};

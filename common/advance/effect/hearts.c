/* The hearts along the path of Amy's hammer. Original: CreateAmyAttackHeartEffect. */
#include "advance/effect/effects.h"

enum { ANIM = 759, TILES = 4, ORDER = 16, PRIORITY = 0x3001, LONGEST_PATH = 8 };

/* A heart every `interval` frames from frame `first`. The longest path, the whirl's, repeats. */
struct path {
	uint8_t first, interval, count;
	int8_t x[LONGEST_PATH], y[LONGEST_PATH];
};

/* By pose, from ADV_POSE_HAMMER. */
static const struct path paths[] = {
	{ 10, 2, 4, { 0, 13, 23, 26 }, { -27, -22, -13, 0 } },
	{ 10, 2, 4, { 7, 20, 30, 33 }, { -27, -22, -13, 0 } },
	{ 0, 4, 6, { -10, 8, 22, 28, 23, 10 }, { -26, -27, -17, -1, 16, 26 } },
	{ 2, 4, 8, { 0, 19, 28, 19, 0, -19, -28, -19 }, { 4, 6, 2, 4, 6, 2, 4, 6 } },
};

/* A heart takes the first of the four places that is free, which is also the order of drawing. */
struct swing {
	int8_t pose;
	uint8_t next;
	uint16_t time;                     /* runs with Amy's animation */
	uint8_t heart[ADV_HEARTS_A_SWING]; /* one more than an index into the shared hearts, or 0 */
};

extern const struct adv_kind adv_hearts_kind;

void adv_hearts_add(struct game_state *g)
{
	ADV_STATE(struct swing, adv_task_add(g, &adv_hearts_kind, PRIORITY))->pose = g->player[0].pose;
}

static void let_go(struct game_state *g, struct swing *swing, bool only_ended)
{
	for (int i = 0; i < ADV_HEARTS_A_SWING; i++) {
		if (!swing->heart[i])
			continue;
		struct adv_heart *heart = &g->pools.heart[swing->heart[i] - 1];
		if (only_ended && !heart->sprite.ended)
			continue;
		adv_sprite_release(g, &heart->sprite);
		g->effects.hearts &= ~(1U << (swing->heart[i] - 1));
		swing->heart[i] = 0;
	}
}

static void add_heart(struct game_state *g, struct swing *swing, int dx, int dy)
{
	const struct adv_player *p = &g->player[0];
	int place = 0;
	int index = adv_first_free(g->effects.hearts);
	while (place < ADV_HEARTS_A_SWING && swing->heart[place])
		place++;
	if (place == ADV_HEARTS_A_SWING || index == ADV_MAX_HEARTS)
		return;

	struct adv_heart *heart = &g->pools.heart[index];
	swing->heart[place] = (uint8_t)(index + 1);
	g->effects.hearts |= 1U << index;
	heart->x = (int16_t)(adv_player_px(p) + adv_forward(p, dx));
	heart->y = (int16_t)(adv_player_py(p) + adv_downward(p, dy));
	adv_sprite_init(g, &heart->sprite, TILES, ANIM, 0, ORDER);
	heart->sprite.speed = p->body.speed;
}

static void step(struct game_state *g, const struct game_data *d, struct adv_task *t)
{
	struct swing *swing = ADV_STATE(struct swing, t);
	if (swing->pose != g->player[0].pose) {
		adv_task_remove(g, t);
		return;
	}
	let_go(g, swing, true);

	const struct path *path = &paths[swing->pose - ADV_POSE_HAMMER];
	int due = (path->first + swing->next * path->interval) * ADV_ANIM_SPEED, time = swing->time;
	swing->time += g->player[0].body.speed;
	if (swing->next < path->count && time >= due) {
		add_heart(g, swing, path->x[swing->next], path->y[swing->next]);
		if (++swing->next == LONGEST_PATH)
			swing->time = swing->next = 0;
	}
	for (int i = 0; i < ADV_HEARTS_A_SWING; i++) {
		if (!swing->heart[i])
			continue;
		struct adv_heart *heart = &g->pools.heart[swing->heart[i] - 1];
		adv_sprite_place(g, &heart->sprite, heart->x, heart->y);
		adv_step_and_show(g, d, &heart->sprite);
	}
}

static void drop(struct game_state *g, struct adv_task *t)
{
	let_go(g, ADV_STATE(struct swing, t), false);
}

const struct adv_kind adv_hearts_kind = { .name = "hearts", .step = step, .drop = drop, .heap_size = 264 };

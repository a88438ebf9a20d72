/* What a player breathes out under water: bubbles, and the figures that count down to drowning. */
#include "advance/effect/effects.h"
#include "advance/stage/water.h"

enum { ANIM_BUBBLE = 753, BUBBLE_TILE = 337, ANIM_CLUSTER = 754, CLUSTER_TILE = 341 };
enum { ANIM_COUNT = 781, COUNT_TILES = 4, FIRST_FIGURE = 5, ORDER = 9, MARGIN = 32 };
enum { MOST_BUBBLES = 12, BUBBLE_RISE = Q8(0.5), BUBBLE_LIFE = 480, BUBBLE_RADIUS = 3, BUBBLE_GROWTH = 16 };
enum { COUNT_RISE = 288, COUNT_RISES_FOR = 64, COUNT_LIFE = 128, COUNT_GROWTH = 8 };
enum { MOUTH_HEIGHT = Q8(12), SCATTER = Q8(8) };

struct riser {
	q8 x, y; /* in the act; a figure's are on the screen */
	int16_t vx, age;
	uint8_t flips; /* ADV_FLIP_X and ADV_FLIP_Y */
};

extern const struct adv_kind adv_small_bubble_kind, adv_last_breath_kind, adv_air_count_kind;

static void step_and_show_scaled(struct game_state *g, const struct game_data *d, struct adv_sprite *s,
                                 int scale_x, int scale_y)
{
	s->look.flags |= ADV_AFFINE;
	s->look.matrix = adv_next_matrix(g);
	adv_sprite_step(g, d, s);
	adv_sprite_transform(g, d, s, (struct adv_pose_matrix){ 0, (int16_t)scale_x, (int16_t)scale_y });
	adv_show(g, s);
}

static void grow(struct game_state *g, const struct game_data *d, struct adv_task *t, int growth)
{
	struct riser *riser = ADV_STATE(struct riser, t);
	int scale = min32(++riser->age * growth, Q8(1));
	step_and_show_scaled(g, d, &t->sprite, riser->flips & ADV_FLIP_X ? -scale : scale,
	                     riser->flips & ADV_FLIP_Y ? -scale : scale);
}

void adv_bubble_sprite_init(struct adv_sprite *s, bool cluster, unsigned order)
{
	adv_sprite_init_at(s, cluster ? CLUSTER_TILE : BUBBLE_TILE, cluster ? ANIM_CLUSTER : ANIM_BUBBLE, 0,
	                   order);
}

void adv_bubble_add(struct game_state *g, q8 x, q8 y, int vx, bool cluster)
{
	if (g->water.bubbles >= MOST_BUBBLES)
		return;
	g->water.bubbles++;
	struct adv_task *t = adv_task_add(g, &adv_small_bubble_kind, ADV_PRIORITY_EFFECT);
	uint8_t flips = cluster ? adv_random(g) >> 16 & (ADV_FLIP_X | ADV_FLIP_Y) : 0;
	*ADV_STATE(struct riser, t) = (struct riser){ .x = x, .y = y, .vx = (int16_t)vx, .flips = flips };
	adv_bubble_sprite_init(&t->sprite, cluster, ORDER);
}

static void step_bubble(struct game_state *g, const struct game_data *d, struct adv_task *t)
{
	struct riser *bubble = ADV_STATE(struct riser, t);
	int y = q8_to_px(bubble->y);
	adv_sprite_place(g, &t->sprite, q8_to_px(bubble->x + (adv_fine_sin(d, bubble->age * 4) >> 4)), y);
	if (!adv_near_screen(&t->sprite, MARGIN, MARGIN, MARGIN, MARGIN) ||
	    !adv_under_water(g, y - BUBBLE_RADIUS) || bubble->age > BUBBLE_LIFE) {
		adv_task_remove(g, t);
		return;
	}
	bubble->x += bubble->vx;
	bubble->y -= BUBBLE_RISE;
	bubble->vx = (int16_t)(bubble->vx - (bubble->vx >> 3));
	grow(g, d, t, BUBBLE_GROWTH);
}

static void drop_bubble(struct game_state *g, struct adv_task *t)
{
	(void)t;
	g->water.bubbles--;
}

/* Its phase is the player's index. */
void adv_last_breath_add(struct game_state *g, const struct adv_player *p)
{
	adv_bubble_add(g, p->x, p->y - MOUTH_HEIGHT, 0, true);
	adv_task_add(g, &adv_last_breath_kind, ADV_PRIORITY_EFFECT)->phase = p->index;
}

static q8 scattered(struct game_state *g, q8 at)
{
	return at + (q8)(adv_random(g) >> 8) % SCATTER - SCATTER / 2;
}

static void step_last_breath(struct game_state *g, const struct game_data *d, struct adv_task *t)
{
	(void)d;
	const struct adv_player *p = &g->player[t->phase];
	if (!(p->flags & ADV_DEAD)) {
		adv_task_remove(g, t);
		return;
	}
	if (g->stage.ticks % 4 != 0 || adv_random(g) >> 8 & 3)
		return;
	for (unsigned left = 1 + (adv_random(g) >> 8 & 1); left > 0; left--) {
		q8 x = scattered(g, p->x);
		q8 y = scattered(g, p->y - MOUTH_HEIGHT);
		adv_bubble_add(g, x, y, 0, adv_random(g) >> 8 & 1);
	}
}

void adv_air_count_add(struct game_state *g, const struct adv_player *p, int figure)
{
	struct adv_task *t = adv_task_add(g, &adv_air_count_kind, ADV_PRIORITY_EFFECT);
	*ADV_STATE(struct riser, t) =
		(struct riser){ .x = p->x - q8_from_px(g->camera.x), .y = p->y - q8_from_px(g->camera.y) };
	adv_sprite_init(g, &t->sprite, COUNT_TILES, ANIM_COUNT, (unsigned)(FIRST_FIGURE - figure), ORDER);
}

static void step_count(struct game_state *g, const struct game_data *d, struct adv_task *t)
{
	struct riser *count = ADV_STATE(struct riser, t);
	t->sprite.look.x = (int16_t)q8_to_px(count->x);
	t->sprite.look.y = (int16_t)q8_to_px(count->y);
	if (!adv_near_screen(&t->sprite, MARGIN, MARGIN, MARGIN, MARGIN) || count->age > COUNT_LIFE) {
		adv_task_remove(g, t);
		return;
	}
	if (count->age <= COUNT_RISES_FOR)
		count->y += q8_mul(-adv_cos(d, count->age * 4), COUNT_RISE);
	grow(g, d, t, COUNT_GROWTH);
}

const struct adv_kind adv_small_bubble_kind = {
	.name = "small-bubble", .step = step_bubble, .drop = drop_bubble, .heap_size = 84
};
const struct adv_kind adv_last_breath_kind = { .name = "last-breath",
	                                       .step = step_last_breath,
	                                       .heap_size = 4 };
const struct adv_kind adv_air_count_kind = { .name = "air-count", .step = step_count, .heap_size = 84 };

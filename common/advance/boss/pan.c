/* The camera's bounds closing in on a boss. */
#include "advance/boss/boss.h"

struct pan {
	struct adv_area to;
	bool sideways; /* too */
};

extern const struct adv_kind adv_pan_kind;

static void tell_picture(struct game_state *g, const struct pan *pan)
{
	g->video.coming_bounds = pan->to;
	if (!pan->sideways)
		g->video.coming_bounds.left = g->camera.left;
	g->video.coming_bounds.right = g->camera.right;
}

static void start(struct game_state *g, struct pan pan)
{
	struct adv_camera *c = &g->camera;
	*ADV_STATE(struct pan, adv_task_add(g, &adv_pan_kind, ADV_PRIORITY_OBJECT)) = pan;
	c->top = c->y;
	c->bottom = (int16_t)(c->y + (pan.to.bottom > c->y + GBA_HEIGHT ? 2 * GBA_HEIGHT : GBA_HEIGHT));
	tell_picture(g, &pan);
}

void adv_pan_add(struct game_state *g, int top, int bottom)
{
	start(g, (struct pan){ .to = { .top = (int16_t)top, .bottom = (int16_t)bottom } });
}

void adv_arena_add(struct game_state *g, struct adv_area arena)
{
	g->camera.left = g->camera.x;
	g->camera.right = arena.right;
	start(g, (struct pan){ arena, true });
}

static void step(struct game_state *g, const struct game_data *d, struct adv_task *t)
{
	(void)d;
	struct adv_camera *c = &g->camera;
	const struct pan *pan = ADV_STATE(struct pan, t);
	c->top = (int16_t)(c->top + clamp32(pan->to.top - c->top, -1, 1));
	c->bottom = (int16_t)(c->bottom + clamp32(pan->to.bottom - c->bottom, -1, 1));
	if (pan->sideways)
		c->left = (int16_t)(c->left + clamp32(pan->to.left - c->left, -1, 1));
	tell_picture(g, pan);
	bool sides_set = !pan->sideways || (c->left == pan->to.left && c->right == pan->to.right);
	if (sides_set && c->top == pan->to.top && c->bottom == pan->to.bottom)
		adv_task_remove(g, t);
}

static void drop(struct game_state *g, struct adv_task *t)
{
	(void)t;
	g->video.coming_bounds = (struct adv_area){ 0 };
}

const struct adv_kind adv_pan_kind = { .name = "pan", .step = step, .drop = drop, .heap_size = 8 };

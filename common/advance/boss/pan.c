/* The camera's bounds closing in on a boss. */
#include "advance/boss/boss.h"

struct pan {
	int16_t top, bottom;
};

extern const struct adv_kind adv_pan_kind;

static void tell_picture(struct game_state *g, const struct pan *pan)
{
	g->video.coming_bounds = (struct adv_area){ g->camera.left, pan->top, g->camera.right, pan->bottom };
}

void adv_pan_add(struct game_state *g, int top, int bottom)
{
	struct adv_camera *c = &g->camera;
	struct pan *pan = ADV_STATE(struct pan, adv_task_add(g, &adv_pan_kind, ADV_PRIORITY_OBJECT));
	*pan = (struct pan){ (int16_t)top, (int16_t)bottom };
	c->top = c->y;
	c->bottom = (int16_t)(c->y + (bottom > c->y + GBA_HEIGHT ? 2 * GBA_HEIGHT : GBA_HEIGHT));
	tell_picture(g, pan);
}

static void step(struct game_state *g, const struct game_data *d, struct adv_task *t)
{
	(void)d;
	struct adv_camera *c = &g->camera;
	const struct pan *pan = ADV_STATE(struct pan, t);
	c->top = (int16_t)(c->top + clamp32(pan->top - c->top, -1, 1));
	c->bottom = (int16_t)(c->bottom + clamp32(pan->bottom - c->bottom, -1, 1));
	tell_picture(g, pan);
	if (c->top == pan->top && c->bottom == pan->bottom)
		adv_task_remove(g, t);
}

static void drop(struct game_state *g, struct adv_task *t)
{
	(void)t;
	g->video.coming_bounds = (struct adv_area){ 0 };
}

const struct adv_kind adv_pan_kind = { .name = "pan", .step = step, .drop = drop };

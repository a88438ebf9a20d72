#include "advance/stage/camera.h"
#include "advance/engine/task.h"
#include "advance/extra/boost.h"
#include "advance/stage/scenery.h"

enum { PRIORITY = 0xF00, SPEED_X = 16, SPEED_Y = 12, SLACK_X = 8, AIR_SLACK = 24, SLACK_STEP = 4 };
enum { HEIGHT_STEP = 5, BELOW_CENTRE = 4, FIRST_FREE_MATRIX = 4 };

extern const struct adv_kind adv_camera_kind;

void adv_camera_start(struct game_state *g, const struct game_data *d)
{
	const struct adv_collision *size = &adv_level_of(g, d)->collision;
	const struct adv_player *p = &g->player[0];
	int16_t x = (int16_t)(adv_player_px(p) - GBA_WIDTH / 2);
	/* QUIRK(look-outlives): how far the last life had looked up or down still counts here. */
	int16_t y = (int16_t)(adv_player_py(p) + g->camera.look - GBA_HEIGHT / 2 - BELOW_CENTRE);
	g->camera = (struct adv_camera){
		.x = x,
		.y = y,
		.target_x = x,
		.target_y = y,
		.speed_x = SPEED_X,
		.speed_y = SPEED_Y,
		.slack_x = SLACK_X,
		.height = (int16_t)(p->half_height - BELOW_CENTRE),
		.right = (int16_t)size->width,
		.bottom = (int16_t)size->height,
	};
	adv_scenery_start(g, d);
	adv_task_add(g, &adv_camera_kind, PRIORITY);
}

static void aim(struct adv_camera *camera, const struct adv_player *p, const struct adv_boost *boost)
{
	int x = adv_player_px(p) - q8_to_px(boost->lead_x);
	int y = adv_player_py(p) - q8_to_px(boost->lead_y);
	if (!camera->locked_x)
		camera->target_x = (int16_t)(x + camera->shift_x - GBA_WIDTH / 2);
	if (camera->locked_y)
		return;
	int growth = adv_downward(p, p->half_height - BELOW_CENTRE) - camera->height;
	camera->height = (int16_t)(camera->height + clamp32(growth, -HEIGHT_STEP, HEIGHT_STEP));
	camera->target_y = (int16_t)(y + camera->shift_y + camera->look + camera->height - GBA_HEIGHT / 2);
}

/* One axis. `last` is the furthest that the screen's corner may go. */
static int chase(int at, int target, int slack, int speed, int first, int last)
{
	at = clamp32(at, first, last - 1);
	int behind = target - at;
	if (behind > slack)
		at += min32(behind - slack, speed);
	else if (behind < -slack)
		at += max32(behind + slack, -speed);
	/* Twice, which matters once a boss has closed the bounds to less than a screen. */
	return clamp32(clamp32(at, first, last), first, last);
}

static void step(struct game_state *g, const struct game_data *d, struct adv_task *t)
{
	struct adv_camera *c = &g->camera;
	const struct adv_player *p = &g->player[0];
	if (t->phase == 0) { /* the first frame only turns the layers on */
		t->phase++;
		return;
	}
	bool rigid = g->setup.extras & EXTRA_BOOST && adv_boost_lead_camera(g) && !c->locked_x;
	if (c->delay != 0)
		c->delay--;
	else
		aim(c, p, &g->boost);
	c->slack_y = (int16_t)clamp32(
		c->slack_y + (p->flags & ADV_IN_AIR && !adv_is_floating(p) ? SLACK_STEP : -SLACK_STEP), 0,
		AIR_SLACK);
	c->x = (int16_t)(chase(c->x, c->target_x, rigid ? 0 : c->slack_x, rigid ? INT16_MAX : c->speed_x,
	                       c->left, c->right - GBA_WIDTH) +
	                 c->shake_x);
	c->y = (int16_t)(chase(c->y, c->target_y, c->slack_y, c->speed_y, c->top, c->bottom - GBA_HEIGHT) +
	                 c->shake_y);
	adv_scenery_scroll(g, d, c->x, c->y);
	g->video.next_matrix = FIRST_FREE_MATRIX;
}

const struct adv_kind adv_camera_kind = { .name = "camera", .step = step };

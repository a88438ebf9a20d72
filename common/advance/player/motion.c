/* What moves a player whatever the buttons: speed, slopes, gravity and the act's bounds. */
#include "advance/engine/table.h"
#include "advance/player/rules.h"

enum { SLIP_SPEED = Q8(1.875), SLIP_FRAMES = 30 };

void adv_player_resize(struct adv_player *p, int half_height)
{
	adv_nudge(p, adv_underfoot(p), p->half_height - half_height);
	adv_player_set_size(p, half_height);
}

void adv_add_velocity(const struct game_data *d, struct adv_player *p, q8 speed, uint8_t angle)
{
	p->vx = (int16_t)(p->vx + q8_mul(speed, adv_cos(d, angle * 4)));
	p->vy = (int16_t)(p->vy + q8_mul(speed, adv_sin(d, angle * 4)));
}

void adv_aim_along_ground(const struct game_data *d, struct adv_player *p)
{
	p->vx = p->vy = 0;
	adv_add_velocity(d, p, p->speed, p->angle);
}

/* In 256ths of the full pull; a ceiling has none. */
static int slope_pull(const struct game_data *d, const struct adv_player *p, int strength)
{
	return adv_quarter(p->angle) == ADV_UP ? 0 : q8_mul(adv_sin(d, p->angle * 4), strength);
}

void adv_pull_of_slope(const struct game_data *d, struct adv_player *p)
{
	if (p->speed != 0)
		p->speed = (int16_t)(p->speed + slope_pull(d, p, 24));
}

void adv_pull_of_slope_rolling(const struct game_data *d, struct adv_player *p)
{
	if (p->speed == 0)
		return;
	int pull = slope_pull(d, p, 60);
	bool uphill = (p->speed > 0) != (pull > 0);
	p->speed = (int16_t)(p->speed + (uphill ? pull >> 2 : pull));
}

void adv_pull_of_rail(const struct game_data *d, struct adv_player *p)
{
	p->speed = (int16_t)(p->speed + slope_pull(d, p, 40));
}

/* Past the goal the scenery repeats, and the leader is moved back through it with the camera. */
static void loop_back(struct game_state *g, const struct game_data *d, struct adv_player *p)
{
	/* By level, the points and then the distances, as x and y. No act loops in y, and a negative x is no
	 * loop. */
	const uint8_t *loops = adv_table(g, d, ADV_TABLE_LOOPS);
	if (!loops)
		return;
	int point = (int16_t)le16(loops + (size_t)4 * g->stage.level);
	int distance = (int16_t)le16(loops + (size_t)4 * (ADV_LEVEL_COUNT + g->stage.level));
	struct adv_camera *camera = &g->camera;
	if (point < 0 || p->x < q8_from_px(point) || camera->speed_x == 0 || camera->locked_x)
		return;
	for (int i = 0; i < g->player_count; i++)
		g->player[i].x += q8_from_px(distance);
	camera->x = (int16_t)(camera->x + distance);
	camera->loop_x = (int16_t)(camera->loop_x + distance);
}

void adv_keep_in_bounds(struct game_state *g, const struct game_data *d, struct adv_player *p)
{
	const struct adv_camera *camera = &g->camera;
	if (p->index == 0)
		loop_back(g, d, p);
	if (p->flags & ADV_DEAD)
		return;

	q8 bottom = q8_from_px(camera->bottom) - 1;
	q8 pit = p->upside_down ? q8_from_px(camera->top) : bottom;
	if (adv_downward(p, p->y - pit) >= 0) {
		p->flags |= ADV_DEAD;
		p->vy = (int16_t)-adv_jump_speed(p);
		p->y = pit;
	}
	q8 x = clamp32(p->x, q8_from_px(camera->left), q8_from_px(camera->right) - 1);
	q8 y = clamp32(p->y, q8_from_px(camera->top), bottom);
	if (x != p->x)
		p->vx = p->speed = 0;
	if (y != p->y)
		p->vy = p->speed = 0;
	p->x = x;
	p->y = y;
}

void adv_travel_on_ground(struct game_state *g, const struct game_data *d, struct adv_player *p)
{
	adv_keep_in_bounds(g, d, p);
	adv_move(p);
	adv_follow_ground(g, d, p);

	if (p->control_lock != 0) {
		p->control_lock--;
	} else if (!adv_on_floor(p) && abs(p->speed) < SLIP_SPEED) {
		p->speed = 0;
		p->flags |= ADV_IN_AIR;
		p->control_lock = SLIP_FRAMES;
	}
}

void adv_level_out(struct adv_player *p)
{
	if (p->pose == ADV_POSE_TUMBLE)
		p->angle = (uint8_t)(p->angle + adv_forward(p, 4));
	else
		p->angle = (uint8_t)adv_toward_zero((int8_t)p->angle, 2);
}

void adv_fall_freely(struct game_state *g, const struct game_data *d, struct adv_player *p)
{
	adv_keep_in_bounds(g, d, p);
	adv_move(p);
	adv_fall(p);
	adv_level_out(p);
}

void adv_travel_in_air(struct game_state *g, const struct game_data *d, struct adv_player *p)
{
	adv_fall_freely(g, d, p);
	adv_collide_in_air(g, d, p);
}

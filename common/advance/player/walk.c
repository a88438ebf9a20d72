/* On foot: walking, braking, standing, teetering, and looking up and down. */
#include "advance/player/rules.h"

enum { SKID_SPEED = Q8(3), LOOK_STEP = 2, HIGHEST_LOOK = 72, LOWEST_LOOK = 60, TEETER_DROP = 8 };

static void stand_as(struct adv_player *p, enum adv_pose pose)
{
	p->pose = (int8_t)pose;
	adv_player_resize(p, ADV_STANDING);
}

void adv_ease_look(struct game_state *g, const struct adv_player *p)
{
	if (p->index == 0)
		g->camera.look = adv_toward_zero(g->camera.look, LOOK_STEP);
}

void adv_stop_looking(struct game_state *g, struct adv_player *p)
{
	p->look_delay = ADV_LOOK_DELAY;
	adv_ease_look(g, p);
}

/* `way` is -1 for up and 1 for down. */
static void gaze(struct game_state *g, struct adv_player *p, int way, int limit)
{
	struct adv_camera *camera = &g->camera;
	way = adv_downward(p, way);
	if (p->look_delay != 0 && --p->look_delay != 0)
		adv_ease_look(g, p);
	else if (p->index == 0 && way * (camera->look + camera->shift_y) < limit)
		camera->look = (int16_t)(camera->look + way * LOOK_STEP);
}

void adv_look_up(struct game_state *g, struct adv_player *p)
{
	gaze(g, p, -1, HIGHEST_LOOK);
}

static bool is_teetering(int pose)
{
	return pose == ADV_POSE_TEETER_FORWARD || pose == ADV_POSE_TEETER_BACKWARD;
}

static bool end_look_pose(struct adv_player *p)
{
	if (p->pose == ADV_POSE_CROUCH || p->pose == ADV_POSE_LOOK_UP)
		p->pose++;
	return p->pose == ADV_POSE_CROUCH_END || p->pose == ADV_POSE_LOOK_UP_END;
}

static void duck(struct game_state *g, const struct game_data *d, struct adv_player *p)
{
	p->pose = ADV_POSE_CROUCH;
	if (p->speed == 0) {
		gaze(g, p, 1, LOWEST_LOOK);
	} else if (p->character != CHARACTER_AMY) {
		adv_sound(g, d, ADV_SONG_SPIN);
		p->flags |= ADV_CURLED;
		p->pose = ADV_POSE_BALL;
		adv_player_resize(p, ADV_BALL);
		adv_stop_looking(g, p);
	}
}

static void look_about(struct game_state *g, const struct game_data *d, struct adv_player *p)
{
	unsigned held = p->held & ADV_VERTICAL;
	if (is_teetering(p->pose) || (held == BUTTON_UP && p->speed != 0)) {
		adv_stop_looking(g, p);
	} else if (held == 0) {
		adv_stop_looking(g, p);
		end_look_pose(p);
	} else if (held == BUTTON_UP) {
		p->pose = ADV_POSE_LOOK_UP;
		adv_look_up(g, p);
	} else if (held == BUTTON_DOWN) {
		duck(g, d, p);
	}
}

/* `way` is -1 for left and 1 for right. */
static void steer(struct game_state *g, const struct game_data *d, struct adv_player *p, int way)
{
	int onward = way * p->speed;
	if (onward < 0) {
		onward += p->braking;
		p->speed = (int16_t)(way * (onward > 0 ? ADV_BRAKING : onward));
		if (onward <= -SKID_SPEED) {
			adv_sound(g, d, ADV_SONG_BRAKE);
			stand_as(p, ADV_POSE_BRAKE);
		}
		return;
	}
	if (adv_forward(p, 1) != way) {
		p->flags = (p->flags ^ ADV_FACES_LEFT) & ~ADV_PUSHING;
		stand_as(p, ADV_POSE_TURN);
	}
	p->speed = (int16_t)(way * max32(onward, min32(onward + p->acceleration, p->top_speed)));
	if (!(p->flags & (ADV_POSED | ADV_ON_HALF_PIPE)) && p->pose != ADV_POSE_TURN)
		stand_as(p, ADV_POSE_WALK);
}

static bool is_forced_on(const struct adv_player *p)
{
	return p->character == CHARACTER_AMY && p->flags & ADV_FORCED_ROLL;
}

static void coast(struct adv_player *p)
{
	if (p->speed != 0) {
		if (p->pose == ADV_POSE_FACE_ABOUT || p->pose == ADV_POSE_BRAKE || p->pose == ADV_POSE_IDLE)
			stand_as(p, ADV_POSE_WALK);
	} else if (!(p->flags & ADV_POSED) && !is_forced_on(p)) {
		if (!end_look_pose(p))
			p->pose = ADV_POSE_IDLE;
		adv_player_resize(p, ADV_STANDING);
	}
	if (p->character == CHARACTER_AMY && p->pose == ADV_POSE_CROUCH)
		p->speed = adv_toward_zero(p->speed, p->braking);
}

/* `way` is the side of the drop. */
static void teeter(struct adv_player *p, int way)
{
	p->pose = adv_forward(p, 1) == way ? ADV_POSE_TEETER_FORWARD : ADV_POSE_TEETER_BACKWARD;
}

static void teeter_on_object(const struct game_state *g, struct adv_player *p)
{
	struct adv_floor_shape floor = adv_floor_shape(g, p);
	struct adv_hitbox box = floor.box;
	int x = (int16_t)(g->camera.x + floor.x);
	q8 left = q8_from_px(x + box.left - p->half_width + 1);
	q8 right = q8_from_px(x + box.right + p->half_width - 2);
	if (p->x < left && box.left != 0)
		teeter(p, -1);
	else if (p->x > right && box.right != 0)
		teeter(p, 1);
	else if ((p->x < left + Q8(1) || p->x > right - Q8(1)) && is_teetering(p->last_pose))
		p->pose = p->last_pose;
}

static int drop_below(const struct game_state *g, const struct game_data *d, const struct adv_player *p,
                      int dx, enum adv_way way)
{
	return adv_terrain_sense(adv_level_of(g, d), adv_player_px(p) + dx,
	                         adv_player_py(p) + adv_way_dy(way) * p->half_height, p->layer, way, NULL);
}

static void teeter_on_ground(const struct game_state *g, const struct game_data *d, struct adv_player *p)
{
	/* The middle sensor looks down even when the player is upside down. */
	if (drop_below(g, d, p, 0, ADV_DOWN) <= TEETER_DROP)
		return;
	int left = drop_below(g, d, p, -p->half_width - 2, adv_floorward(p));
	int right = drop_below(g, d, p, p->half_width + 2, adv_floorward(p));
	if (min32(left, right) == 0 && max32(left, right) > TEETER_DROP)
		teeter(p, left > right ? -1 : 1);
}

static void stand_still(const struct game_state *g, const struct game_data *d, struct adv_player *p)
{
	if (is_forced_on(p)) {
		p->speed = (int16_t)adv_forward(p, Q8(3));
		return;
	}
	if (!adv_on_floor(p))
		return;
	p->flags &= ~ADV_PUSHING;
	if (p->flags & ADV_POSED)
		return;
	if (p->pose != ADV_POSE_CROUCH_END && p->pose != ADV_POSE_LOOK_UP_END)
		p->pose = ADV_POSE_IDLE;
	if (p->flags & ADV_ON_OBJECT)
		teeter_on_object(g, p);
	else
		teeter_on_ground(g, d, p);
}

void adv_walk(struct game_state *g, const struct game_data *d, struct adv_player *p)
{
	unsigned held = p->held & ADV_SIDEWAYS;
	if (p->control_lock == 0 && p->pose != ADV_POSE_GLIDE_LAND && p->pose != ADV_POSE_GOAL_STOP) {
		if (p->boosting)
			adv_boost_run(d, p);
		else if (held == 0)
			coast(p);
		else if (held != ADV_SIDEWAYS)
			steer(g, d, p, held == BUTTON_LEFT ? -1 : 1);
		if (p->speed == 0)
			stand_still(g, d, p);
	}
	look_about(g, d, p);
	if (held == 0 && !p->boosting)
		p->speed = adv_toward_zero(p->speed, ADV_FRICTION);
	adv_aim_along_ground(d, p);
	adv_stop_at_wall(g, d, p, true);
}

void adv_step_on_foot(struct game_state *g, const struct game_data *d, struct adv_player *p)
{
	if (adv_spin_dash(g, d, p) || adv_try_jump(g, d, p))
		return;
	adv_pull_of_slope(d, p);
	adv_walk(g, d, p);
	adv_travel_on_ground(g, d, p);
}

/* The Super Egg Robot overtakes Super Sonic, skates along ahead of him and goes through a round of attacks.
 * This task moves it as a whole and keeps the round. Original: Task_SuperEggRobotInit. */
#include "advance/zone/moon/robot.h"

#include "advance/effect/effects.h"
#include "advance/engine/mode.h"

enum { START_X = Q8(-256), FLIGHT_HEIGHT = Q8(128), START_HEIGHT = Q8(54), STATION = Q8(416), HITS = 8 };
enum { FLIGHT_SPEED = Q8(4), BRAKE = -16, BACKING_SPEED = Q8(-2), TOPPLE_SPEED = Q8(-6), GONE_X = Q8(-120) };
enum { GRAVITY = 16, LONGEST_STEP = 3, POISE_FRAMES = 60, DIG_FRAMES = 300, VOLLEYS = 4 };
enum { TRAP_PERIOD = 240, HATCH_X = Q8(-21), HATCH_Y = Q8(-10) };
enum { FADE_FROM = 120, FRAMES_A_SHADE = 4, FULL_WHITE = 16, BLAST_PERIOD = 16, BLAST_ORDER = 14 };
enum {
	SOLE = 6,
	HEEL_X = 16,
	HEEL_Y = 9,
	TOE_X = 21,
	TOE_Y = 8,
	BELLY_X = 27,
	BELLY_Y = -22,
	DUST_DRIFT = -4
};

extern const struct adv_kind adv_super_egg_robot_kind;

static void spawn(struct game_state *g, const struct game_data *d, const struct adv_place *place)
{
	(void)d;
	adv_task_place(g, &adv_super_egg_robot_kind, ADV_PRIORITY_OBJECT, place);
	g->boss.robot = (struct adv_robot){ .x = START_X,
		                            .y = q8_from_px(place->y) - START_HEIGHT,
		                            .ground = place->y,
		                            .trap_time = TRAP_PERIOD,
		                            .hits_left = HITS - (g->setup.easy ? ADV_EASY_HEAD_START : 0),
		                            .airborne = true };
	adv_robot_add_parts(g);
}

/* One point of the sole turns with the foot, and the other with the shin. The feet take turns at raising
 * dust. */
static int room_below_foot(struct game_state *g, const struct game_data *d, unsigned shin, bool dusty)
{
	const struct adv_robot *robot = &g->boss.robot;
	const struct adv_joint *foot = &robot->joint[shin + 1];
	int x = adv_ground_x(g, q8_to_px(foot->x));
	int y = q8_to_px(foot->y) + SOLE;
	int heel = y + q8_to_px(adv_joint_dy(d, foot->turn, -HEEL_X, HEEL_Y));
	int toe = y + q8_to_px(adv_joint_dy(d, robot->joint[shin].turn, TOE_X, TOE_Y));
	int room = min32(adv_room_below(g, d, x + HEEL_X, heel, ADV_LAYER_BACK),
	                 adv_room_below(g, d, x + TOE_X, toe, ADV_LAYER_BACK));
	if (room <= 0 && robot->move != ADV_ROBOT_BRAKES && dusty && (adv_random(g) >> 16) % 4 == 0)
		adv_drifting_dust_add(g, q8_to_px(foot->x), max32(heel, toe) - 2, DUST_DRIFT);
	return room;
}

static int room_below(struct game_state *g, const struct game_data *d)
{
	const struct adv_joint *body = &g->boss.robot.joint[ADV_ROBOT_BODY];
	int near = room_below_foot(g, d, ADV_ROBOT_NEAR_SHIN, g->stage.ticks % 2 == 1);
	int far = room_below_foot(g, d, ADV_ROBOT_FAR_SHIN, g->stage.ticks % 2 == 0);
	int x = q8_to_px(body->x) + q8_to_px(adv_joint_dx(d, body->turn, BELLY_X, BELLY_Y));
	int y = q8_to_px(body->y) + q8_to_px(adv_joint_dy(d, body->turn, BELLY_X, BELLY_Y));
	return min32(min32(near, far), adv_room_below(g, d, adv_ground_x(g, x), y, ADV_LAYER_BACK));
}

static void travel(struct adv_robot *robot)
{
	robot->x += robot->vx;
	robot->y += robot->vy;
	robot->vx = (int16_t)(robot->vx + robot->thrust);
}

static void move(struct game_state *g, const struct game_data *d, struct adv_robot *robot)
{
	int room = room_below(g, d);
	if (!robot->airborne) {
		robot->airborne = room > LONGEST_STEP;
		if (!robot->airborne)
			robot->vy = (int16_t)q8_from_px(room);
		travel(robot);
		return;
	}
	travel(robot);
	robot->vy = (int16_t)(robot->vy + GRAVITY);
	if (room < 0) {
		robot->y += q8_from_px(room);
		robot->vy = 0;
		robot->airborne = false;
	}
}

/* True once it has reached its station. */
static bool arrive(struct adv_robot *robot)
{
	if (robot->move == ADV_ROBOT_OVERTAKES) {
		if (robot->x >= STATION) {
			robot->thrust = BRAKE;
			return true;
		}
		robot->y = q8_from_px(robot->ground) - FLIGHT_HEIGHT;
		robot->vx = FLIGHT_SPEED;
		robot->vy = 0;
		return false;
	}
	robot->vx = (int16_t)max32(robot->vx, BACKING_SPEED);
	if (robot->x >= STATION)
		return false;
	robot->x = STATION;
	robot->vx = robot->thrust = 0;
	return true;
}

static void topple(struct adv_robot *robot)
{
	if (robot->airborne)
		return;
	robot->thrust = robot->vx < TOPPLE_SPEED ? 0 : BRAKE;
	robot->vx = (int16_t)(robot->x <= GONE_X ? 0 : max32(robot->vx, TOPPLE_SPEED));
}

static unsigned next_move(struct adv_robot *robot)
{
	switch (robot->move) {
	case ADV_ROBOT_OVERTAKES:
	case ADV_ROBOT_BRAKES: return robot->move + arrive(robot);
	case ADV_ROBOT_LANDS: return robot->move + !robot->airborne;
	case ADV_ROBOT_POISES: return robot->move + (robot->time++ >= POISE_FRAMES);
	case ADV_ROBOT_DIGS: return robot->move + (robot->time++ >= DIG_FRAMES);
	case ADV_ROBOT_AWAITS_ERUPTIONS:
		if (!robot->move_done)
			return robot->move;
		return ++robot->volleys % VOLLEYS ? ADV_ROBOT_BEAMS : ADV_ROBOT_POISES;
	case ADV_ROBOT_TOPPLES: topple(robot); return robot->move;
	default: return robot->move + robot->move_done;
	}
}

static void blast(struct game_state *g, const struct adv_robot *robot)
{
	enum { WIDTH = Q8(64), HEIGHT = Q8(128) };
	if (g->stage.ticks % (robot->move == ADV_ROBOT_TOPPLES ? BLAST_PERIOD / 2 : BLAST_PERIOD) != 0)
		return;
	q8 x = robot->x + (q8)((adv_random(g) >> 8) % WIDTH) - WIDTH / 2;
	q8 y = robot->y + (q8)((adv_random(g) >> 8) % HEIGHT) - HEIGHT / 2;
	struct adv_look *look = &adv_explosion_add(g, x, y)->look;
	look->flags = 0;
	look->priority = ADV_IN_FRONT_OF_GROUND;
	look->order = BLAST_ORDER;
}

static int whiteness(const struct adv_robot *robot)
{
	return robot->beaten ? clamp32((robot->time - FADE_FROM) / FRAMES_A_SHADE, 0, FULL_WHITE) : 0;
}

/* True once all is white. */
static bool fade_out(struct gba_effects *effects, const struct adv_robot *robot)
{
	int fade = whiteness(robot);
	if (robot->flash_time == 0) {
		effects->sprite_window_on = false;
		effects->outside_shows = effects->sprite_window_shows = effects->upper = GBA_LAYER_ALL;
		effects->lower = 0;
		effects->effect = GBA_EFFECT_BRIGHTEN;
		effects->fade = (uint8_t)fade;
	}
	return fade == FULL_WHITE;
}

static void step(struct game_state *g, const struct game_data *d, struct adv_task *t)
{
	(void)t;
	struct adv_robot *robot = &g->boss.robot;
	if (robot->awake)
		move(g, d, robot);
	unsigned next = next_move(robot);
	if (robot->beaten) {
		if (fade_out(&g->video.effects, robot)) {
			adv_mode_enter(g, d, ADV_MODE_MOON_ENDING);
			return;
		}
		blast(g, robot);
		robot->time++;
	} else if (robot->move >= ADV_ROBOT_LANDS && --robot->trap_time == 0) {
		robot->trap_time = TRAP_PERIOD;
		adv_trap_add(g, robot->x + HATCH_X, robot->y + HATCH_Y);
	}
	if (next != robot->move) {
		robot->move = (uint8_t)next;
		robot->move_done = false;
		robot->time = robot->limb_time = 0;
	}
	/* QUIRK(sky-stalls): the ending saves the game while this picture is drawn. */
	g->video.scenery.stalls = whiteness(robot) == FULL_WHITE;
	const struct adv_joint *head = &robot->joint[ADV_ROBOT_HEAD];
	if (robot->move >= ADV_ROBOT_BRAKES)
		adv_boss_set_goal(g, q8_to_px(head->x), q8_to_px(head->y), robot->hits_left);
}

static void drop(struct game_state *g, struct adv_task *t)
{
	(void)t;
	g->boss.goal.known = g->boss.robot.beam.on = false;
}

const struct adv_kind adv_super_egg_robot_kind = { .name = "super-egg-robot",
	                                           .spawn = spawn,
	                                           .step = step,
	                                           .drop = drop,
	                                           .of_enemy = true,
	                                           .heap_size = 112 };

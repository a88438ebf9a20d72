/* The Super Egg Robot's skeleton. Each part hangs on another, and bends toward the angle that the robot's
 * move asks of it. Original: sub_80504DC and the tasks that it makes. */
#include "advance/zone/moon/robot.h"

enum role { BODY, HEAD, SHOULDER, ELBOW, HAND, THIGH, SHIN, FOOT, BEAD, HUB, ROLES };
enum { BEAD_ANIM = 674, BEAD_TILE = 368, HAND_ANIM = 673, HAND_TILE = 304, LEG_ANIM = 667, SHIN_ANIM = 668 };
enum { QUARTER = 0x4000, HAND_LENGTH = 23, RAISED_FRAMES = 30, SWING_FRAMES = 76, REACHED_FRAMES = 60 };
enum { ROCK_PERIOD = 32 };

/* A task's phase is its row. Parts with no tiles of their own share fixed ones. */
static const struct part {
	uint8_t role, parent;
	int8_t x, y; /* from the parent, before that is turned */
	uint8_t order;
	bool near;
	uint16_t anim;
	uint8_t variant, tiles;
} parts[ADV_ROBOT_PARTS] = {
	{ BODY, 0, 0, 0, 21, false, ADV_ROBOT_BODY_ANIM, 0, 0 },
	{ HEAD, 0, 4, -28, 22, false, 665, 0, 64 },
	{ SHOULDER, 0, 11, -23, 15, true, BEAD_ANIM, 0, 0 },
	{ BEAD, 2, 0, 20, 16, true, BEAD_ANIM, 0, 0 },
	{ ELBOW, 3, 0, 18, 15, true, BEAD_ANIM, 0, 0 },
	{ BEAD, 4, 0, 18, 16, true, BEAD_ANIM, 0, 0 },
	{ HAND, 5, 0, 8, 14, true, HAND_ANIM, 0, 0 },
	{ SHOULDER, 0, -5, -25, 27, false, BEAD_ANIM, 0, 0 },
	{ BEAD, 7, 0, 20, 28, false, BEAD_ANIM, 0, 0 },
	{ ELBOW, 8, 0, 18, 27, false, BEAD_ANIM, 0, 0 },
	{ BEAD, 9, 0, 18, 28, false, BEAD_ANIM, 0, 0 },
	{ HAND, 10, 0, 8, 26, false, HAND_ANIM, 0, 0 },
	{ THIGH, 0, 2, 5, 20, true, LEG_ANIM, 0, 16 },
	{ HUB, 12, 0, 0, 19, true, 669, 0, 9 },
	{ SHIN, 12, -9, 12, 18, true, SHIN_ANIM, 0, 64 },
	{ FOOT, 14, 3, 27, 17, true, LEG_ANIM, 2, 16 },
	{ THIGH, 0, -6, 5, 23, false, LEG_ANIM, 1, 16 },
	{ SHIN, 16, -9, 11, 22, false, SHIN_ANIM, 1, 64 },
	{ FOOT, 17, 3, 27, 24, false, LEG_ANIM, 3, 16 },
};

/* An angle, and how far a joint turns toward it in a frame. */
struct stance {
	uint16_t bend, speed;
};

static const struct stance at_ease[ROLES] = {
	[BODY] = { 0, 0x80 },  [HEAD] = { 0, 0x100 }, [SHOULDER] = { 0, 0x100 },  [ELBOW] = { 0, 0x100 },
	[HAND] = { 0, 0x100 }, [THIGH] = { 0, 0x80 }, [SHIN] = { 0x2000, 0x100 }, [FOOT] = { 0, 0x100 },
};

/* A part that a move leaves out is at ease, unless its own function below knows better. */
static const struct stance stances[ADV_ROBOT_MOVES][ROLES] = {
	[ADV_ROBOT_OVERTAKES] = { [BODY] = { 0x800, 0x80 },
	                          [THIGH] = { 0x1000, 0x80 },
	                          [SHIN] = { 0x2000, 0x80 },
	                          [FOOT] = { 0xE000, 0x100 } },
	[ADV_ROBOT_BRAKES] = { [BODY] = { 0xF800, 0x80 }, [SHIN] = { 0xE000, 0x80 } },
	[ADV_ROBOT_LANDS] = { [HEAD] = { 0, 0x200 },
	                      [HAND] = { 0x4000, 0x200 },
	                      [THIGH] = { 0, 0x200 },
	                      [SHIN] = { 0, 0x200 } },
	[ADV_ROBOT_POISES] = { [HEAD] = { 0, 0x200 },
	                       [SHOULDER] = { 0x1000, 0x200 },
	                       [ELBOW] = { 0x6000, 0x200 },
	                       [HAND] = { 0, 0x200 },
	                       [THIGH] = { 0, 0x200 } },
	[ADV_ROBOT_RAISES_NEAR_ARM] = { [SHOULDER] = { 0x6000, 0x100 }, [ELBOW] = { 0x6000, 0x100 } },
	[ADV_ROBOT_SWINGS_NEAR_ARM] = { [SHOULDER] = { 0x5800, 0x800 },
	                                [ELBOW] = { 0x1000, 0x400 },
	                                [THIGH] = { 0xE800, 0x200 } },
	[ADV_ROBOT_RAISES_FAR_ARM] = { [SHOULDER] = { 0x6000, 0x100 }, [ELBOW] = { 0x6000, 0x100 } },
	[ADV_ROBOT_SWINGS_FAR_ARM] = { [SHOULDER] = { 0x6000, 0x800 },
	                               [ELBOW] = { 0x1000, 0x400 },
	                               [THIGH] = { 0xE800, 0x200 } },
	[ADV_ROBOT_REACHES_DOWN] = { [SHOULDER] = { 0xF000, 0x100 },
	                             [ELBOW] = { 0x4000, 0x200 },
	                             [HAND] = { 0, 0x200 },
	                             [SHIN] = { 0, 0x200 } },
	[ADV_ROBOT_DIGS] = { [SHOULDER] = { 0xF000, 0x100 },
	                     [ELBOW] = { 0x4000, 0x1000 },
	                     [HAND] = { 0, 0x200 },
	                     [SHIN] = { 0, 0x200 } },
	[ADV_ROBOT_LOOKS_DOWN] = { [HEAD] = { 0xF000, 0x200 } },
	[ADV_ROBOT_BEAMS] = { [FOOT] = { 0xE000, 0x100 } },
	[ADV_ROBOT_AWAITS_ERUPTIONS] = { [FOOT] = { 0xE000, 0x100 } },
	[ADV_ROBOT_BUCKLES] = { [HEAD] = { 0x1800, 0x100 },
	                        [SHOULDER] = { 0xD000, 0x400 },
	                        [ELBOW] = { 0x2000, 0x400 },
	                        [HAND] = { 0xB000, 0x400 },
	                        [THIGH] = { 0x4000, 0x200 },
	                        [SHIN] = { 0, 0x400 },
	                        [FOOT] = { 0xF800, 0x400 } },
	[ADV_ROBOT_TOPPLES] = { [BODY] = { 0x4000, 0x200 },
	                        [HEAD] = { 0x2000, 0x100 },
	                        [SHOULDER] = { 0xF000, 0x100 },
	                        [ELBOW] = { 0x1000, 0x100 },
	                        [THIGH] = { 0xE800, 0x100 },
	                        [SHIN] = { 0x1800, 0x100 } },
};

extern const struct adv_kind adv_robot_part_kind;

void adv_robot_add_parts(struct game_state *g)
{
	enum { STRIDE = 0x2000 };
	for (unsigned i = 0; i < ADV_ROBOT_PARTS; i++) {
		const struct part *part = &parts[i];
		struct adv_task *t = adv_moon_task_add(g, &adv_robot_part_kind);
		struct adv_sprite *s = &t->sprite;
		t->phase = (uint8_t)i;
		if (part->tiles)
			adv_sprite_init(g, s, part->tiles, part->anim, part->variant, part->order);
		else
			adv_sprite_init_at(s, part->role == HAND ? HAND_TILE : BEAD_TILE, part->anim, 0,
			                   part->order);
		if (part->near)
			s->look.priority = ADV_IN_FRONT_OF_GROUND;
		s->keeps_tiles = s->colours_scenery = part->role == BODY;
		adv_sprite_set_flag(s, ADV_DOUBLE_SIZE, part->role == SHOULDER || part->role == ELBOW);
		if (part->role == THIGH)
			g->boss.robot.joint[i].bend = (uint16_t)(part->near ? -STRIDE : STRIDE);
	}
}

/* True if it is there. A joint that a whole step up brings there says so only in the next frame. */
static bool bend_toward(struct adv_joint *joint, struct stance stance)
{
	int gap = (int16_t)(stance.bend - joint->bend);
	joint->bend = (uint16_t)(joint->bend + clamp32(gap, -stance.speed, stance.speed));
	return gap >= -stance.speed && gap < stance.speed;
}

static bool uses_an_arm(unsigned move)
{
	return move >= ADV_ROBOT_RAISES_NEAR_ARM && move <= ADV_ROBOT_SWINGS_FAR_ARM;
}

static bool uses_near_arm(unsigned move)
{
	return move < ADV_ROBOT_RAISES_FAR_ARM;
}

static bool swings_an_arm(unsigned move)
{
	return move == ADV_ROBOT_SWINGS_NEAR_ARM || move == ADV_ROBOT_SWINGS_FAR_ARM;
}

/* It leans with the arm that is at work. */
static void bend_body(struct adv_robot *robot, struct adv_joint *joint, struct stance stance)
{
	enum { LEAN_SPEED = 0x40 };
	if (uses_an_arm(robot->move)) {
		unsigned shoulder =
			uses_near_arm(robot->move) ? ADV_ROBOT_NEAR_SHOULDER : ADV_ROBOT_FAR_SHOULDER;
		stance.bend = (uint16_t)((int16_t)(robot->joint[shoulder].bend - QUARTER) >> 2);
		stance.speed = swings_an_arm(robot->move) ? UINT16_MAX : LEAN_SPEED;
	}
	bend_toward(joint, stance);
}

static void bend_shoulder(const struct game_data *d, struct adv_robot *robot, struct adv_joint *joint,
                          struct stance stance)
{
	enum { STROKE_FRAMES = 16 };
	if (swings_an_arm(robot->move)) {
		int turn = min32(robot->limb_time, STROKE_FRAMES) * ADV_TURN / 4 / STROKE_FRAMES;
		stance.bend = (uint16_t)(stance.bend - (Q8(1) - adv_cos(d, turn)) * (QUARTER / Q8(1)));
	}
	bool there = bend_toward(joint, stance);
	if (swings_an_arm(robot->move))
		robot->move_done |= robot->limb_time++ >= SWING_FRAMES;
	else if (uses_an_arm(robot->move) && joint->bend == stance.bend)
		robot->move_done |= robot->limb_time++ >= RAISED_FRAMES;
	else if (there && (robot->move == ADV_ROBOT_REACHES_DOWN || robot->move == ADV_ROBOT_DIGS))
		robot->move_done |= robot->time++ >= REACHED_FRAMES;
}

static void bend_arm(struct game_state *g, const struct game_data *d, const struct part *part,
                     struct adv_joint *joint, struct stance stance)
{
	enum { FAR_SHOULDER_LEAD = 0x1000, FAR_ELBOW_LEAD = 0x800, JUDDER = 0x1000 };
	struct adv_robot *robot = &g->boss.robot;
	if (uses_an_arm(robot->move) && uses_near_arm(robot->move) != part->near)
		return;
	if (robot->move == ADV_ROBOT_POISES && !part->near)
		stance.bend += part->role == SHOULDER ? FAR_SHOULDER_LEAD : FAR_ELBOW_LEAD;
	if (part->role == SHOULDER) {
		bend_shoulder(d, robot, joint, stance);
		return;
	}
	if (robot->move == ADV_ROBOT_DIGS)
		stance.bend -= (adv_random(g) >> 8) % JUDDER;
	bend_toward(joint, stance);
}

/* To dig, it points straight down. */
static void bend_hand(struct game_state *g, const struct part *part, struct adv_joint *joint,
                      struct stance stance)
{
	const struct adv_robot *robot = &g->boss.robot;
	if (robot->move == ADV_ROBOT_REACHES_DOWN || robot->move == ADV_ROBOT_DIGS)
		stance.bend = (uint16_t)-robot->joint[part->parent].turn;
	bend_toward(joint, stance);
	if (robot->move == ADV_ROBOT_DIGS && g->stage.ticks % ROCK_PERIOD == 0)
		adv_rock_add(g, joint->x, joint->y + q8_from_px(HAND_LENGTH),
		             (adv_random(g) >> 16) % 4 == 0 ? ADV_SMALL_ROCK : ADV_LARGE_ROCK);
}

/* A swing is braced by the leg of the other side. */
static void bend_thigh(struct adv_robot *robot, const struct part *part, struct adv_joint *joint,
                       struct stance stance)
{
	if (robot->move == ADV_ROBOT_RAISES_FAR_ARM ||
	    (swings_an_arm(robot->move) && uses_near_arm(robot->move) == part->near))
		return;
	if (robot->move == ADV_ROBOT_RAISES_NEAR_ARM)
		stance = (struct stance){ robot->joint[ADV_ROBOT_BODY].bend, 0x100 };
	bend_toward(joint, stance);
	if (robot->move == ADV_ROBOT_BUCKLES)
		robot->move_done |= robot->flash_time == 0 && joint->bend == stance.bend;
}

static void bend_foot(const struct adv_robot *robot, struct adv_joint *joint, struct stance stance)
{
	enum { NEARLY_FLAT = 0x1000 };
	if (robot->move == ADV_ROBOT_LANDS || robot->move == ADV_ROBOT_POISES)
		return;
	if (uses_an_arm(robot->move) && joint->turn < NEARLY_FLAT)
		stance.bend = (uint16_t)-joint->turn;
	bend_toward(joint, stance);
}

static void bend(struct game_state *g, const struct game_data *d, struct adv_task *t, struct adv_joint *joint)
{
	struct adv_robot *robot = &g->boss.robot;
	const struct part *part = &parts[t->phase];
	struct stance stance = stances[robot->move][part->role];
	if (stance.speed == 0)
		stance = at_ease[part->role];
	switch (part->role) {
	case BODY: bend_body(robot, joint, stance); break;
	case HEAD:
		if (robot->move == ADV_ROBOT_BEAMS || robot->move == ADV_ROBOT_AWAITS_ERUPTIONS)
			adv_robot_head_attack(g, d, &t->sprite);
		else if (bend_toward(joint, stance) && robot->move == ADV_ROBOT_LOOKS_DOWN)
			robot->move_done = true;
		break;
	case SHOULDER:
	case ELBOW: bend_arm(g, d, part, joint, stance); break;
	case HAND: bend_hand(g, part, joint, stance); break;
	case THIGH: bend_thigh(robot, part, joint, stance); break;
	case FOOT: bend_foot(robot, joint, stance); break;
	default: bend_toward(joint, stance); break;
	}
}

static void hang(const struct game_data *d, struct adv_robot *robot, const struct part *part,
                 struct adv_joint *joint)
{
	struct adv_joint parent = robot->joint[part->parent];
	if (part->role == BODY)
		parent = (struct adv_joint){ .x = robot->x, .y = robot->y };
	joint->x = parent.x + adv_joint_dx(d, parent.turn, part->x, part->y);
	joint->y = parent.y + adv_joint_dy(d, parent.turn, part->x, part->y);
	joint->turn = parent.turn + joint->bend;
}

static void show_body(struct game_state *g, const struct game_data *d, struct adv_sprite *s,
                      const struct adv_joint *joint)
{
	adv_super_sonic_harm(g, d, s, joint->x, joint->y);
	adv_sprite_step(g, d, s);
	adv_sprite_place(g, s, q8_to_px(joint->x), q8_to_px(joint->y));
	adv_robot_show_body(g, d, s, joint->turn >> ADV_JOINT_SHIFT);
}

static void show(struct game_state *g, const struct game_data *d, struct adv_task *t,
                 const struct adv_joint *joint)
{
	struct adv_sprite *s = &t->sprite;
	struct adv_pose_matrix pose = { joint->turn >> ADV_JOINT_SHIFT, Q8(1), Q8(1) };
	uint16_t level = (uint16_t)(joint->turn - QUARTER);
	switch (parts[t->phase].role) {
	case BODY: show_body(g, d, s, joint); return;
	case BEAD:
	case HUB:
		adv_sprite_place(g, s, q8_to_px(joint->x), q8_to_px(joint->y));
		adv_step_and_show(g, d, s);
		return;
	case HEAD: adv_robot_head_meet(g, d, s); break;
	case SHOULDER: pose = (struct adv_pose_matrix){ 0, Q8(1.5), Q8(1.5) }; break;
	case ELBOW: pose = (struct adv_pose_matrix){ 0, Q8(1.25), Q8(1.25) }; break;
	case HAND:
		pose.turn = level >> ADV_JOINT_SHIFT;
		adv_super_sonic_harm(
			g, d, s, q8_from_px(q8_to_px(joint->x)) + adv_joint_dx(d, level, -HAND_LENGTH, 0),
			q8_from_px(q8_to_px(joint->y)) + adv_joint_dy(d, level, -HAND_LENGTH, 0));
		break;
	default: break;
	}
	adv_moon_show_posed(g, d, s, joint->x, joint->y, pose);
}

static void step(struct game_state *g, const struct game_data *d, struct adv_task *t)
{
	struct adv_joint *joint = &g->boss.robot.joint[t->phase];
	hang(d, &g->boss.robot, &parts[t->phase], joint);
	show(g, d, t, joint);
	bend(g, d, t, joint);
}

const struct adv_kind adv_robot_part_kind = {
	.name = "robot-part", .step = step, .of_enemy = true, .heap_size = 124
};

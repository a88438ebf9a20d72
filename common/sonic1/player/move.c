/* How Sonic runs, rolls and jumps: the original's Sonic_Modes. */
#include "classic/physics/forces.h"
#include "sonic1/player/player.h"

enum {
	TOP_ROLL_VX = 0x1000,
	SKID_SPEED = 0x400,
	ROLL_SPEED = 0x80,
	TUNNEL_SPEED = 0x200,
	GRIP_SPEED = 0x280, /* the least that holds him to a wall or a ceiling */
	SLIP_FRAMES = 30,
	JUMP_SPEED = 0x680,
	JUMP_RELEASE_SPEED = 0x400, /* half of this under water */
	WET_JUMP_SPEED = 0x380,
	WET_GRAVITY = 0x10,
	TOP_RISE = 0xFC0,
	JUMP_HEADROOM = 6,
	HURT_GRAVITY = 0x30,
	FLASH_FRAMES = 120,
	CURL_DROP = 5,
	LOOK_UP = 200,
	LOOK_DOWN = 8,
	JUMP_BUTTONS = MD_A | MD_B | MD_C,
};

static const struct pace {
	int top_speed, acceleration, deceleration;
} paces[] = {
	[PACE_USUAL] = { 0x600, 0xC, 0x80 },
	[PACE_FAST] = { 0xC00, 0x18, 0x80 },
	[PACE_WET] = { 0x300, 6, 0x40 },
};

static const struct pace *pace(const struct game_state *g)
{
	return &paces[g->stage.pace];
}

static struct classic_mover mover(struct game_state *g, const struct game_data *d)
{
	struct s1_object *s = s1_sonic(g);
	return (struct classic_mover){ &s->body, s1_terrain(g, d), &d->trig, g->stage.sensor_angles,
		                       s->render & RENDER_BEHIND };
}

static bool holds(const struct game_state *g, int way)
{
	return g->input.held & (way < 0 ? MD_LEFT : MD_RIGHT);
}

static void face(struct s1_object *s, int way)
{
	s->status = (uint8_t)((s->status & ~BODY_FLIP_X) | (way < 0 ? BODY_FLIP_X : 0));
}

static void stand_tall(struct s1_object *s)
{
	s->x_radius = 9;
	s->y_radius = 19;
}

void s1_sonic_make_ball(struct s1_object *s)
{
	s->status |= BODY_ROLLING;
	s->x_radius = 7;
	s->y_radius = 14;
	s->anim = ANIM_ROLL;
}

static void curl(struct s1_object *s)
{
	s1_sonic_make_ball(s);
	s->y += CURL_DROP;
}

void s1_sonic_uncurl(struct s1_object *s, enum s1_sonic_anim anim)
{
	s->status &= ~BODY_ROLLING;
	stand_tall(s);
	s->anim = (uint8_t)anim;
	s->y -= CURL_DROP;
}

void s1_sonic_land(struct game_state *g)
{
	struct s1_object *s = s1_sonic(g);
	s->status &= ~(BODY_PUSHING | BODY_IN_AIR | BODY_ROLL_JUMP);
	if (s->status & BODY_ROLLING)
		s1_sonic_uncurl(s, ANIM_WALK);
	s->sonic.jumping = false;
	g->stage.chain = 0;
}

void s1_sonic_roll(struct game_state *g)
{
	struct s1_object *s = s1_sonic(g);
	if (s->status & BODY_ROLLING)
		return;
	curl(s);
	s1_play_effect(g, SOUND_ROLL);
	if (!s->ground_speed)
		s->ground_speed = TUNNEL_SPEED;
}

static void look_towards(struct game_state *g, int look)
{
	int16_t *now = &g->stage.camera.look;
	if (*now != look)
		*now += *now < look ? 2 : -2;
}

static void keep_in_bounds(struct game_state *g)
{
	enum { LEFT_MARGIN = 16, RIGHT_MARGIN = MD_WIDTH - 24, RUN_OFF = 64, TRAP_X = 0x2000 };
	struct s1_object *s = s1_sonic(g);
	const struct s1_bounds *bounds = &g->stage.camera.bounds;
	uint16_t x = (uint16_t)classic_next_x(&s->body), left = (uint16_t)(bounds->left + LEFT_MARGIN);
	uint16_t right = (uint16_t)(bounds->right + RIGHT_MARGIN + (g->stage.arena_locked ? 0 : RUN_OFF));
	if (x < left || x >= right) {
		s->x = (int16_t)(x < left ? left : right);
		s->x_fraction = 0;
		s->vx = s->ground_speed = 0;
	}
	/* QUIRK(slow-bottom): he dies by where the bottom edge is, even while it is on its way down. */
	if (s->y <= bounds->bottom + MD_HEIGHT)
		return;
	if (s1_in_act(g, S1_ZONE_SCRAP_BRAIN, 1) && (uint16_t)s->x >= TRAP_X)
		s1_leave_for(g, S1_ZONE_LABYRINTH, S1_SCRAP_BRAIN_3);
	else
		s1_sonic_kill(g, NULL);
}

static bool jump(struct game_state *g, const struct classic_mover *m)
{
	struct s1_object *s = s1_sonic(g);
	if (!(g->input.pressed & JUMP_BUTTONS) || classic_headroom(m) < JUMP_HEADROOM)
		return false;
	uint8_t away = (uint8_t)(s->angle - CLASSIC_QUARTER_TURN);
	int speed = s->status & BODY_UNDER_WATER ? WET_JUMP_SPEED : JUMP_SPEED;
	s->vx += classic_cos(m->trig, away) * speed >> 8;
	s->vy += classic_sin(m->trig, away) * speed >> 8;
	s->status = (uint8_t)((s->status | BODY_IN_AIR) & ~BODY_PUSHING);
	s->sonic.jumping = true;
	s->sonic.sticks = false;
	s1_play_effect(g, SOUND_JUMP);
	if (s->status & BODY_ROLLING) {
		/* QUIRK(tall-roll-jump): a jump out of a roll has the standing size. */
		stand_tall(s);
		s->status |= BODY_ROLL_JUMP;
	} else {
		curl(s);
	}
	return true;
}

static void steer_running(struct game_state *g, struct s1_object *s, int way)
{
	if (s->ground_speed * way < 0) {
		classic_brake(&s->body, way, pace(g)->deceleration);
		/* QUIRK(skid-speed): only whole pixels count, so he skids from a lower speed going left. */
		if (classic_quadrant(s->angle) == WAY_DOWN && (s->ground_speed & -256) * -way >= SKID_SPEED) {
			s->anim = ANIM_SKID;
			face(s, -way);
			s1_play_effect(g, SOUND_SKID);
		}
		return;
	}
	if ((way < 0) != (s->status & BODY_FLIP_X)) {
		face(s, way);
		s->status &= ~BODY_PUSHING;
		s->last_anim = ANIM_RUN;
	}
	s->ground_speed = classic_accelerate(s->ground_speed, way, pace(g)->acceleration, pace(g)->top_speed);
	s->anim = ANIM_WALK;
}

/* The side on which he stands over an edge, or 0. */
static int brink(struct game_state *g, const struct game_data *d, const struct s1_object *s)
{
	enum { TOE = 4, DROP = 12 };
	if (s->status & BODY_RIDING) {
		const struct s1_object *ridden = &g->objects[s->sonic.ridden];
		int along = s->x - ridden->x + ridden->half_width;
		if (ridden->status & BODY_DEFEATED)
			return 0;
		return along < TOE ? -1 : along >= 2 * ridden->half_width - TOE;
	}
	if (s1_floor_distance(g, d, s, s->x) < DROP)
		return 0;
	if (s->sonic.foot_angles[0] == CLASSIC_NO_GROUND)
		return 1;
	return s->sonic.foot_angles[1] == CLASSIC_NO_GROUND ? -1 : 0;
}

/* Gives the height at which he looks. */
static int stand(struct game_state *g, const struct game_data *d, struct s1_object *s)
{
	s->status &= ~BODY_PUSHING;
	s->anim = ANIM_WAIT;
	int side = brink(g, d, s);
	if (side) {
		face(s, side);
		s->anim = ANIM_BALANCE;
	} else if (g->input.held & MD_UP) {
		s->anim = ANIM_LOOK_UP;
		return LOOK_UP;
	} else if (g->input.held & MD_DOWN) {
		s->anim = ANIM_DUCK;
		return LOOK_DOWN;
	}
	return S1_USUAL_LOOK;
}

static void follow_controls(struct game_state *g, const struct game_data *d, struct s1_object *s)
{
	int look = S1_USUAL_LOOK;
	if (!s->sonic.control_lock) {
		for (int way = -1; way <= 1; way += 2)
			if (holds(g, way))
				steer_running(g, s, way);
		if (!s->ground_speed && classic_quadrant(s->angle) == WAY_DOWN)
			look = stand(g, d, s);
	}
	look_towards(g, look);
	if (!(g->input.held & (MD_LEFT | MD_RIGHT)))
		classic_apply_friction(&s->body, pace(g)->acceleration);
}

static void run(struct game_state *g, const struct game_data *d, const struct classic_mover *m)
{
	struct s1_object *s = s1_sonic(g);
	if (!g->stage.on_slide)
		follow_controls(g, d, s);
	classic_aim_along_ground(&s->body, m->trig);
	classic_stop_at_wall(m);
	if (!g->stage.on_slide && (g->input.held & (MD_LEFT | MD_RIGHT | MD_DOWN)) == MD_DOWN &&
	    abs(s->ground_speed) >= ROLL_SPEED)
		s1_sonic_roll(g);
}

static void steer_rolling(struct game_state *g, struct s1_object *s)
{
	for (int way = -1; way <= 1 && !s->sonic.control_lock; way += 2) {
		if (!holds(g, way))
			continue;
		if (s->ground_speed * way < 0) {
			classic_brake(&s->body, way, pace(g)->deceleration / 4);
		} else {
			face(s, way);
			s->anim = ANIM_ROLL;
		}
	}
	classic_apply_friction(&s->body, pace(g)->acceleration / 2);
	if (!s->ground_speed)
		s1_sonic_uncurl(s, ANIM_WAIT);
}

static void roll(struct game_state *g, const struct classic_mover *m)
{
	struct s1_object *s = s1_sonic(g);
	if (!g->stage.on_slide)
		steer_rolling(g, s);
	classic_aim_along_ground(&s->body, m->trig);
	if (abs(s->vx) > TOP_ROLL_VX)
		s->vx = s->vx < 0 ? -TOP_ROLL_VX : TOP_ROLL_VX;
	classic_stop_at_wall(m);
}

static void move_on_ground(struct game_state *g, const struct game_data *d, const struct classic_mover *m)
{
	struct s1_object *s = s1_sonic(g);
	if (jump(g, m))
		return;
	classic_apply_slope(&s->body, m->trig);
	if (s->status & BODY_ROLLING)
		roll(g, m);
	else
		run(g, d, m);
	keep_in_bounds(g);
	classic_move(&s->body);
	if (!classic_follow_ground(m, s->sonic.sticks)) {
		s->status = (uint8_t)((s->status | BODY_IN_AIR) & ~BODY_PUSHING);
		s->last_anim = ANIM_RUN;
	}

	if (s->sonic.sticks)
		return;
	if (s->sonic.control_lock) {
		s->sonic.control_lock--;
	} else if (classic_quadrant(s->angle) != WAY_DOWN && abs(s->ground_speed) < GRIP_SPEED) {
		s->ground_speed = 0;
		s->status |= BODY_IN_AIR;
		s->sonic.control_lock = SLIP_FRAMES;
	}
}

static void collide_in_air(struct game_state *g, const struct classic_mover *m)
{
	enum classic_landing landing = classic_collide_in_air(m);
	if (landing != LANDED_NOWHERE)
		s1_sonic_land(g);
	if (landing == LANDED_ON_FLOOR)
		s1_sonic(g)->anim = ANIM_WALK;
}

static void move_in_air(struct game_state *g, const struct classic_mover *m)
{
	struct s1_object *s = s1_sonic(g);
	if (!s->sonic.jumping && s->vy < -TOP_RISE)
		s->vy = -TOP_RISE;
	int16_t release = s->status & BODY_UNDER_WATER ? -JUMP_RELEASE_SPEED / 2 : -JUMP_RELEASE_SPEED;
	if (s->sonic.jumping && s->vy < release && !(g->input.held & JUMP_BUTTONS))
		s->vy = release;
	for (int way = -1; way <= 1 && !(s->status & BODY_ROLL_JUMP); way += 2) {
		if (holds(g, way)) {
			face(s, way);
			s->vx = classic_accelerate(s->vx, way, 2 * pace(g)->acceleration, pace(g)->top_speed);
		}
	}
	look_towards(g, S1_USUAL_LOOK);
	classic_apply_air_drag(&s->body);
	keep_in_bounds(g);
	classic_fall(&s->body, s->status & BODY_UNDER_WATER ? WET_GRAVITY : CLASSIC_GRAVITY);
	classic_turn_upright(&s->body);
	collide_in_air(g, m);
}

void s1_sonic_move(struct game_state *g, const struct game_data *d)
{
	struct classic_mover m = mover(g, d);
	if (s1_sonic(g)->status & BODY_IN_AIR)
		move_in_air(g, &m);
	else
		move_on_ground(g, d, &m);
}

void s1_sonic_fall_hurt(struct game_state *g, const struct game_data *d)
{
	struct s1_object *s = s1_sonic(g);
	classic_fall(&s->body, s->status & BODY_UNDER_WATER ? WET_GRAVITY : HURT_GRAVITY);
	/* QUIRK(hurt-above-top): above the act's top counts as below its bottom. */
	if (s1_below_act(g, s->y)) {
		s1_sonic_kill(g, NULL);
	} else {
		struct classic_mover m = mover(g, d);
		collide_in_air(g, &m);
		if (!(s->status & BODY_IN_AIR)) {
			s->vx = s->vy = s->ground_speed = 0;
			s->anim = ANIM_WALK;
			s->phase = SONIC_ACTIVE;
			s->sonic.flashing = FLASH_FRAMES;
		}
	}
	keep_in_bounds(g);
}

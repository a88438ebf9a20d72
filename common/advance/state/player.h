/* A player's state. */
#ifndef ADVANCE_STATE_PLAYER_H
#define ADVANCE_STATE_PLAYER_H

#include "advance/state/poses.h"
#include "advance/state/sprite.h"
#include "base/fixed.h"

/* The dump's `flags`. Original: moveState. */
enum adv_player_flag {
	ADV_FACES_LEFT = 0x1,
	ADV_IN_AIR = 0x2,
	ADV_CURLED = 0x4,
	ADV_ON_OBJECT = 0x8,
	ADV_ROLL_JUMP = 0x10, /* jumped out of a roll, and can't steer */
	ADV_PUSHING = 0x20,
	ADV_DEAD = 0x80,
	ADV_JUMPED = 0x100, /* in the air by the jump button, so letting go cuts the jump short */
	ADV_FORCED_ROLL = 0x200,
	ADV_REVVING = 0x400,
	ADV_ON_HALF_PIPE = 0x8000,
	ADV_HIDDEN = 0x100000,
	ADV_NO_CONTROL = 0x200000, /* `held` keeps its value, so a script can press the buttons */
	ADV_HELD = 0x400000,       /* an object moves the player, whose own rules don't run */
	ADV_POSED = 0x800000,      /* an object chooses the pose */
	ADV_GRINDING = 0x1000000,
	ADV_HAMMER_JUMPING = 0x2000000,
	ADV_HOPPING = 0x4000000,
	ADV_PAST_GOAL = 0x8000000,
};

/* Original: itemEffect. */
enum adv_power {
	ADV_SHIELD = 0x1,
	ADV_INVINCIBLE = 0x2,
	ADV_SPEED_SHOES = 0x4,
	ADV_MAGNET = 0x8,
	ADV_ON_RAIL = 0x80,
};

enum { ADV_GRAVITY = 42, ADV_JUMP_SPEED = Q8(4.875) };

/* Half of the player's size, in pixels. */
enum { ADV_HALF_WIDTH = 6, ADV_STANDING = 14, ADV_BALL = 9 };

enum { ADV_NO_LEG = INT8_MAX };

enum { ADV_BODY_TILES = 64 }; /* slots */

struct adv_player {
	q8 x, y;
	int16_t vx, vy, speed; /* `speed` is along the ground */
	int8_t half_width, half_height;
	uint32_t flags;
	uint8_t angle;
	uint8_t foot_angle[2]; /* what each foot's sensor last found */
	uint8_t layer;         /* enum adv_layer */
	int8_t pose, last_pose;
	uint8_t index, character;
	uint8_t powers;
	uint8_t floor;      /* with ADV_ON_OBJECT, the slot of the task stood on. Original: stoodObj */
	int8_t air_move;    /* 0 until the jump's one move is used; each character counts on in its own way */
	int8_t attack;      /* how far into a chain of attacks */
	int8_t next_attack; /* asked for during this one */
	int8_t combo;       /* enemies beaten since the last landing */
	uint8_t look_delay; /* frames until looking up or down moves the camera */
	uint16_t held, pressed;
	int16_t charge;       /* of the spin dash */
	int16_t control_lock; /* frames without steering, after slipping off a slope */
	int16_t idle_delay;
	int16_t blink_time, invincible_time, shoes_time;
	int16_t top_speed, acceleration, braking;
	uint16_t anim, variant; /* as the pose chose them */
	uint16_t turn;          /* of the sprite, 1,024 steps a turn */
	int16_t scale_x, scale_y;
	int16_t restart_x, restart_y;
	uint32_t restart_time;
	uint8_t flight_time;  /* Tails: in steps of two frames */
	uint8_t heading;      /* Knuckles: 0 glides right, 128 left */
	bool aloft, hit_wall; /* what Knuckles' glide and Amy's hop have met */
	bool boosting;
	int8_t leg; /* the number of the piece of track that last took the player, or ADV_NO_LEG */
	struct adv_sprite body, tails;
};

static inline int adv_player_px(const struct adv_player *p)
{
	return q8_to_px(p->x);
}

static inline int adv_player_py(const struct adv_player *p)
{
	return q8_to_px(p->y);
}

/* `amount` with the sign of the way that the player faces. */
static inline int adv_forward(const struct adv_player *p, int amount)
{
	return p->flags & ADV_FACES_LEFT ? -amount : amount;
}

static inline bool adv_can_take_rings(const struct adv_player *p)
{
	return !(p->flags & ADV_DEAD) && (p->pose != ADV_POSE_HURT || p->blink_time == 0);
}

static inline void adv_player_set(struct adv_player *p, uint32_t flags, bool on)
{
	p->flags = on ? p->flags | flags : p->flags & ~flags;
}

#endif

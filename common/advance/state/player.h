/* A player's state. */
#ifndef ADVANCE_STATE_PLAYER_H
#define ADVANCE_STATE_PLAYER_H

#include "advance/game.h"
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
	ADV_IN_WATER = 0x40,
	ADV_DEAD = 0x80,
	ADV_JUMPED = 0x100, /* in the air by the jump button, so letting go cuts the jump short */
	ADV_FORCED_ROLL = 0x200,
	ADV_REVVING = 0x400,
	ADV_CROSSED_SURFACE = 0x1000, /* went into the water or out of it in this frame */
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
enum { ADV_WET_GRAVITY = 12, ADV_WET_JUMP_SPEED = Q8(2.625) };

/* Half of the player's size, in pixels. */
enum { ADV_HALF_WIDTH = 6, ADV_STANDING = 14, ADV_BALL = 9 };

enum { ADV_NO_LEG = INT8_MAX };

enum { ADV_BODY_TILES = 64 }; /* slots */

/* What teetering needs of the object underfoot. */
struct adv_floor_shape {
	struct adv_hitbox box;
	int16_t x; /* on the screen */
};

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
	uint16_t floor; /* with ADV_ON_OBJECT, the adv_floor_of the task stood on. Original: stoodObj */
	struct adv_floor_shape gone_floor; /* as that task left it */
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
	/* With gravity reversed, `vy` and `angle` are as the player feels them: a positive `vy` goes up. */
	bool upside_down, was_upside_down; /* the second as the last frame ended */
	int8_t air_seconds;                /* below 0 once drowned */
	uint8_t air_frames;                /* until the next second of air is gone */
	uint8_t splash_delay;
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

/* `amount` with the sign of the way that the player falls. */
static inline int adv_downward(const struct adv_player *p, int amount)
{
	return p->upside_down ? -amount : amount;
}

/* An angle of the act as the player feels it, or the other way round. */
static inline uint8_t adv_felt_angle(const struct adv_player *p, uint8_t angle)
{
	return p->upside_down ? (uint8_t)(128 - angle) : angle;
}

/* One of two figures, by whether the player is under water. */
static inline int adv_dry_or_wet(const struct adv_player *p, int dry, int wet)
{
	return p->flags & ADV_IN_WATER ? wet : dry;
}

enum { ADV_FLOATING = 9 }; /* Knuckles' `air_move` on the water's surface */

static inline bool adv_is_floating(const struct adv_player *p)
{
	return p->character == CHARACTER_KNUCKLES && p->air_move == ADV_FLOATING;
}

static inline int16_t adv_jump_speed(const struct adv_player *p)
{
	return (int16_t)adv_dry_or_wet(p, ADV_JUMP_SPEED, ADV_WET_JUMP_SPEED);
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

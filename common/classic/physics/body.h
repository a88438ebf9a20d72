/* Something that moves. Speeds have 256 to a pixel a frame; angles have 256 to a turn, clockwise from level
 * ground. */
#ifndef CLASSIC_PHYSICS_BODY_H
#define CLASSIC_PHYSICS_BODY_H

#include <stdbool.h>
#include <stdint.h>

enum classic_status {
	BODY_FLIP_X = 1 << 0, /* a player faces left, a badnik right */
	BODY_FLIP_Y = 1 << 1,
	BODY_IN_AIR = 1 << 1, /* a player's use of the same bit */
	BODY_ROLLING = 1 << 2,
	BODY_RIDING = 1 << 3, /* the player stands on an object, or this is that object */
	BODY_ROLL_JUMP = 1 << 4,
	BODY_PUSHING = 1 << 5, /* the player pushes, or this is the object that is pushed */
	BODY_UNDER_WATER = 1 << 6,
	BODY_DEFEATED = 1 << 7,
};

/* A macro, so that a game's object can have these as members of its own. */
#define CLASSIC_BODY_FIELDS                                                                                  \
	int16_t x, y;                                                                                        \
	uint8_t x_fraction, y_fraction;                                                                      \
	int16_t vx, vy, ground_speed;                                                                        \
	uint8_t angle, status;                                                                               \
	uint8_t x_radius, y_radius

struct classic_body {
	CLASSIC_BODY_FIELDS;
};

enum { CLASSIC_GRAVITY = 0x38, CLASSIC_QUARTER_TURN = 0x40, CLASSIC_HALF_TURN = 0x80 };

static inline void classic_advance(int16_t *pixels, uint8_t *fraction, int speed)
{
	int place = *pixels * 256 + *fraction + speed;
	*pixels = (int16_t)(place >> 8);
	*fraction = (uint8_t)place;
}

static inline void classic_move(struct classic_body *b)
{
	classic_advance(&b->x, &b->x_fraction, b->vx);
	classic_advance(&b->y, &b->y_fraction, b->vy);
}

/* Moves at the old speed, then gains `gravity`. */
static inline void classic_fall(struct classic_body *b, int gravity)
{
	classic_move(b);
	b->vy += gravity;
}

static inline int16_t classic_next_x(const struct classic_body *b)
{
	return (int16_t)(b->x + ((b->x_fraction + b->vx) >> 8));
}

static inline int16_t classic_next_y(const struct classic_body *b)
{
	return (int16_t)(b->y + ((b->y_fraction + b->vy) >> 8));
}

#endif

/* A special stage: the rider falls down a tube on a board. X is to the right, y is up and z is along the
 * tube, all with 256 to a pixel. */
#ifndef ADVANCE_SPECIAL_SPECIAL_H
#define ADVANCE_SPECIAL_SPECIAL_H

#include "advance/shell/shell.h"
#include "advance/stage/hitbox.h"

/* Offsets into the table `special`; onsoku-map(5) describes its parts. */
enum {
	ADV_SPECIAL_TARGETS = 0x00C,
	ADV_SPECIAL_PLACE_POSES = 0x028,
	ADV_SPECIAL_STEER_POSES = 0x050,
	ADV_SPECIAL_PUSHES = 0x090,
	ADV_SPECIAL_BOXES = 0x0D0,
	ADV_SPECIAL_PAD_POSES = 0x0E0,
	ADV_SPECIAL_PAD_SPEEDS = 0x0F8,
	ADV_SPECIAL_ANIMS = 0x158,
	ADV_SPECIAL_SLOTS = 0x190,
	ADV_SPECIAL_PRIZE_RINGS = 0x1AC,
	ADV_SPECIAL_SPARKS = 0x1DC,
	ADV_SPECIAL_LOST_RINGS = 0x1FC,
};

enum adv_thing {
	ADV_THING_RING,
	ADV_THING_GLINT,
	ADV_THING_TRICK_RING,
	ADV_THING_PRIZE_RING,
	ADV_THING_BRAKE_PAD,
	ADV_THING_DASH_PAD, /* and four more that throw the rider aside */
	ADV_THING_CONTINUE = 10,
	ADV_THING_BOMB,
	ADV_THING_BLAST,
	ADV_THING_SPARK,
};

enum adv_gate { ADV_GATE_NONE, ADV_GATE_GOAL, ADV_GATE_CHECKPOINT };
enum adv_ride { ADV_RIDE_STEERING, ADV_RIDE_THROWN, ADV_RIDE_HURT, ADV_RIDE_SPINNING, ADV_RIDE_TRICK };
enum adv_saying { ADV_SAYING_COOL, ADV_SAYING_AARGH, ADV_SAYING_TOO_FEW };

struct adv_point {
	int32_t x, y, z;
};

struct adv_speed {
	int16_t x, y, z;
};

struct adv_rider {
	struct adv_point at;
	struct adv_speed speed, push;
	int16_t screen_x, screen_y, nearness;
	int16_t time;
	int16_t pad, last_pad; /* rows of the layout */
	uint8_t pad_thing;
	uint8_t ride; /* enum adv_ride */
	uint8_t gate; /* that the stage has called the rider to */
	int8_t trick_time, rest_time;
	bool held, fast, on_pad, bombed;
	uint8_t slot; /* of its task */
};

enum { ADV_SPECIAL_DEPTHS = 16 };

struct adv_special {
	struct adv_rider rider;
	uint8_t number; /* from 0 */
	uint8_t phase;
	uint8_t gate; /* the last that was passed */
	int16_t time, whiteness;
	uint16_t targets[2];
	int16_t view_x, view_y; /* how far the tube's middle is from the screen's */
	uint8_t tube_frame;
	bool trick_sounds; /* the other sounds wait for it */
	uint8_t depth_count;
	int16_t depth[ADV_SPECIAL_DEPTHS]; /* things at one depth share a matrix */
	uint8_t taken[ADV_SPECIAL_MOST_ROWS / 8];
};

static inline struct adv_special *adv_special_of(struct game_state *g)
{
	return ADV_SCREEN(struct adv_special, g);
}

/* A signed halfword of the table. */
static inline int adv_special_number(const struct game_data *d, size_t at)
{
	return (int16_t)le16(d->rules.table[ADV_TABLE_SPECIAL] + at);
}

/* The rings that a stage asks for at its checkpoint, or at its goal. */
static inline unsigned adv_special_target(const struct game_data *d, size_t stage, bool at_goal)
{
	return (uint16_t)adv_special_number(d, ADV_SPECIAL_TARGETS + 4 * stage + (at_goal ? 2 : 0));
}

enum { ADV_SPECIAL_CHECKPOINT = 0x7FFF };

struct adv_special_row {
	struct adv_point at; /* in pixels */
	unsigned is;         /* enum adv_thing, or one of the two gates */
};

/* A layout's rows are in order of depth, and end with the goal. */
static inline struct adv_special_row adv_special_row_at(const struct game_data *d, size_t stage, size_t index)
{
	const uint8_t *row = d->screens->layout[stage] + index * ADV_SPECIAL_ROW_SIZE;
	return (struct adv_special_row){
		{ (int16_t)le16(row), (int16_t)le16(row + 2), (int32_t)le32(row + 4) }, le16(row + 8)
	};
}

/* Which of the seven the act leads to, from 0. */
unsigned adv_special_stage_of(const struct game_state *g, const struct game_data *d);
void adv_special_sound(struct game_state *g, const struct game_data *d, unsigned song);
/* Sets a sprite's matrix unless another has done so in this frame, and puts its anchor at a place. */
void adv_special_scale(struct game_state *g, const struct game_data *d, struct adv_sprite *s, int x, int y,
                       int scale);

/* rider.c */
void adv_rider_add(struct game_state *g, const struct game_data *d);

/* things.c */
void adv_things_start(struct game_state *g);
void adv_things_drop_rings(struct game_state *g);
void adv_things_drop_board(struct game_state *g, const struct game_data *d);
void adv_things_say(struct game_state *g, const struct game_data *d, enum adv_saying saying);

/* signs.c. The first banner also names the stage and fades it in. */
void adv_special_banner_add(struct game_state *g, bool first);

#endif

/* One of the 128 object slots. */
#ifndef SONIC1_STATE_OBJECT_H
#define SONIC1_STATE_OBJECT_H

#include "classic/physics/body.h"

enum s1_kind {
	S1_FREE,
#define KIND(name, number, function) S1_##name = (number),
#include "sonic1/state/kinds.def"
#undef KIND
};

enum s1_slot {
	SLOT_SONIC,
	SLOT_HUD,
	SLOT_CARD, /* four for the title card, or two for "game over" */
	SLOT_SHIELD = 6,
	SLOT_STARS = 8, /* four */
	SLOT_SPLASH = 12,
	SLOT_BREATH,
	SLOT_RESULTS = 23, /* seven */
	SLOT_SURFACE = 30, /* two */
	SLOT_FIRST_FREE = 32,
	SLOT_COUNT = 128,
};

enum s1_render {
	RENDER_FLIPS = BODY_FLIP_X | BODY_FLIP_Y,
	RENDER_IN_LEVEL = 1 << 2,  /* else x and y are on the screen, with 128 at its top left corner */
	RENDER_TALL = 1 << 4,      /* y_radius tells whether it is in view; else 32 does */
	RENDER_ONE_PIECE = 1 << 5, /* only `piece` of the frame is shown */
	RENDER_BEHIND = 1 << 6,    /* on the far side of a loop */
	RENDER_SEEN = 1 << 7,      /* it was in view when it was last shown */
};

/* What a touch does. The low six bits of a hitbox choose its size. */
enum {
	HITBOX_SIZE = 0x3F,
	HITBOX_BADNIK = 0x00,
	HITBOX_ITEM = 0x40,
	HITBOX_HARMFUL = 0x80,
	HITBOX_SPECIAL = 0xC0
};

enum { S1_MAX_PARTS = 18 };

/* The slots of the objects that make up a larger one. */
struct s1_parts {
	uint8_t count, slot[S1_MAX_PARTS];
};

struct s1_object {
	uint8_t kind;          /* enum s1_kind */
	uint8_t phase, action; /* half of the original's routine and second routine numbers */
	uint8_t render, hitbox, subtype;
	union {
		struct classic_body body;
		struct {
			CLASSIC_BODY_FIELDS;
		};
	};
	uint16_t tile;    /* the first, with palette and priority, as in a tilemap */
	uint16_t mapping; /* enum s1_asset */
	uint8_t frame, piece, depth, half_width;
	uint8_t anim, last_anim, anim_step;
	int8_t anim_timer;
	uint8_t memo; /* its number in the spawner, or 0 */
	union {
		uint8_t hits_left; /* of a boss */
		uint8_t touches;   /* of a hitbox that only counts them */
	};
	uint8_t award; /* which figure floats up from a badnik */
	uint8_t parent;
	bool active;           /* it has been set off, or is on the move */
	uint8_t lever;         /* the switch that it obeys */
	int16_t timer, period; /* the period is what the timer starts again from */
	int16_t home_x, home_y;
	int16_t travel; /* how far it is from home */
	union {
		struct {
			uint16_t flashing, invincible, speed_shoes, control_lock; /* frames left */
			uint8_t foot_angles[2];
			uint8_t ridden;       /* a slot */
			bool jumping, sticks; /* to curved ground */
		} sonic;
		struct {
			struct s1_parts logs;
			uint8_t sag, trodden;
		} bridge;
		struct {
			struct s1_parts links;
			uint8_t radius, drop;
			bool slowing;
			uint16_t angle; /* 256 to a step */
			int16_t speed;
		} chain;
		struct {
			struct s1_parts spikes;
			uint8_t turn;
		} log;
		struct {
			int16_t level; /* its y before it sags */
			uint8_t level_fraction, sag, sway;
		} platform;
		struct {
			bool feels_ahead, fires_next;
		} crabmeat;
		struct {
			bool aiming, has_fired;
		} shooter;
		struct {
			int8_t smoke_timer;
		} motobug;
		struct {
			uint8_t number; /* in its row */
		} ring;
		struct {
			uint8_t species;
			int16_t bounce_speed; /* in the ending */
		} animal;
		struct {
			uint8_t retraction;
			bool extending;
		} spikes;
		struct {
			uint8_t lag;
		} stars;
		struct {
			int16_t start_x, rest_x;
		} card;
		struct {
			int8_t sparkle_timer;
			uint8_t sparkle;
		} signpost;
		struct {
			uint8_t x_fraction, y_fraction; /* of home_x and home_y, about which it hovers */
			uint8_t hover, flashing;
			uint8_t step;       /* of its attack */
			uint8_t targets[3]; /* slots */
			bool lifting, has_struck;
		} boss;
		struct {
			struct s1_parts flames;
			uint8_t shape, sag;
		} turf;
		struct {
			int16_t sunk; /* with the turf that it burns */
			uint8_t shape;
		} grass_fire;
		struct {
			uint16_t drop, length; /* 256 to a pixel */
		} crusher;
		struct {
			uint8_t delay;
			bool pressed, was_trodden;
		} pillar;
		struct {
			int16_t slide_speed;
		} push_block;
		struct {
			int16_t last_x;
			uint8_t lives;
		} fire;
		struct {
			int8_t steps[16]; /* the changes of height that the part behind will repeat */
			uint8_t next_step, hump;
			bool humping, stretched;
		} caterkiller;
		struct {
			bool has_stopped, has_dropped;
		} roller;
		struct {
			struct s1_parts orbs;
			int8_t spin;
		} orbinaut;
		struct {
			uint8_t fraction; /* of `travel` */
			int16_t speed;
		} lift;
		struct {
			uint8_t drops[4], number;
			int8_t touched;
		} stairs;
		struct {
			int16_t impact; /* Sonic's last speed before he landed on it */
			uint8_t tilt, blink;
		} seesaw;
		struct {
			uint16_t route; /* within its table */
			int16_t to_x, to_y;
			uint8_t corner, corners, loop;
			bool reversed, leads;
		} belt;
		struct {
			int16_t sinking, wait;
			int8_t left, turns; /* bubbles in this burst, and bursts until a large one */
			uint8_t pattern;
			bool with_large, owes_large; /* a number, or a bubble that can be breathed */
		} vent;
		struct {
			uint8_t sag, contact;
		} float_block;
		struct {
			uint16_t offset, mask; /* on the act's frames */
		} blinker;
		struct {
			uint8_t entrance;
			bool reversed, pressed;
		} junction;
		struct {
			struct s1_parts parts;
			int8_t busy; /* the cylinders that have still to return, less one */
			uint8_t flashing;
			uint8_t stage;
			bool may_attack;
		} eggman;
		struct {
			int32_t reach; /* 65,536 to a pixel */
			bool bears_eggman;
		} cylinder;
		struct {
			uint8_t flying, alive;
		} plasma;
	};
};

#endif

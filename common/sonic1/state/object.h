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
	SLOT_STARS = 8,    /* four */
	SLOT_RESULTS = 23, /* seven */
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
enum { HITBOX_SIZE = 0x3F, HITBOX_BADNIK = 0x00, HITBOX_ITEM = 0x40, HITBOX_HARMFUL = 0x80 };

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
	uint16_t tile;   /* the first, with palette and priority, as in a tilemap */
	uint8_t mapping; /* enum s1_asset */
	uint8_t frame, piece, depth, half_width;
	uint8_t anim, last_anim, anim_step;
	int8_t anim_timer;
	uint8_t memo; /* its number in the spawner, or 0 */
	uint8_t hits_left;
	uint8_t award; /* which figure floats up from a badnik */
	uint8_t parent;
	uint8_t spare; /* leaves no padding, so that states can be compared as bytes */
	int16_t timer;
	int16_t home_x, home_y;
	union {
		struct {
			uint16_t flashing, invincible, speed_shoes, control_lock; /* frames left */
			uint8_t foot_angles[2];
			uint8_t ridden; /* a slot */
			bool jumping;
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
			bool trodden;
		} ledge;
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
			bool flies;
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
		} boss;
	};
};

#endif

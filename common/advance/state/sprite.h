/* An animated sprite: a place in an animation's script, the frame that it shows and its hitboxes. */
#ifndef ADVANCE_STATE_SPRITE_H
#define ADVANCE_STATE_SPRITE_H

#include "advance/data/sprites.h"

/* Pixels from an anchor; all four edges are inside. */
struct adv_hitbox {
	int8_t left, top, right, bottom;
};

enum adv_look_flag {
	ADV_FLIP_X = 1 << 0,
	ADV_FLIP_Y = 1 << 1,
	ADV_AFFINE = 1 << 2,      /* x and y are the frame's top left corner, and `matrix` applies */
	ADV_DOUBLE_SIZE = 1 << 3, /* with ADV_AFFINE */
	ADV_BLENDED = 1 << 4,
	ADV_WINDOW = 1 << 5,  /* shapes the sprite window and is not drawn */
	ADV_CUT_OFF = 1 << 6, /* the original leaves it out at the screen's edge; any other view draws it */
};

/* All that drawing needs of a sprite. */
struct adv_look {
	int16_t x, y; /* on the screen */
	uint16_t anim;
	int16_t frame;    /* within the animation, or ADV_NO_FRAME */
	uint16_t tile;    /* the first of its tile slots */
	uint8_t flags;    /* enum adv_look_flag */
	uint8_t priority; /* among the background layers, 0 in front to 3 */
	uint8_t order;    /* among sprites, 0 in front to 31 */
	uint8_t palette;
	uint8_t matrix;
	uint8_t type : 4; /* enum adv_shown_type, in the display list */
	uint8_t pin : 4;  /* enum adv_pin */
};

enum { ADV_HITBOX_BODY, ADV_HITBOX_ATTACK, ADV_HITBOX_COUNT };
enum { ADV_ANIM_SPEED = 16 }; /* one script tick a frame */

struct adv_sprite {
	struct adv_look look;
	struct adv_hitbox hitbox[ADV_HITBOX_COUNT]; /* flipped as the sprite was when the script set them */
	bool has_hitbox[ADV_HITBOX_COUNT];
	int16_t wait; /* 8.8 ticks left of this frame */
	uint16_t cursor;
	uint16_t anim; /* set `anim` and `variant`; the next adv_sprite_step starts them if they changed */
	uint16_t playing_anim;
	uint8_t variant, playing_variant;
	uint8_t speed;
	bool ended : 1;
	bool keeps_palette : 1;   /* the script's palette loads are skipped */
	bool keeps_tiles : 1;     /* and so are its tile loads */
	bool colours_scenery : 1; /* its palette loads go to the backgrounds' colours */
	bool owns_tiles : 1;      /* adv_sprite_release frees its tile slots */
};

/* Makes the next step start the animation from its beginning even if it is the one playing. */
static inline void adv_sprite_rewind(struct adv_sprite *s)
{
	s->playing_variant = UINT8_MAX;
}

static inline void adv_sprite_play(struct adv_sprite *s, unsigned anim, unsigned variant)
{
	s->anim = (uint16_t)anim;
	s->variant = (uint8_t)variant;
	adv_sprite_rewind(s);
}

static inline void adv_sprite_set_flag(struct adv_sprite *s, enum adv_look_flag flag, bool on)
{
	s->look.flags = (uint8_t)(on ? s->look.flags | flag : s->look.flags & ~flag);
}

#endif

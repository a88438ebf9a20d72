/* What the picture remembers. Tasks write it and drawing only reads it, so any snapshot can be drawn. */
#ifndef ADVANCE_ENGINE_VIDEO_H
#define ADVANCE_ENGINE_VIDEO_H

#include "advance/engine/sprite.h"

enum {
	ADV_TILE_SLOTS = 1024, /* of 32 bytes */
	ADV_NO_TILES = 0xFFFF, /* what a full allocator gives */
	ADV_TILE_GROUPS = 156, /* the allocator hands out groups of four slots */
	ADV_MATRICES = 32,
	ADV_MAX_SHOWN = 224, /* the console shows 128 pieces; the rest is room for what lies off the screen */
};

enum adv_shown_type {
	ADV_SHOWN_FRAME, /* a frame of an animation */
	ADV_SHOWN_RINGS, /* that frame at every ring not yet taken; x and y are the camera's */
};

struct adv_video {
	uint16_t bg_colours[256], sprite_colours[256];
	uint32_t tiles[ADV_TILE_SLOTS];  /* the ROM offset of each slot's 32 bytes, 0 if never loaded */
	uint8_t groups[ADV_TILE_GROUPS]; /* at the first group of an allocation, its length */
	int16_t matrix[ADV_MATRICES][4];
	uint32_t matrices_set; /* a bit each; the original fills the others with 0x200 */
	uint8_t next_matrix;   /* for sprites that take one anew each frame */
	uint16_t shown_count;
	uint16_t held_count; /* while paused: the first entries, kept from the last frame of play */
	struct adv_look shown[ADV_MAX_SHOWN]; /* in the order asked for, on the screen or not */
};

/* `paused` keeps the sprites of the last frame that was not. */
void adv_video_begin_frame(struct adv_video *video, bool paused);

unsigned adv_tiles_alloc(struct adv_video *video, unsigned count);
void adv_tiles_free(struct adv_video *video, unsigned first);
/* Points `count` slots at consecutive tiles of the ROM. */
void adv_tiles_load(struct adv_video *video, unsigned first, uint32_t rom_offset, unsigned count);

static inline void adv_video_show(struct adv_video *video, const struct adv_look *look)
{
	if (video->shown_count < ADV_MAX_SHOWN)
		video->shown[video->shown_count++] = *look;
}

#endif

/* Where Sonic 1 keeps things in work RAM. The two revisions agree. */
#ifndef SONIC1_ORIGINAL_RAM_H
#define SONIC1_ORIGINAL_RAM_H

#include "game/emulator.h"

enum {
	S1_RAM_LAYOUT = 0xFFA400, /* the chunks themselves lie from 0xFF0000 */
	S1_RAM_SPRITE_QUEUES = 0xFFAC00,
	S1_RAM_BLOCKS = 0xFFB000,
	S1_RAM_SLOTS = 0xFFD000,
	S1_RAM_SOUND_QUEUE = 0xFFF00A,
	S1_RAM_SPARE = 0xFFF5C0, /* 64 bytes that only a reset clears */
	S1_RAM_MODE = 0xFFF600,
	S1_RAM_PADS = 0xFFF604, /* held and newly pressed, of each of the two */
	S1_RAM_SCROLL_Y = 0xFFF616,
	S1_RAM_WATER_LINE = 0xFFF625,
	S1_RAM_VBLANK_JOB = 0xFFF62A, /* what the next vertical interrupt is to do; 0 once it has begun */
	S1_RAM_RANDOM = 0xFFF636,
	S1_RAM_WATER_DUE = 0xFFF644, /* not 0 until the water line's interrupt has sent its palette */
	S1_RAM_WATER_Y = 0xFFF646,
	S1_RAM_ALL_WATER = 0xFFF64E,
	S1_RAM_CAMERA_X = 0xFFF700,
	S1_RAM_CAMERA_Y = 0xFFF704,
	S1_RAM_BOUNDS = 0xFFF728,       /* left, right, top and bottom */
	S1_RAM_CAMERA_SHIFT = 0xFFF73A, /* in this frame, across and down, 256 to a pixel */
	S1_RAM_REDRAW = 0xFFF754,       /* the foreground's edges that have scrolled in */
	S1_RAM_RESTART = 0xFFFE02,
	S1_RAM_ACT_FRAMES = 0xFFFE04,
	S1_RAM_VBLANKS = 0xFFFE0C,
	S1_RAM_LEVEL = 0xFFFE10,
	S1_RAM_LIVES = 0xFFFE12,
	S1_RAM_NEXT_SPECIAL = 0xFFFE16,
	S1_RAM_CONTINUES = 0xFFFE18,
	S1_RAM_RINGS = 0xFFFE20,
	S1_RAM_MINUTES = 0xFFFE23,         /* then seconds and frames */
	S1_RAM_SCORE = 0xFFFE26,           /* in tens */
	S1_RAM_EMERALDS = 0xFFFE57,        /* how many, and then the colour of each */
	S1_RAM_BACKGROUND_COPY = 0xFFFF18, /* the interrupt's copies of the cameras and the edges */
	S1_RAM_REDRAW_COPY = 0xFFFF30,
	S1_RAM_SELECT_ITEM = 0xFFFF82,
	S1_RAM_UNUSED = 0xFFFFD0, /* 16 bytes that only power-on clears */
	S1_RAM_SELECT_CHEAT = 0xFFFFE0,
	S1_RAM_REGION = 0xFFFFF8,
};

/* Within an object's slot. */
enum {
	S1_RAM_SLOT_X = 0x08,
	S1_RAM_SLOT_Y = 0x0C,
	S1_RAM_SLOT_VX = 0x10,
	S1_RAM_SLOT_VY = 0x12,
	S1_RAM_SLOT_SPEED = 0x14,
	S1_RAM_SLOT_ANIM = 0x1C,
	S1_RAM_SLOT_STATUS = 0x22,
	S1_RAM_SLOT_ROUTINE = 0x24,
	S1_RAM_SLOT_ANGLE = 0x26,
	S1_RAM_SLOT_SIZE = 0x40,
	S1_RAM_SLOT_COUNT = 128,
};

enum { S1_RAM_SOUND_QUEUE_SIZE = 3 };

/* The act's clock, in frames. */
static inline uint32_t s1_read_clock(const struct emulator *e)
{
	uint32_t seconds = emulator_read(e, S1_RAM_MINUTES, 1) * 60 + emulator_read(e, S1_RAM_MINUTES + 1, 1);
	return seconds * 60 + emulator_read(e, S1_RAM_MINUTES + 2, 1);
}

#endif

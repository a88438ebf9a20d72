/* Where Sonic 1 keeps things in work RAM. The two revisions agree. */
#ifndef SONIC1_ORIGINAL_RAM_H
#define SONIC1_ORIGINAL_RAM_H

enum {
	S1_RAM_SLOTS = 0xFFD000,
	S1_RAM_SOUND_QUEUE = 0xFFF00A,
	S1_RAM_MODE = 0xFFF600,
	S1_RAM_VBLANK_JOB = 0xFFF62A, /* what the next vertical interrupt is to do; 0 once it has begun */
	S1_RAM_RANDOM = 0xFFF636,
	S1_RAM_WATER_DUE = 0xFFF644, /* not 0 until the water line's interrupt has sent its palette */
	S1_RAM_CAMERA_X = 0xFFF700,
	S1_RAM_CAMERA_Y = 0xFFF704,
	S1_RAM_VBLANKS = 0xFFFE0C,
	S1_RAM_LEVEL = 0xFFFE10,
	S1_RAM_LIVES = 0xFFFE12,
	S1_RAM_NEXT_SPECIAL = 0xFFFE16,
	S1_RAM_CONTINUES = 0xFFFE18,
	S1_RAM_RINGS = 0xFFFE20,
	S1_RAM_MINUTES = 0xFFFE23, /* then seconds and frames */
	S1_RAM_SCORE = 0xFFFE26,   /* in tens */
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

#endif

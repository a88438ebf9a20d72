/* What the game keeps around its acts: the save, and the screen that is up. */
#ifndef ADVANCE_STATE_SHELL_H
#define ADVANCE_STATE_SHELL_H

#include "advance/state/display.h"

enum { ADV_RECORD_SIZE = 0x430, ADV_NO_SECTOR = -1, ADV_BUTTONS = 10, ADV_SCREEN_STATE_SIZE = 1280 };

/* save/save.h has the layout of a record. */
struct adv_save {
	uint8_t record[ADV_RECORD_SIZE]; /* as the game has it now */
	uint8_t stored[ADV_RECORD_SIZE]; /* as the flash memory has it in `sector` */
	int8_t sector;
	bool erased;     /* and nothing has been stored since */
	bool european;   /* the record has that release's order of options */
	uint16_t writes; /* and erasures */
};

/* What outlasts a special stage: its score, and what the original does not clear for the next. */
struct adv_after_special {
	uint16_t rings, target, continues;
	uint16_t bob; /* of the rider, 1,024 to a turn */
	uint32_t matrices_set;
	uint32_t loaded[16]; /* the animations, each << 16 | variant, whose tiles are in place */
};

struct adv_shell {
	struct adv_save save;
	struct adv_display display;
	struct adv_after_special special;
	uint8_t repeat_wait[ADV_BUTTONS];
	uint16_t repeated;   /* the buttons that were pressed, or have been held long enough to repeat */
	uint8_t argument;    /* what the last screen told this one */
	uint8_t first_level; /* that was chosen in the menus */
	uint8_t demos_shown;
	uint16_t tape_at;           /* the frames of a demo's input that have been read */
	int16_t return_x, return_y; /* the checkpoint before a special stage */
	_Alignas(uint32_t) unsigned char screen[ADV_SCREEN_STATE_SIZE]; /* see ADV_SCREEN */
};

#endif

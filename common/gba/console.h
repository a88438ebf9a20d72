/* The Game Boy Advance's descriptor, and its buttons. */
#ifndef GBA_CONSOLE_H
#define GBA_CONSOLE_H

#include "game/console.h"
#include "gba/screen.h"

/* In the console's bit order. */
enum button {
	BUTTON_A = 1 << 0,
	BUTTON_B = 1 << 1,
	BUTTON_SELECT = 1 << 2,
	BUTTON_START = 1 << 3,
	BUTTON_RIGHT = 1 << 4,
	BUTTON_LEFT = 1 << 5,
	BUTTON_UP = 1 << 6,
	BUTTON_DOWN = 1 << 7,
	BUTTON_R = 1 << 8,
	BUTTON_L = 1 << 9,
	GBA_ALL_BUTTONS = (1 << 10) - 1,
};

extern const struct console gba_console;
/* The songs of any game on the MP2K driver. sound/album.c defines it. */
extern const struct game_music gba_music;

#endif

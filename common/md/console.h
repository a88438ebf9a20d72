/* The Mega Drive's descriptor, its buttons and its cartridge header. The console is an overseas one at 60 Hz.
 */
#ifndef MD_CONSOLE_H
#define MD_CONSOLE_H

#include "game/console.h"

enum { MD_WIDTH = 320, MD_HEIGHT = 224 };

/* A colour has eight levels each of red, green and blue. A picture shows a level as a byte that has it in its
 * top three bits. */
enum { MD_LEVEL_SHIFT = 5 };
static inline uint8_t md_level_byte(unsigned level)
{
	return (uint8_t)(level << 5 | level << 2 | level >> 1);
}

/* The master clock in Hz, and its cycles in one refresh of 262 lines. */
enum { MD_MASTER_CLOCK = 53693175, MD_REFRESH_CYCLES = 262 * 3420 };

/* In the order in which the games keep them. */
enum md_button {
	MD_UP = 1 << 0,
	MD_DOWN = 1 << 1,
	MD_LEFT = 1 << 2,
	MD_RIGHT = 1 << 3,
	MD_B = 1 << 4,
	MD_C = 1 << 5,
	MD_A = 1 << 6,
	MD_START = 1 << 7,
};

enum {
	MD_HEADER_SYSTEM = 0x100,
	MD_HEADER_TITLE = 0x150, /* the overseas one */
	MD_HEADER_SERIAL = 0x180,
	MD_HEADER_CHECKSUM = 0x18E,
	MD_HEADER_LAST_BYTE = 0x1A4, /* of the ROM */
	MD_HEADER_END = 0x200,
};

extern const struct console md_console;

/* The title with single blanks between its words, and the serial number. */
struct rom_label md_rom_label(const struct rom *rom);

#endif

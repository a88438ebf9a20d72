#include "gba/console.h"

#include "gba/movie.h"
#include "gba/rom.h"

enum { ARM_BRANCH = 0xEA, FIXED_BYTE = 0x96, LOGO_AT = 4, LOGO_START = 0x51AEFF24 };

static const struct console_button buttons[] = {
	{ "right", BUTTON_RIGHT },   { "left", BUTTON_LEFT },   { "up", BUTTON_UP }, { "down", BUTTON_DOWN },
	{ "a", BUTTON_A },           { "b", BUTTON_B },         { "r", BUTTON_R },   { "l", BUTTON_L },
	{ "select", BUTTON_SELECT }, { "start", BUTTON_START },
};

/* The two signs are a branch over the header, and the header's fixed byte. One alone is one damaged byte in a
 * ROM, or a chance in 128 in any other file. */
static enum rom_likeness likeness(struct slice head, uint64_t size)
{
	(void)size;
	if (head.len < LOGO_AT + 4)
		return ROM_UNLIKE;
	bool branches = head.bytes[3] == ARM_BRANCH;
	bool fixed = head.len > ROM_HEADER_FIXED && head.bytes[ROM_HEADER_FIXED] == FIXED_BYTE;
	if (branches && fixed)
		return ROM_CERTAIN;
	uint32_t logo = le32(head.bytes + LOGO_AT);
	return logo == LOGO_START || ((branches || fixed) && logo == 0) ? ROM_LIKELY : ROM_UNLIKE;
}

const struct console gba_console = {
	.name = "Game Boy Advance",
	.rom_name = "a Game Boy Advance ROM",
	.ending = ".gba",
	.buttons = buttons,
	.button_count = COUNT_OF(buttons),
	.width = GBA_WIDTH,
	.height = GBA_HEIGHT,
	.rate = { 262144, 4389 },
	.rom_base = ROM_BASE,
	.header_end = ROM_HEADER_SIZE,
	.likeness = likeness,
	.label = gba_rom_label,
	.movies = &gba_movies,
	.music = &gba_music,
};

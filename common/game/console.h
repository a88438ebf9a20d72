/* A console's descriptor: what every game on it shares, and how its ROMs are known. */
#ifndef GAME_CONSOLE_H
#define GAME_CONSOLE_H

#include "base/rom.h"

enum { CONSOLE_MAX_BUTTONS = 10 };

struct console_button {
	const char *name; /* as an input file has it */
	uint16_t bit;
};

/* How much a file's start looks like a ROM of one console. */
enum rom_likeness {
	ROM_UNLIKE,
	ROM_LIKELY, /* it counts unless the file looks like something else */
	ROM_CERTAIN,
};

/* The header's texts, with `?` for each byte that is not printable ASCII. */
struct rom_label {
	char title[49], code[15];
};

struct game_music;

struct console {
	const char *name;     /* "Game Boy Advance" */
	const char *rom_name; /* "a Game Boy Advance ROM" */
	const char *ending;   /* of a ROM file's usual name: ".gba" */

	/* In the order in which people write them: right+a. */
	const struct console_button *buttons;
	size_t button_count;

	int width, height; /* of the screen, in pixels */
	struct console_rate {
		uint32_t refreshes, seconds;
	} rate;

	/* The dump's `screen` field, of pixels as io/rgb.h takes them. NULL for rgb_crc. */
	uint32_t (*picture_sum)(const uint32_t *pixels, size_t count);

	uint32_t rom_base; /* the address at which the processor sees the ROM's first byte */
	size_t header_end; /* no ROM is shorter */
	size_t most_mib;   /* no ROM is longer; 0 for ROM_MAX_SIZE */
	/* `head` is the file's first bytes. `size` is the whole file's, or 0 where that is not known. */
	enum rom_likeness (*likeness)(struct slice head, uint64_t size);
	/* Puts the bytes of a file that it likes in the order that the processor sees, in place; or NULL. */
	bool (*straighten)(uint8_t *bytes, size_t *size, struct error *err);
	struct rom_label (*label)(const struct rom *rom); /* or NULL */

	const struct console_movies *movies; /* see io/movie.h; NULL if it has none */
	/* For a game that we do not know, but that may have the usual sound driver; or NULL. */
	const struct game_music *music;
};

/* The bit of the button with that name in any letter case, or 0. */
unsigned console_button_named(const struct console *console, const char *name);
/* The bits of all its buttons. */
unsigned console_all_buttons(const struct console *console);

#endif

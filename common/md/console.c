#include "md/console.h"

#include <limits.h>

#include "io/rgb.h"
#include "md/forms.h"
#include "md/movie.h"

static const struct console_button buttons[] = {
	{ "right", MD_RIGHT }, { "left", MD_LEFT }, { "up", MD_UP }, { "down", MD_DOWN },
	{ "a", MD_A },         { "b", MD_B },       { "c", MD_C },   { "start", MD_START },
};

static void squeeze_blanks(char *text)
{
	char *to = text;
	for (const char *from = text; *from; from++)
		if (*from != ' ' || (to > text && from[1] != ' ' && from[1] != '\0'))
			*to++ = *from;
	*to = '\0';
}

struct rom_label md_rom_label(const struct rom *rom)
{
	struct rom_label label;
	rom_text(label.title, sizeof label.title, rom, MD_HEADER_TITLE);
	rom_text(label.code, sizeof label.code, rom, MD_HEADER_SERIAL);
	squeeze_blanks(label.title);
	squeeze_blanks(label.code);
	return label;
}

/* Of the console's own levels, 0 to 7, so that it does not depend on how bright each is shown. */
static uint32_t picture_sum(const uint32_t *pixels, size_t count)
{
	return rgb_crc_of_levels(pixels, count, CHAR_BIT - MD_LEVEL_SHIFT);
}

const struct console md_console = {
	.name = "Mega Drive",
	.rom_name = "a Mega Drive ROM",
	.ending = ".bin",
	.buttons = buttons,
	.button_count = COUNT_OF(buttons),
	.width = MD_WIDTH,
	.height = MD_HEIGHT,
	.rate = { MD_MASTER_CLOCK, MD_REFRESH_CYCLES },
	.picture_sum = picture_sum,
	.movies = &md_movies,
	.header_end = MD_HEADER_END,
	.likeness = md_likeness,
	.straighten = md_straighten,
	.label = md_rom_label,
};

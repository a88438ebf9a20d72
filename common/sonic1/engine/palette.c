#include "sonic1/engine/palette.h"

enum { RED = 0x002, GREEN = 0x020, BLUE = 0x200, LEVELS = 7 }; /* one level of each, in a colour */

/* Red goes first, then green, then blue. */
static void darken(uint16_t *colours)
{
	for (uint16_t *colour = colours; colour < colours + MD_COLOURS; colour++) {
		if (*colour & RED * LEVELS)
			*colour -= RED;
		else if (*colour & GREEN * LEVELS)
			*colour -= GREEN;
		else if (*colour & BLUE * LEVELS)
			*colour -= BLUE;
	}
}

void s1_fade_to_black(struct s1_video *video)
{
	darken(video->colours);
	darken(video->water_colours);
}

/* Blue comes first. */
void s1_fade_from_black(uint16_t *colours, const uint16_t *goals, unsigned first)
{
	for (unsigned i = first; i < MD_COLOURS; i++) {
		if (colours[i] + BLUE <= goals[i])
			colours[i] += BLUE;
		else if (colours[i] + GREEN <= goals[i])
			colours[i] += GREEN;
		else if (colours[i] != goals[i])
			colours[i] += RED;
	}
}

/* Red comes first. */
static void brighten(uint16_t *colours)
{
	for (uint16_t *colour = colours; colour < colours + MD_COLOURS; colour++) {
		if (~*colour & RED * LEVELS)
			*colour += RED;
		else if (~*colour & GREEN * LEVELS)
			*colour += GREEN;
		else if (~*colour & BLUE * LEVELS)
			*colour += BLUE;
	}
}

void s1_fade_to_white(struct s1_video *video)
{
	brighten(video->colours);
	brighten(video->water_colours);
}

/* Blue goes first. */
void s1_fade_from_white(uint16_t *colours, const uint16_t *goals)
{
	for (unsigned i = 0; i < MD_COLOURS; i++) {
		int excess = colours[i] - goals[i];
		if (excess)
			colours[i] -= excess >= BLUE ? BLUE : excess >= GREEN ? GREEN : RED;
	}
}

void s1_load_palette(uint16_t *colours, const struct game_data *d, enum s1_palette palette)
{
	const struct classic_palette *from = &d->palettes[palette];
	for (size_t i = 0; i < from->colours.len / 2; i++)
		colours[from->first + i] = be16(from->colours.bytes + 2 * i);
}

void s1_copy_colours(uint16_t *to, const struct game_data *d, enum s1_asset table, unsigned from,
                     unsigned count)
{
	for (unsigned i = 0; i < count; i++)
		to[i] = (uint16_t)s1_word(d, table, (int)(from + i) * 2);
}

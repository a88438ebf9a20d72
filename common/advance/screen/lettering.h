/* Rows of glyphs that are set as a step runs, for the screens that keep to the console's size. */
#ifndef ADVANCE_SCREEN_LETTERING_H
#define ADVANCE_SCREEN_LETTERING_H

#include "advance/screen/text.h"

struct adv_pen {
	int x, y;
	unsigned graphic; /* that gives the glyphs their size */
	unsigned slot;    /* of glyph 0 */
	unsigned palette, order;
	bool solid;     /* else translucent, which keeps it out of most fades */
	unsigned flags; /* of a look, with `matrix` */
	unsigned matrix, pin, priority;
};

enum { ADV_TIME_GLYPHS = 7, ADV_TIME_TILES = 44 };

/* Adds the task that stands for the original's fonts, unless it is there, and rewinds the pool of copies. */
void adv_fonts_open(struct game_state *g);

/* Each moves the pen on. A cycle of `period` glyphs begins with glyph `first`. */
void adv_pen_put(struct game_state *g, const struct game_data *d, struct adv_pen *pen, unsigned glyph);
void adv_pen_repeat(struct game_state *g, const struct game_data *d, struct adv_pen pen, unsigned glyph,
                    int count);
void adv_pen_cycle(struct game_state *g, const struct game_data *d, struct adv_pen pen, unsigned first,
                   unsigned period, int count);
/* Minutes, seconds and hundredths, in the glyphs of ADV_GRAPHIC_COUNTDOWN. */
void adv_pen_time(struct game_state *g, const struct game_data *d, struct adv_pen pen, uint32_t frames);

#endif

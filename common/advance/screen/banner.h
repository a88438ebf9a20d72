/* The white band and the words that run along it, which the title card and the results share. */
#ifndef ADVANCE_SCREEN_BANNER_H
#define ADVANCE_SCREEN_BANNER_H

#include "advance/screen/text.h"

enum {
	ADV_BANNER_ENTERS = 16, /* the first frame of a screen on which it moves */
	ADV_BANNER_RESTS = 26,
	ADV_BAND_LOW = 126,
	ADV_BAND_HIGH = 42,
	ADV_BAND_LEFT = -16,
	ADV_BAND_SPEED = 26,
};

struct adv_strip {
	int16_t x, y;
	int8_t count;  /* of glyphs */
	uint8_t first; /* within its text */
};

#define ADV_BAND_START ((struct adv_strip){ .x = GBA_WIDTH, .y = ADV_BAND_LOW, .count = 8 })
#define ADV_WORDS_START ((struct adv_strip){ .x = GBA_WIDTH + 16, .y = ADV_BAND_LOW + 2, .count = 9 })

void adv_band_enter(struct adv_strip *band);
void adv_band_leave(struct adv_strip *band);
void adv_band_show(struct game_state *g, const struct adv_strip *band, enum adv_text text, bool translucent);

/* Moves the words for frame `time` of a screen. They repeat after `cycle` glyphs. False while they are out
 * of sight. */
bool adv_words_move(struct adv_strip *words, int time, bool leaving, unsigned cycle);
void adv_words_show(struct game_state *g, const struct adv_strip *words, enum adv_text text, unsigned palette,
                    bool translucent);

#endif

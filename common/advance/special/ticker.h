/* The band with running words that opens a special stage and its results. */
#ifndef ADVANCE_SPECIAL_TICKER_H
#define ADVANCE_SPECIAL_TICKER_H

#include "advance/screen/banner.h"

enum { ADV_TICKER_RISES = 34, ADV_TICKER_BAND_SLOT = 957 };

struct adv_ticker {
	struct adv_strip band, words;
	uint16_t slot;
	uint8_t graphic, cycle, band_palette, words_palette;
	uint8_t rise_speed, rise_frames;
};

void adv_ticker_step(struct game_state *g, const struct game_data *d, struct adv_ticker *ticker, int time,
                     bool leaving);

#endif

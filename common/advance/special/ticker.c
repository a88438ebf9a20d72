#include "advance/special/ticker.h"

#include "advance/screen/lettering.h"

void adv_ticker_step(struct game_state *g, const struct game_data *d, struct adv_ticker *ticker, int time,
                     bool leaving)
{
	enum { TOP = 17 };
	int risen = max32(time - ADV_TICKER_RISES + 1, 0);
	int y = risen > ticker->rise_frames ? TOP : ADV_BAND_LOW - risen * ticker->rise_speed;
	if (time == 0) {
		ticker->band = ADV_BAND_START;
		ticker->words = ADV_WORDS_START;
	}
	if (leaving)
		adv_band_leave(&ticker->band);
	else if (time >= ADV_BANNER_ENTERS)
		adv_band_enter(&ticker->band);
	adv_pen_repeat(g, d,
	               (struct adv_pen){ ticker->band.x, y, ADV_GRAPHIC_BAND, ADV_TICKER_BAND_SLOT,
	                                 ticker->band_palette, .order = 1 },
	               0, ticker->band.count);
	if (adv_words_move(&ticker->words, time, leaving, ticker->cycle))
		adv_pen_cycle(g, d,
		              (struct adv_pen){ ticker->words.x, y + 2, ticker->graphic, ticker->slot,
		                                .palette = ticker->words_palette },
		              ticker->words.first, ticker->cycle, ticker->words.count);
}

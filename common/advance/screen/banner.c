#include "advance/screen/banner.h"

enum { GLYPH = 32, WORDS_SPEED = 28, WORDS_DRIFT = 2, WORDS_ACROSS = 9 };

void adv_band_enter(struct adv_strip *band)
{
	band->x = (int16_t)max32(band->x - ADV_BAND_SPEED, ADV_BAND_LEFT);
}

void adv_band_leave(struct adv_strip *band)
{
	if (band->x < -GLYPH) {
		band->x += GLYPH;
		band->count = (int8_t)max32(band->count - 1, 0);
	}
	band->x -= ADV_BAND_SPEED;
}

static struct adv_look look_of(const struct adv_strip *strip, unsigned palette, bool translucent)
{
	return (struct adv_look){ .x = strip->x,
		                  .y = strip->y,
		                  .palette = (uint8_t)palette,
		                  .pin = ADV_PIN_BANNER,
		                  .flags = translucent ? ADV_BLENDED : 0 };
}

void adv_band_show(struct game_state *g, const struct adv_strip *band, enum adv_text text, bool translucent)
{
	struct adv_look look = look_of(band, ADV_TEXT_PALETTE, translucent);
	look.order = 1;
	adv_show_text(g, look, ADV_FONT_BAND, text, 0, band->count);
}

bool adv_words_move(struct adv_strip *words, int time, bool leaving, unsigned cycle)
{
	if (time < ADV_BANNER_ENTERS)
		return false;
	bool entering = time < ADV_BANNER_RESTS;
	words->x -= entering || leaving ? WORDS_SPEED : WORDS_DRIFT;
	if (!leaving)
		words->count = (int8_t)(WORDS_ACROSS - (entering ? words->x >> 5 : 0));
	if (words->x <= -GLYPH) {
		words->x += GLYPH;
		words->first = (uint8_t)((words->first + 1U) % cycle);
		if (leaving && words->count > 0)
			words->count--;
	}
	return true;
}

void adv_words_show(struct game_state *g, const struct adv_strip *words, enum adv_text text, unsigned palette,
                    bool translucent)
{
	adv_show_text(g, look_of(words, palette, translucent), ADV_FONT_WORDS, text, words->first,
	              words->count);
}

/* Lettering. A font is a run of sprite tile slots, and a text one sprite for each of its glyphs. */
#ifndef ADVANCE_SCREEN_TEXT_H
#define ADVANCE_SCREEN_TEXT_H

#include "advance/engine/copies.h"
#include "advance/engine/task.h"

/* Entries of the UI graphics table. Where there is one for each character or zone, the first. */
enum adv_graphic {
	ADV_GRAPHIC_LETTERS = 0,
	ADV_GRAPHIC_FACE = 1,
	ADV_GRAPHIC_RING_COUNTER = 5,
	ADV_GRAPHIC_ZIGZAG = 6,
	ADV_GRAPHIC_NAMES = 10,
	ADV_GRAPHIC_HEADLINE_NAME = 11,
	ADV_GRAPHIC_ACT_NUMBERS = 15,
	ADV_GRAPHIC_BAND = 16,
	ADV_GRAPHIC_JAPANESE_ZONES = 17,
	ADV_GRAPHIC_ZONE = 19,
	ADV_GRAPHIC_COUNTDOWN = 32,
	ADV_GRAPHIC_OK = 33,
	ADV_GRAPHIC_HEADLINES = 34,
	ADV_GRAPHIC_DARK_BAND = 45,
};

/* Offsets into the title card's table. */
enum adv_text {
	ADV_TEXT_JAPANESE_LENGTHS = 0x00, /* these two and the zones' graphics have a byte for each act */
	ADV_TEXT_JAPANESE_STARTS = 0x0E,
	ADV_TEXT_NAME = 0x1C,
	ADV_TEXT_ZONE_GRAPHICS = 0x20,
	ADV_TEXT_ZIGZAG = 0x34,
	ADV_TEXT_ACT = 0x38,
	ADV_TEXT_CARD_BAND = 0x40,
	ADV_TEXT_JAPANESE = 0x4C,
	ADV_TEXT_ZONE = 0x54,
	ADV_TEXT_COUNTDOWN_SONGS = 0x6C,
	ADV_TEXT_DARK_BAND = 0x80,
	ADV_TEXT_RING_BONUS = 0x8C,
	ADV_TEXT_TIME_BONUS = 0x97,
	ADV_TEXT_RESULTS_BAND = 0xA4,
	ADV_TEXT_HEADLINE = 0xB0,
};

enum { ADV_TEXT_PALETTE = 6, ADV_RESULTS_BAND_SLOT = 128 };

/* Takes one record from the pool of copies, so a screen must keep the number and order of the original's. */
void adv_graphic_load_tiles(struct game_state *g, const struct game_data *d, unsigned graphic, unsigned first,
                            unsigned count, unsigned slot);
void adv_graphic_load_colours(struct game_state *g, const struct game_data *d, unsigned graphic,
                              unsigned palette, unsigned count);

/* Loads the first `count` tiles of a graphic, if any, and gives the font that graphic's size of glyph. */
void adv_font_load(struct game_state *g, const struct game_data *d, enum adv_font_name font, unsigned graphic,
                   unsigned count, unsigned slot);

/* `look` gives the place, order, palette, pin and flags. */
void adv_show_glyph(struct game_state *g, struct adv_look look, enum adv_font_name font, unsigned glyph);
void adv_show_text(struct game_state *g, struct adv_look look, enum adv_font_name font, enum adv_text text,
                   unsigned first, int count);

#endif

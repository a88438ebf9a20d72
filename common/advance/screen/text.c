#include "advance/screen/text.h"

#include "gba/video/compositor.h"

void adv_graphic_load_tiles(struct game_state *g, const struct game_data *d, unsigned graphic, unsigned first,
                            unsigned count, unsigned slot)
{
	size_t at = d->ui.graphic[graphic % ADV_UI_COUNT].tiles_at + (size_t)first * GBA_TILE_BYTES;
	bool in_rom = rom_holds(&d->rom, at, (size_t)count * GBA_TILE_BYTES);
	adv_tiles_load_pooled(&g->video, slot, (uint32_t)at, in_rom ? count : 0);
}

void adv_graphic_load_colours(struct game_state *g, const struct game_data *d, unsigned graphic,
                              unsigned palette, unsigned count)
{
	const uint8_t *colours = d->rom.bytes + d->ui.graphic[graphic].palette_at;
	adv_video_load_colours(&g->video, palette * 16, colours, count);
}

void adv_font_load(struct game_state *g, const struct game_data *d, enum adv_font_name font, unsigned graphic,
                   unsigned count, unsigned slot)
{
	const struct adv_ui_graphic *from = &d->ui.graphic[graphic];
	if (count > 0)
		adv_graphic_load_tiles(g, d, graphic, 0, count, slot);
	g->video.fonts[font] = (struct adv_font){ .tile = (uint16_t)slot,
		                                  .glyph_tiles = (uint8_t)from->glyph_tiles,
		                                  .form = ADV_FORM(from->shape, from->size),
		                                  .advance = (uint8_t)(from->width * 8),
		                                  .cycle = 1 };
}

void adv_show_glyph(struct game_state *g, struct adv_look look, enum adv_font_name font, unsigned glyph)
{
	const struct adv_font *f = &g->video.fonts[font];
	look.tile = (uint16_t)(f->tile + glyph * f->glyph_tiles);
	adv_video_show_piece(&g->video, look, f->form);
}

void adv_show_text(struct game_state *g, struct adv_look look, enum adv_font_name font, enum adv_text text,
                   unsigned first, int count)
{
	look.type = ADV_SHOWN_TEXT;
	look.anim = text;
	look.tile = (uint16_t)first;
	look.frame = (uint16_t)count;
	look.matrix = font;
	if (count > 0)
		adv_video_show(&g->video, &look);
}

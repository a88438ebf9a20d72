#include "advance/screen/lettering.h"

#include "advance/engine/table.h"

extern const struct adv_kind adv_fonts_kind;

enum { FONTS_PRIORITY = 0x1800 };

void adv_fonts_open(struct game_state *g)
{
	const struct adv_task *slot = g->tasks.slot;
	unsigned at = slot[ADV_TASK_HEAD].next;
	while (at != ADV_TASK_TAIL && adv_task_kind(&slot[at]) != &adv_fonts_kind)
		at = slot[at].next;
	if (at == ADV_TASK_TAIL)
		adv_task_add(g, &adv_fonts_kind, FONTS_PRIORITY);
	adv_copies_rewind_pool(&g->video);
}

void adv_pen_put(struct game_state *g, const struct game_data *d, struct adv_pen *pen, unsigned glyph)
{
	const struct adv_ui_graphic *font = &d->ui.graphic[pen->graphic];
	struct adv_look look = { .x = (int16_t)pen->x,
		                 .y = (int16_t)pen->y,
		                 .tile = (uint16_t)((pen->slot + glyph * font->glyph_tiles) % ADV_TILE_SLOTS),
		                 .flags = (uint8_t)(pen->flags | (pen->solid ? 0 : ADV_BLENDED)),
		                 .priority = (uint8_t)pen->priority,
		                 .order = (uint8_t)pen->order,
		                 .palette = (uint8_t)pen->palette,
		                 .matrix = (uint8_t)pen->matrix,
		                 .pin = pen->pin & 15 };
	adv_video_show_piece(&g->video, look, ADV_FORM(font->shape, font->size));
	pen->x += font->width * 8;
}

void adv_pen_repeat(struct game_state *g, const struct game_data *d, struct adv_pen pen, unsigned glyph,
                    int count)
{
	for (int i = 0; i < count; i++)
		adv_pen_put(g, d, &pen, glyph);
}

void adv_pen_cycle(struct game_state *g, const struct game_data *d, struct adv_pen pen, unsigned first,
                   unsigned period, int count)
{
	for (int i = 0; i < count; i++)
		adv_pen_put(g, d, &pen, (first + (unsigned)i) % period);
}

void adv_pen_time(struct game_state *g, const struct game_data *d, struct adv_pen pen, uint32_t frames)
{
	enum { COLON = 10 };
	const uint8_t *table = adv_table(g, d, ADV_TABLE_HUDTEXTS);
	if (!table)
		return;
	uint32_t seconds = frames / 60;
	const uint8_t *hundredths = table + (size_t)(frames % 60) * 2;
	const unsigned glyphs[ADV_TIME_GLYPHS] = { seconds / 60,
		                                   COLON,
		                                   seconds % 60 / 10,
		                                   seconds % 10,
		                                   COLON,
		                                   (uint8_t)(hundredths[0] - ADV_FIRST_GLYPH),
		                                   (uint8_t)(hundredths[1] - ADV_FIRST_GLYPH) };
	static const unsigned longest[ADV_TIME_GLYPHS] = { 9, COLON, 5, 9, COLON, 9, 9 };
	for (int i = 0; i < ADV_TIME_GLYPHS; i++)
		adv_pen_put(g, d, &pen, frames < ADV_TIME_LIMIT ? glyphs[i] : longest[i]);
}

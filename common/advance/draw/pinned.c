/* Lays out what belongs to the screen, not the act, for the part of a view that no wall hides. */
#include "advance/draw/view.h"
#include "advance/screen/banner.h"

/* How much larger than the console's screen that part is. */
static int spare_width(const struct game_view *view)
{
	return view->framing.visible.right - view->framing.visible.left - GBA_WIDTH;
}

static int spare_height(const struct game_view *view)
{
	return view->framing.visible.bottom - view->framing.visible.top - GBA_HEIGHT;
}

static int shift_x(const struct adv_look *look, int spare)
{
	enum { MIDDLE_LEFT = 88, MIDDLE_RIGHT = 128, FAR_LEFT = -256 };
	int rest = look->matrix == ADV_FONT_BAND ? ADV_BAND_LEFT : 0;
	switch (look->pin) {
	case ADV_PIN_BOTTOM_RIGHT: return spare;
	case ADV_PIN_MIDDLE: return spare / 2;
	case ADV_PIN_PASSING:
		if (look->flags & ADV_AFFINE)
			return spare / 2;
		return spare / 2 * min32(look->x, MIDDLE_LEFT) / MIDDLE_LEFT +
		       spare / 2 * max32(look->x - MIDDLE_RIGHT, 0) / (GBA_WIDTH - MIDDLE_RIGHT);
	case ADV_PIN_BANNER: return (2 * max32(look->x - rest, 0) * spare / (GBA_WIDTH - rest) + 1) / 2;
	case ADV_PIN_ACROSS: return -spare * look->x / FAR_LEFT;
	default: return 0;
	}
}

static int shift_y(const struct adv_look *look, int spare)
{
	enum { TRAVEL = ADV_BAND_LOW - ADV_BAND_HIGH };
	int words_inset = look->matrix == ADV_FONT_BAND ? 0 : 2;
	switch (look->pin) {
	case ADV_PIN_TOP_LEFT:
	case ADV_PIN_DOWN_THE_LEFT: return 0;
	case ADV_PIN_BOTTOM_LEFT:
	case ADV_PIN_BOTTOM_RIGHT: return spare;
	/* Low, a banner keeps to the bottom; high, to the middle. */
	case ADV_PIN_BANNER: return spare * (TRAVEL + look->y - words_inset - ADV_BAND_HIGH) / (2 * TRAVEL);
	default: return spare / 2;
	}
}

void adv_place_look(const struct game_view *view, const struct adv_video *video, struct adv_look *look)
{
	const struct adv_extent *visible = &view->framing.visible;
	bool in_world = look->pin == ADV_PIN_WORLD;
	int dx = in_world ? video->scenery.x - view->picture.left
	                  : visible->left - view->framing.left + shift_x(look, spare_width(view));
	int dy = in_world ? video->scenery.y - view->picture.top
	                  : visible->top - view->framing.top + shift_y(look, spare_height(view));
	look->x = (int16_t)(look->x + dx);
	look->y = (int16_t)(look->y + dy);
}

/* Moves `look` on to the next glyph. */
void adv_draw_glyph(struct game_view *view, const struct adv_video *video, struct adv_look *look,
                    enum adv_font_name font, unsigned byte)
{
	const struct adv_font *f = &video->fonts[font];
	look->tile = (uint16_t)(f->tile + (byte - ADV_FIRST_GLYPH) * f->glyph_tiles);
	look->frame = f->form;
	adv_draw_piece(view, video, look);
	look->x = (int16_t)(look->x + f->advance);
}

void adv_draw_text(struct game_view *view, const struct adv_video *video, struct adv_look look)
{
	enum { GLYPH = 32, FULL_BANNER = 8 };
	const uint8_t *texts = view->data->rules.table[ADV_TABLE_TITLECARD];
	if (!texts) /* the title card has reported it */
		return;
	const uint8_t *text = texts + look.anim;
	unsigned first = look.tile, count = look.frame,
		 cycle = (unsigned)max32(video->fonts[look.matrix].cycle, 1);
	unsigned more = 0;
	/* A banner that leaves loses its glyphs, and the added ones with them. */
	if (look.pin == ADV_PIN_BANNER || look.pin == ADV_PIN_ACROSS) {
		int kept = look.x > 0 ? FULL_BANNER : min32((int32_t)count, FULL_BANNER);
		more = (unsigned)(spare_width(view) * kept / FULL_BANNER + GLYPH - 1) / GLYPH;
	}
	adv_place_look(view, video, &look);
	do {
		struct adv_look at = look;
		for (unsigned i = first; i < first + count + more; i++)
			adv_draw_glyph(view, video, &at, look.matrix,
			               text[i < first + count ? i : i % cycle]);
		look.y += GLYPH;
	} while (look.pin == ADV_PIN_DOWN_THE_LEFT && look.y < view->picture.height);
}

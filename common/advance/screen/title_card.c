/* The title card: one task that keeps its time and fades the act in, and one for each of its six parts. */
#include "advance/engine/table.h"
#include "advance/screen/banner.h"
#include "advance/screen/fade.h"
#include "advance/screen/lettering.h"
#include "advance/screen/screens.h"
#include "advance/stage/act.h"
#include "advance/stage/water.h"

extern const struct adv_kind adv_title_card_kind, adv_title_card_part_kind;

enum { CARD_PRIORITY = 0x2100, PART_PRIORITY = 0x2120 };
enum {
	FADE_STARTS = 21,
	FADE_ENDS = 105,
	FADE_SPEED = 96,
	SKIP_FROM = 36,
	LAST_AT_REST = 215,
	LAST_FRAME = 225,
	EXIT_FRAMES = LAST_FRAME - LAST_AT_REST,
};
enum { SKIP_BUTTONS = BUTTON_A | BUTTON_B | BUTTON_RIGHT | BUTTON_LEFT | BUTTON_UP | BUTTON_DOWN };
enum { CHARACTER_PALETTE = 15, NAME_SLOT = 64, NAME_TILES = 64, ZONE_CYCLE = 7, GLYPH = 32 };
enum { LAST_NUMBERED_LEVEL = 11, MOON_LEVEL = 13 };

enum part_name { ZIGZAG, NAME, ACT, BAND, JAPANESE, ZONE, PARTS };
static const uint8_t part_tiles[PARTS] = {
	[ZIGZAG] = 32, [ACT] = 12, [BAND] = 16, [JAPANESE] = 16, [ZONE] = 56
};

struct part {
	struct adv_strip strip;
	uint16_t slot;
};

struct card {
	struct adv_fade fade;
	int16_t time;
	bool faded;
	uint8_t parts[PARTS];
};

/* A second act that follows its first keeps the band of the results. */
static bool keeps_band(const struct game_state *g)
{
	return g->stage.level % 2 && g->stage.level != MOON_LEVEL && g->screens.card.level != g->stage.level;
}

/* It is set flush right in twelve tiles, before the four of the word "zone". */
static void load_japanese_name(struct game_state *g, const struct game_data *d, const uint8_t *texts,
                               unsigned slot)
{
	enum { ROOM = 12, PADDING = 73, WORD_ZONE = 8, GRAPHIC = ADV_GRAPHIC_JAPANESE_ZONES };
	unsigned length = (unsigned)min32(texts[ADV_TEXT_JAPANESE_LENGTHS + g->stage.level], ROOM);
	unsigned start = texts[ADV_TEXT_JAPANESE_STARTS + g->stage.level];
	adv_graphic_load_tiles(g, d, GRAPHIC, PADDING, ROOM - length, slot);
	adv_graphic_load_tiles(g, d, GRAPHIC, WORD_ZONE, 4, slot + ROOM);
	adv_graphic_load_tiles(g, d, GRAPHIC, start, length, slot + ROOM - length);
	adv_graphic_load_tiles(g, d, GRAPHIC, WORD_ZONE, 1, slot);
	g->video.fonts[ADV_FONT_JAPANESE] = (struct adv_font){ (uint16_t)slot, 4, ADV_FORM(1, 1), GLYPH, 1 };
}

static void load(struct game_state *g, const struct game_data *d, const unsigned slot[PARTS])
{
	const uint8_t *texts = adv_table(g, d, ADV_TABLE_TITLECARD);
	if (!texts)
		return;
	unsigned character = g->setup.character;
	unsigned zone = ADV_GRAPHIC_ZONE + texts[ADV_TEXT_ZONE_GRAPHICS + g->stage.level];
	adv_copies_rewind_pool(&g->video);
	adv_font_load(g, d, ADV_FONT_ZIGZAG, ADV_GRAPHIC_ZIGZAG + character, part_tiles[ZIGZAG],
	              slot[ZIGZAG]);
	adv_font_load(g, d, ADV_FONT_NAME, ADV_GRAPHIC_NAMES, 0, NAME_SLOT);
	adv_graphic_load_tiles(g, d, ADV_GRAPHIC_NAMES, character * NAME_TILES, NAME_TILES, NAME_SLOT);
	adv_font_load(g, d, ADV_FONT_BAND, ADV_GRAPHIC_BAND, part_tiles[BAND], slot[BAND]);
	load_japanese_name(g, d, texts, slot[JAPANESE]);
	adv_graphic_load_tiles(g, d, ADV_GRAPHIC_ACT_NUMBERS, 8 + g->stage.level % 2 * 4, 4, slot[ACT] + 8);
	adv_font_load(g, d, ADV_FONT_ACT, ADV_GRAPHIC_ACT_NUMBERS, 8, slot[ACT]);
	adv_graphic_load_tiles(g, d, zone, 0, part_tiles[ZONE], slot[ZONE]);
	g->video.fonts[ADV_FONT_WORDS] =
		(struct adv_font){ (uint16_t)slot[ZONE], 8, ADV_FORM(1, 2), GLYPH, ZONE_CYCLE };
	adv_graphic_load_colours(g, d, ADV_GRAPHIC_NAMES, CHARACTER_PALETTE, 16);
	adv_graphic_load_colours(g, d, ADV_GRAPHIC_ZONE, ADV_TEXT_PALETTE, 16);
}

/* For the frame that makes the card, from the tiles that the results gave it. */
static void show_kept_band(struct game_state *g)
{
	struct adv_look look = { .y = ADV_BAND_HIGH,
		                 .order = 1,
		                 .palette = ADV_TEXT_PALETTE,
		                 .pin = ADV_PIN_ACROSS,
		                 .flags = ADV_BLENDED };
	g->video.fonts[ADV_FONT_ACROSS] =
		(struct adv_font){ ADV_RESULTS_BAND_SLOT, 0, ADV_FORM(0, 2), GLYPH, 1 };
	adv_show_text(g, look, ADV_FONT_ACROSS, ADV_TEXT_CARD_BAND, 0, ADV_BAND_START.count);
}

void adv_title_card_create(struct game_state *g, const struct game_data *d)
{
	struct adv_strip band = ADV_BAND_START;
	if (keeps_band(g)) {
		show_kept_band(g);
		band = (struct adv_strip){ .x = ADV_BAND_LEFT, .y = ADV_BAND_HIGH, .count = band.count };
	}
	adv_fonts_open(g);

	struct card card = { .fade = { .speed = FADE_SPEED, .from_black = true }, .faded = true };
	unsigned slot[PARTS];
	for (int i = 0; i < PARTS; i++) {
		struct adv_task *t = adv_task_add(g, &adv_title_card_part_kind, PART_PRIORITY);
		slot[i] = part_tiles[i] ? adv_tiles_alloc(g, part_tiles[i]) : ADV_NO_TILES;
		t->phase = (uint8_t)i;
		*ADV_STATE(struct part, t) =
			(struct part){ i == BAND ? band : ADV_WORDS_START, (uint16_t)slot[i] };
		card.parts[i] = adv_task_slot(g, t);
	}
	load(g, d, slot);
	adv_fade_step(&card.fade, &g->video.effects);
	*ADV_STATE(struct card, adv_task_add(g, &adv_title_card_kind, CARD_PRIORITY)) = card;
	g->screens.card.time = 0;
	g->screens.card.leaves_effects = false;
}

static void finish(struct game_state *g, const struct game_data *d, struct adv_task *t)
{
	if (!g->screens.card.leaves_effects) {
		adv_close_windows(&g->video.effects);
		adv_end_effect(&g->video.effects);
	}
	g->screens.card.level = g->stage.level;
	g->stage.clock_stopped = g->stage.pause_barred = false;
	g->player[0].flags &= ~ADV_NO_CONTROL;
	g->player[1].flags &= ~ADV_NO_CONTROL;
	g->player[0].powers &= ~ADV_ON_RAIL;
	adv_water_settle_colours(g, d);
	for (int i = PARTS - 1; i >= 0; i--)
		adv_task_remove(g, &g->tasks.slot[ADV_STATE(struct card, t)->parts[i]]);
	adv_task_remove(g, t);
	adv_hud_create(g, d);
	if (adv_act_of(g)->after_title_card)
		adv_act_of(g)->after_title_card(g, d);
}

/* Original: Task_8055458. */
static void step_card(struct game_state *g, const struct game_data *d, struct adv_task *t)
{
	struct card *card = ADV_STATE(struct card, t);
	struct gba_effects unseen = g->video.effects;
	bool fades = !g->screens.card.leaves_effects;
	struct gba_effects *effects = fades ? &g->video.effects : &unseen;
	if (g->pressed & SKIP_BUTTONS && card->time >= SKIP_FROM && card->time < LAST_AT_REST) {
		card->time = LAST_AT_REST;
		card->fade.speed = (int16_t)((ADV_FADE_DONE - card->fade.progress) / EXIT_FRAMES);
		card->faded = adv_fade_step(&card->fade, effects);
	}
	g->screens.card.time = card->time;
	g->screens.card.solid = fades && card->time > FADE_ENDS && card->faded;
	if (card->time < FADE_STARTS)
		adv_fade_show(&card->fade, effects);
	else if (!g->screens.card.solid)
		card->faded = adv_fade_step(&card->fade, effects);
	if (card->time++ == LAST_FRAME)
		finish(g, d, t);
	else
		adv_water_take_colours(g);
}

/* In each of these `time` is the card's, and `gone` counts the frames since it began to leave. */
static void show_zigzag(struct game_state *g, struct adv_look look, int time, int gone)
{
	enum { SPEED = 8, ARRIVES = 10, ACROSS = 3 };
	look.x = (int16_t)(-SPEED * (max32(ARRIVES - time, 0) + gone));
	look.order = 3;
	look.palette = CHARACTER_PALETTE;
	for (look.y = 0; look.y < GBA_HEIGHT; look.y += GLYPH) {
		look.pin = look.y + GLYPH < GBA_HEIGHT ? ADV_PIN_TOP_LEFT : ADV_PIN_DOWN_THE_LEFT;
		adv_show_text(g, look, ADV_FONT_ZIGZAG, ADV_TEXT_ZIGZAG, 0, ACROSS);
	}
}

static void show_name(struct game_state *g, struct adv_look look, int time, int gone)
{
	enum { GLYPHS = 4, HEIGHT = GLYPHS * GLYPH, APPEARS = 27, ARRIVES = 32, FALL_FRAMES = 6 };
	if (time < APPEARS)
		return;
	/* The fall counts from the wrong frame, and lands near the top only by wrapping at 512. */
	int top = time < ARRIVES ? (time - LAST_AT_REST) * HEIGHT / FALL_FRAMES - 176 + 8 * 512
	                         : -gone * HEIGHT / EXIT_FRAMES;
	look.x = 20;
	look.order = 2;
	look.palette = CHARACTER_PALETTE;
	look.pin = ADV_PIN_TOP_LEFT;
	for (unsigned i = 0; i < GLYPHS; i++) {
		look.y = (int16_t)(top + (int)i * GLYPH);
		if (look.y >= -GLYPH || time < ARRIVES)
			adv_show_text(g, look, ADV_FONT_NAME, ADV_TEXT_NAME, i, 1);
	}
}

static void show_act(struct game_state *g, struct adv_look look, int time, int gone)
{
	enum { RISES = 30, HEIGHT = 16, GLYPHS = 6 };
	int shown = clamp32(3 * (time - RISES), 0, HEIGHT) - min32(2 * gone, HEIGHT);
	look.x = 180;
	look.y = (int16_t)(GBA_HEIGHT - shown);
	if (g->stage.level <= LAST_NUMBERED_LEVEL)
		adv_show_text(g, look, ADV_FONT_ACT, ADV_TEXT_ACT, 0, GLYPHS);
}

static void show_japanese(struct game_state *g, struct adv_look look, int time, int gone)
{
	enum { START = 360, REST = 112, GLYPHS = 4 };
	int moved = ADV_BAND_SPEED * max32(time - ADV_BANNER_ENTERS + 1, 0);
	look.x = (int16_t)(max32(START - moved, REST) - ADV_BAND_SPEED * gone);
	look.y = 114;
	adv_show_text(g, look, ADV_FONT_JAPANESE, ADV_TEXT_JAPANESE, 0, GLYPHS);
}

static void move_band(struct adv_strip *band, int time, int gone)
{
	enum { DROP = 9 };
	if (gone) {
		adv_band_leave(band);
	} else if (time >= ADV_BANNER_ENTERS) {
		adv_band_enter(band);
		band->y = (int16_t)min32(band->y + DROP, ADV_BAND_LOW);
	}
}

static void step_part(struct game_state *g, const struct game_data *d, struct adv_task *t)
{
	(void)d;
	struct adv_strip *strip = &ADV_STATE(struct part, t)->strip;
	int time = g->screens.card.time, gone = max32(time - LAST_AT_REST, 0);
	bool translucent = !g->screens.card.solid;
	struct adv_look look = { .palette = ADV_TEXT_PALETTE,
		                 .pin = ADV_PIN_BOTTOM_RIGHT,
		                 .flags = translucent ? ADV_BLENDED : 0 };
	switch (t->phase) {
	case ZIGZAG: show_zigzag(g, look, time, gone); break;
	case NAME: show_name(g, look, time, gone); break;
	case ACT: show_act(g, look, time, gone); break;
	case JAPANESE: show_japanese(g, look, time, gone); break;
	case BAND:
		move_band(strip, time, gone);
		adv_band_show(g, strip, ADV_TEXT_CARD_BAND, translucent);
		break;
	default:
		if (adv_words_move(strip, time, gone > 0, ZONE_CYCLE))
			adv_words_show(g, strip, ADV_TEXT_ZONE, ADV_TEXT_PALETTE, translucent);
	}
}

static void drop_part(struct game_state *g, struct adv_task *t)
{
	adv_tiles_free(&g->video, ADV_STATE(struct part, t)->slot);
}

/* The original keeps its fonts in a task that does nothing else. */
static void step_font_keeper(struct game_state *g, const struct game_data *d, struct adv_task *t)
{
	(void)g;
	(void)d;
	(void)t;
}

const struct adv_kind adv_fonts_kind = { .name = "fonts", .step = step_font_keeper, .heap_size = 844 };
const struct adv_kind adv_title_card_kind = { .name = "title card", .step = step_card, .heap_size = 40 };
const struct adv_kind adv_title_card_part_kind = {
	.name = "title card part", .step = step_part, .drop = drop_part, .heap_size = 36
};

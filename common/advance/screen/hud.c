/* The HUD's task. It notes what the counters read at its turn; draw/hud.c sets them in type. */
#include "advance/engine/table.h"
#include "advance/screen/screens.h"
#include "advance/screen/text.h"

extern const struct adv_kind adv_hud_kind;

enum { PRIORITY = 0x2180, FACE_SLOT = 64, COUNTER_SLOT = 68, DIGIT_SLOT = 84 };
enum { DIGIT_TILES = 22, WHITE_DIGITS = 32, RED_DIGITS = 224 }; /* 0 to 9 and a colon, among the letters */
enum { SECOND = 60, RED_FRAMES = 60 * SECOND, BEEPING_FRAMES = 20 * SECOND };
enum { FLASH_PERIOD = 32 };

void adv_hud_create(struct game_state *g, const struct game_data *d)
{
	/* QUIRK(flash-starts-at-one): the flashing zero's counter is never set. The task takes over the
	 * memory of the title card, where a flag has left a 1. */
	adv_task_add(g, &adv_hud_kind, PRIORITY)->phase = 1;
	adv_hud_load_fonts(g, d);
}

void adv_hud_load_fonts(struct game_state *g, const struct game_data *d)
{
	adv_copies_rewind_pool(&g->video);
	adv_font_load(g, d, ADV_FONT_DIGITS, ADV_GRAPHIC_LETTERS, 0, DIGIT_SLOT);
	adv_graphic_load_tiles(g, d, ADV_GRAPHIC_LETTERS, WHITE_DIGITS, DIGIT_TILES, DIGIT_SLOT);
	adv_graphic_load_tiles(g, d, ADV_GRAPHIC_LETTERS, RED_DIGITS, DIGIT_TILES, DIGIT_SLOT + DIGIT_TILES);
	adv_graphic_load_colours(g, d, ADV_GRAPHIC_LETTERS, ADV_TEXT_PALETTE, 16);
	adv_font_load(g, d, ADV_FONT_FACE, ADV_GRAPHIC_FACE + g->setup.character, 4, FACE_SLOT);
	adv_font_load(g, d, ADV_FONT_RING_COUNTER, ADV_GRAPHIC_RING_COUNTER, 16, COUNTER_SLOT);
}

/* Original: Task_StageUIMain. */
static void step(struct game_state *g, const struct game_data *d, struct adv_task *t)
{
	const struct adv_stage *stage = &g->stage;
	int32_t left = g->setup.no_time_limit ? INT32_MAX : adv_time_left(stage);
	g->video.hud = (struct adv_hud){ .score = (uint32_t)stage->score,
		                         .clock = stage->clock,
		                         .rings = stage->rings,
		                         .lives = stage->lives,
		                         .no_lives = g->setup.time_attack,
		                         .flash = t->phase,
		                         .red = left < RED_FRAMES && stage->ticks & 16 };
	if (adv_table(g, d, ADV_TABLE_HUDTEXTS))
		adv_video_show(&g->video,
		               &(struct adv_look){ .type = ADV_SHOWN_HUD, .palette = g->setup.character });
	if (stage->rings == 0)
		t->phase = (t->phase + 1) % FLASH_PERIOD;
	if (left > 0 && left < BEEPING_FRAMES && left % SECOND == 0)
		adv_sound(g, d, ADV_SONG_TIMER);
}

const struct adv_kind adv_hud_kind = { .name = "HUD", .step = step, .heap_size = 80 };

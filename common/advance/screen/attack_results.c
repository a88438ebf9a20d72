/* The results of a time attack: a headline on a band, and the time. Original: CreateTimeAttackResult. */
#include "advance/data/screens.h"
#include "advance/engine/mode.h"
#include "advance/save/save.h"
#include "advance/screen/fade.h"
#include "advance/screen/lettering.h"
#include "advance/screen/pair.h"
#include "advance/screen/screens.h"

extern const struct adv_kind adv_attack_results_kind;

enum { RECORD_SONG = 305, PLAIN_SONG = 306, ANIM = 884, TIME_WORD = 3, RECORD_WORD = 4 };
enum { BAND_PALETTE = 12, WORDS_PALETTE = 11, WORDS_SLOT = 144, NAME_TILES = 48, HEADLINE_TILES = 80 };
enum { TIME_SHOWS = 61, RECORD_FRAMES = 600, PLAIN_FRAMES = 330, FADE_FRAMES = 60, GLYPH = 32, CYCLE = 8 };

struct results {
	struct adv_sprite label;
	uint32_t clock;
	uint16_t time, digit_slot;
	struct adv_fade fade;
};

static void load(struct game_state *g, const struct game_data *d, unsigned digit_slot)
{
	unsigned name = ADV_GRAPHIC_HEADLINE_NAME + g->setup.character;
	adv_copies_rewind_pool(&g->video);
	adv_graphic_load_tiles(g, d, ADV_GRAPHIC_COUNTDOWN, 0, ADV_TIME_TILES, digit_slot);
	adv_graphic_load_colours(g, d, ADV_GRAPHIC_COUNTDOWN, ADV_TEXT_PALETTE, 16);
	adv_graphic_load_tiles(g, d, ADV_GRAPHIC_BAND, 0, 16, ADV_RESULTS_BAND_SLOT);
	adv_graphic_load_colours(g, d, ADV_GRAPHIC_BAND, BAND_PALETTE, 16);
	adv_graphic_load_tiles(g, d, ADV_GRAPHIC_HEADLINES, g->stage.level % 2 * HEADLINE_TILES,
	                       HEADLINE_TILES, WORDS_SLOT + NAME_TILES);
	adv_graphic_load_colours(g, d, ADV_GRAPHIC_HEADLINES, WORDS_PALETTE, 16);
	adv_graphic_load_tiles(g, d, name, 0, NAME_TILES, WORDS_SLOT);
	adv_graphic_load_colours(g, d, name, WORDS_PALETTE, 6);
}

void adv_attack_results_create(struct game_state *g, const struct game_data *d, uint32_t clock)
{
	unsigned anim = adv_late_anim(&d->sprites, ANIM), digit_slot = adv_tiles_alloc(g, ADV_TIME_TILES);
	load(g, d, digit_slot);
	struct adv_task *t = adv_task_add(g, &adv_attack_results_kind, ADV_PRIORITY_OBJECT);
	struct results *results = ADV_STATE(struct results, t);
	t->phase = adv_note_time(&g->shell.save, g->setup.character, g->stage.level, clock);
	adv_sound(g, d, t->phase ? RECORD_SONG : PLAIN_SONG);
	g->music.left_alone = true;
	results->clock = clock;
	results->digit_slot = (uint16_t)digit_slot;
	results->fade = (struct adv_fade){ .speed = 256, .window = 1, .dims_translucent = true };
	adv_pair_init(g, &t->sprite, 24, anim, RECORD_WORD, 0);
	adv_sprite_step(g, d, &t->sprite);
	adv_sprite_init(g, &results->label, 8, anim, TIME_WORD, 18);
	adv_sprite_step(g, d, &results->label);
	t->sprite.look.x = t->sprite.look.y = 120;
	results->label.look.x = 40;
	results->label.look.y = 88;
	t->sprite.look.pin = results->label.look.pin = ADV_PIN_MIDDLE;
}

static void show_headline(struct game_state *g, const struct game_data *d, int time, bool solid)
{
	struct adv_pen pen = { .x = max32(GBA_WIDTH - 24 * max32(time - 10, 0), 0),
		               .y = 140 - 12 * clamp32(time - 30, 0, 9),
		               .graphic = ADV_GRAPHIC_BAND,
		               .slot = ADV_RESULTS_BAND_SLOT,
		               .palette = BAND_PALETTE,
		               .order = 3,
		               .solid = solid,
		               .pin = ADV_PIN_MIDDLE };
	adv_pen_repeat(g, d, pen, 0, CYCLE);
	int left = GBA_WIDTH - 2 * time, passed = max32(-left, 0) / GLYPH;
	pen.x = left + passed * GLYPH;
	pen.y += 2;
	pen.graphic = ADV_GRAPHIC_HEADLINE_NAME + g->setup.character;
	pen.slot = WORDS_SLOT;
	pen.palette = WORDS_PALETTE;
	pen.order = 0;
	adv_pen_cycle(g, d, pen, (unsigned)passed, CYCLE, CYCLE + 1);
}

static void step(struct game_state *g, const struct game_data *d, struct adv_task *t)
{
	struct results *results = ADV_STATE(struct results, t);
	int time = ++results->time, length = t->phase ? RECORD_FRAMES : PLAIN_FRAMES;
	if (time > length) {
		adv_close_windows(&g->video.effects);
		adv_end_effect(&g->video.effects);
		adv_mode_report(g, d, ADV_EVENT_RESULTS_SHOWN);
		return;
	}
	bool solid = time <= length - FADE_FRAMES;
	if (!solid)
		adv_fade_step(&results->fade, &g->video.effects);
	if (time >= TIME_SHOWS) {
		if (t->phase)
			adv_show(g, &t->sprite);
		adv_show(g, &results->label);
		adv_pen_time(g, d,
		             (struct adv_pen){ .x = 80,
		                               .y = 80,
		                               .graphic = ADV_GRAPHIC_COUNTDOWN,
		                               .slot = results->digit_slot,
		                               .palette = ADV_TEXT_PALETTE,
		                               .solid = solid,
		                               .pin = ADV_PIN_MIDDLE },
		             results->clock);
	}
	show_headline(g, d, time, solid);
}

static void drop(struct game_state *g, struct adv_task *t)
{
	adv_sprite_release(g, &ADV_STATE(struct results, t)->label);
	adv_tiles_free(&g->video, ADV_STATE(struct results, t)->digit_slot);
}

const struct adv_kind adv_attack_results_kind = { .name = "attack results", .step = step, .drop = drop };

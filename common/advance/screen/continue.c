/* The offer of a continue: digits from 9 down pass along a dark band. A accepts, and B hurries. */
#include "advance/engine/table.h"
#include "advance/screen/game_over.h"
#include "advance/screen/text.h"

extern const struct adv_kind adv_continue_band_kind, adv_continue_countdown_kind;

enum { BAND_ENTERS = 162, COUNT_STARTS = 182, DIGIT_FRAMES = 120, DIGITS = 10 };
enum phase { WAITING, COUNTING, ACCEPTED, DONE };

struct clock {
	int16_t time;
};

void adv_continue_add_band(struct game_state *g)
{
	adv_task_add(g, &adv_continue_band_kind, ADV_PRIORITY_OBJECT);
}

void adv_continue_add_countdown(struct game_state *g)
{
	adv_task_add(g, &adv_continue_countdown_kind, ADV_PRIORITY_OBJECT);
}

static void step_band(struct game_state *g, const struct game_data *d, struct adv_task *t)
{
	(void)d;
	enum { GLYPHS = 8, WIDTH = 256, SPEED = 12 };
	struct clock *clock = ADV_STATE(struct clock, t);
	int time = clock->time = (int16_t)min32(clock->time + 1, COUNT_STARTS + 1);
	struct adv_look look = { .x = (int16_t)(time > COUNT_STARTS ? 0
		                                                    : SPEED * (time - BAND_ENTERS) - WIDTH),
		                 .y = 90,
		                 .order = 1,
		                 .palette = ADV_TEXT_PALETTE,
		                 .pin = ADV_PIN_ACROSS };
	if (time > BAND_ENTERS)
		adv_show_text(g, look, ADV_FONT_ACROSS, ADV_TEXT_DARK_BAND, 0, GLYPHS);
}

/* A glyph comes in from the left, shrinks to its size in the middle, and leaves to the right. */
static void pass(struct game_state *g, enum adv_font_name font, int glyph, int time)
{
	enum { ARRIVES = 20, LEAVES = 80, EXIT_FRAMES = 18, MIDDLE = 116 };
	bool is_ok = font == ADV_FONT_OK;
	struct adv_look look = { .y = is_ok ? 84 : 91,
		                 .palette = ADV_TEXT_PALETTE,
		                 .pin = ADV_PIN_PASSING,
		                 .flags = ADV_BLENDED };
	if (glyph < 0)
		return;
	look.matrix = adv_next_matrix(g);
	if (time <= ARRIVES) {
		look.x = (int16_t)(time * MIDDLE / ARRIVES);
	} else if (time > LEAVES) {
		look.x = (int16_t)(MIDDLE + (time - LEAVES) * MIDDLE / EXIT_FRAMES);
	} else {
		int scale = 257 + 4 * (LEAVES - time);
		adv_video_set_scale(&g->video, look.matrix, scale, scale);
		look.x = is_ok ? 88 : 104;
		look.y = is_ok ? 68 : 83;
		look.flags |= ADV_AFFINE | ADV_DOUBLE_SIZE;
	}
	adv_show_glyph(g, look, font, (unsigned)glyph);
}

/* Original: Task_805676C. */
static void count_down(struct game_state *g, const struct game_data *d, struct adv_task *t,
                       struct clock *clock)
{
	int passed = clock->time / DIGIT_FRAMES;
	pass(g, ADV_FONT_LABELS, DIGITS - 1 - passed, clock->time % DIGIT_FRAMES);
	if (passed >= DIGITS)
		t->phase = DONE;
	if (adv_swap_buttons(g, g->pressed) & BUTTON_B) {
		clock->time = (int16_t)((passed + 1) * DIGIT_FRAMES);
		g->screens.over.words_time = g->screens.over.fade_time =
			(int16_t)(COUNT_STARTS + clock->time);
	}
	clock->time++;
	if (adv_swap_buttons(g, g->pressed) & BUTTON_A) {
		t->phase = ACCEPTED;
		clock->time = 0;
		g->screens.over.accepted = true;
	}
	if (clock->time % DIGIT_FRAMES == DIGIT_FRAMES / 2) {
		int song = adv_table_number(g, d, ADV_TABLE_TITLECARD, ADV_TEXT_COUNTDOWN_SONGS / 2 + passed);
		if (song >= 0)
			adv_sound(g, d, song);
	}
}

static void step_countdown(struct game_state *g, const struct game_data *d, struct adv_task *t)
{
	struct clock *clock = ADV_STATE(struct clock, t);
	switch (t->phase) {
	case WAITING:
		if (++clock->time == COUNT_STARTS) {
			clock->time = 0;
			t->phase = COUNTING;
		}
		break;
	case COUNTING: count_down(g, d, t, clock); break;
	case ACCEPTED:
		pass(g, ADV_FONT_OK, 0, clock->time);
		if (clock->time++ == DIGIT_FRAMES) {
			g->screens.over.fade_time = ADV_OFFER_RUNS_OUT;
			g->screens.over.words_time = ADV_OFFER_GONE;
			t->phase = DONE;
		}
		break;
	default: adv_task_remove(g, t);
	}
}

const struct adv_kind adv_continue_band_kind = { .name = "continue band",
	                                         .step = step_band,
	                                         .heap_size = 32 };
const struct adv_kind adv_continue_countdown_kind = { .name = "continue countdown",
	                                              .step = step_countdown,
	                                              .heap_size = 52 };

/* TIME OVER slides in, the picture fades, and the act starts again. */
#include "advance/engine/mode.h"
#include "advance/screen/fade.h"
#include "advance/screen/pair.h"
#include "advance/screen/screens.h"

extern const struct adv_kind adv_time_over_kind, adv_time_over_words_kind;

enum { CLOCK_PRIORITY = 0x2200, WORDS_PRIORITY = 0x2220 };
enum { SLIDES_AFTER = 30, FADES_AFTER = 210, LAST_FRAME = 330, FADE_SPEED = 64 };
enum { START_X = GBA_WIDTH + 60, WORDS_Y = 60, SLIDE_SPEED = 2, TIME_TILES = 14 };

struct clock {
	struct adv_fade fade;
	int16_t time;
};

void adv_time_over_create(struct game_state *g)
{
	struct adv_task *words = adv_task_add(g, &adv_time_over_words_kind, WORDS_PRIORITY);
	adv_pair_init(g, &words->sprite, TIME_TILES, ADV_OVER_ANIM, ADV_WORD_TIME, 0);
	adv_pair_init(g, adv_pair_second(words), ADV_OVER_TILES, ADV_OVER_ANIM, ADV_WORD_OVER, 0);
	g->screens.over.words_time = 0;

	struct clock *clock = ADV_STATE(struct clock, adv_task_add(g, &adv_time_over_kind, CLOCK_PRIORITY));
	clock->fade = (struct adv_fade){ .speed = FADE_SPEED, .window = 1 };
	struct gba_effects *effects = &g->video.effects;
	struct gba_effects before = *effects;
	adv_close_windows(effects);
	adv_fade_show(&clock->fade, effects);
	effects->upper = before.upper; /* until it moves, the fade keeps the layers of the last effect */
	effects->lower = before.lower;
}

static void step_clock(struct game_state *g, const struct game_data *d, struct adv_task *t)
{
	struct clock *clock = ADV_STATE(struct clock, t);
	g->screens.over.words_time = clock->time;
	if (clock->time > FADES_AFTER) {
		g->video.scenery.held = true;
		adv_fade_step(&clock->fade, &g->video.effects);
	}
	if (clock->time++ == LAST_FRAME) {
		g->stage.rings = 0;
		adv_mode_report(g, d, ADV_EVENT_TIME_OVER_SHOWN);
	}
}

static void step_words(struct game_state *g, const struct game_data *d, struct adv_task *t)
{
	int moved = SLIDE_SPEED * max32(g->screens.over.words_time - SLIDES_AFTER, 0);
	adv_pair_place(t, max32(START_X - moved, GBA_WIDTH / 2), WORDS_Y, 0);
	adv_pair_play(g, d, t);
}

static void drop_words(struct game_state *g, struct adv_task *t)
{
	adv_pair_drop(g, t);
	adv_close_windows(&g->video.effects);
}

const struct adv_kind adv_time_over_kind = { .name = "time over", .step = step_clock };
const struct adv_kind adv_time_over_words_kind = { .name = "time over words",
	                                           .step = step_words,
	                                           .drop = drop_words };

/* The results: one task that counts the bonuses and ends the act, and one for each of its four parts. */
#include "advance/engine/mode.h"
#include "advance/save/progress.h"
#include "advance/screen/banner.h"
#include "advance/screen/bonus_row.h"
#include "advance/screen/fade.h"
#include "advance/screen/screens.h"
#include "advance/stage/act.h"
#include "advance/stage/counters.h"

extern const struct adv_kind adv_results_kind, adv_results_part_kind;

enum { RESULTS_PRIORITY = 0x2100, PART_PRIORITY = 0x2120 };
enum {
	RISES = 36,
	RISEN = 50,
	RISE_SPEED = 6,
	COUNT_STARTS = 181,
	STAYS = 305,     /* and a frame for each step of the count */
	FADE_DELAY = 10, /* after the parts begin to leave */
	EXIT_FRAMES = 45,
	LAST_EXIT_FRAMES = 135, /* before the ending, if there was a bonus to count */
	FADE_SPEED = 256,
};
enum { BONUS_STEP = 100, RING_BONUS = 100, HEADLINE_PALETTE = 12, HEADLINE_CYCLE = 8, OUT_OF_SIGHT = 64 };
enum { NAME_TILES = 48, HEADLINE_TILES = 80, LABEL_TILES = 30, FINAL_HEADLINE = 2 };
enum part { BAND, HEADLINE, RING_ROW, TIME_ROW, PARTS };

struct results {
	struct adv_fade fade;
	int16_t time, exit_time; /* the second counts down */
	uint16_t headline_slot, label_slot;
};

static int32_t time_bonus(uint32_t clock)
{
	static const struct {
		uint16_t seconds;
		int32_t points;
	} under[] = { { 30, 80000 }, { 50, 50000 }, { 60, 10000 }, { 90, 5000 }, { 120, 4000 },
		      { 180, 3000 }, { 240, 2000 }, { 300, 1000 }, { 360, 500 } };
	for (size_t i = 0; i < COUNT_OF(under); i++)
		if (clock / 60 < under[i].seconds)
			return under[i].points;
	return 0;
}

static bool is_final(const struct game_state *g)
{
	return g->stage.level >= ADV_ACT_7_1;
}

static void load(struct game_state *g, const struct game_data *d, const struct results *results)
{
	unsigned name = ADV_GRAPHIC_HEADLINE_NAME + g->setup.character;
	unsigned headline = is_final(g) ? FINAL_HEADLINE + g->stage.level % 2 : g->stage.level % 2;
	adv_copies_rewind_pool(&g->video);
	adv_font_load(g, d, ADV_FONT_BAND, ADV_GRAPHIC_BAND, 16, ADV_RESULTS_BAND_SLOT);
	adv_graphic_load_tiles(g, d, ADV_GRAPHIC_HEADLINES, headline * HEADLINE_TILES, HEADLINE_TILES,
	                       results->headline_slot + NAME_TILES);
	adv_font_load(g, d, ADV_FONT_WORDS, name, NAME_TILES, results->headline_slot);
	g->video.fonts[ADV_FONT_WORDS].cycle = HEADLINE_CYCLE;
	adv_graphic_load_colours(g, d, ADV_GRAPHIC_HEADLINES, HEADLINE_PALETTE, 16);
	adv_graphic_load_colours(g, d, name, HEADLINE_PALETTE, 6);
	adv_bonus_load_labels(g, d, results->label_slot);
}

unsigned adv_results_create(struct game_state *g, const struct game_data *d, unsigned rings, uint32_t clock)
{
	adv_progress_clear_act(g, rings);
	if (g->setup.time_attack) {
		g->stage.pause_barred = g->video.scenery.held = true;
		adv_attack_results_create(g, d, clock);
		return 0;
	}
	int32_t *bonus = g->screens.results.bonus;
	bonus[ADV_BONUS_RINGS] = (int32_t)rings * RING_BONUS;
	bonus[ADV_BONUS_TIME] = time_bonus(clock);
	g->screens.results.time = 0;
	g->screens.results.leaves_after =
		(int16_t)min32(STAYS + max32(bonus[0], bonus[1]) / BONUS_STEP, INT16_MAX / 2);
	g->stage.pause_barred = g->video.scenery.held = true;
	if (is_final(g))
		adv_sound(g, d, g->stage.level % 2 ? ADV_SONG_EXTRA_CLEAR : ADV_SONG_FINAL_CLEAR);
	else
		adv_sound(g, d, g->stage.level % 2 ? ADV_SONG_BOSS_CLEAR : ADV_SONG_ACT_CLEAR);
	g->music.left_alone = true;

	for (int i = 0; i < PARTS; i++) {
		struct adv_task *t = adv_task_add(g, &adv_results_part_kind, PART_PRIORITY);
		t->phase = (uint8_t)i;
		*ADV_STATE(struct adv_strip, t) = i == BAND ? ADV_BAND_START : ADV_WORDS_START;
	}
	struct results *results =
		ADV_STATE(struct results, adv_task_add(g, &adv_results_kind, RESULTS_PRIORITY));
	results->fade.speed = FADE_SPEED;
	bool lingers = is_final(g) && !g->stage.moon_is_open && (bonus[0] || bonus[1]);
	results->exit_time = lingers ? LAST_EXIT_FRAMES : EXIT_FRAMES;
	results->headline_slot = (uint16_t)adv_tiles_alloc(g, NAME_TILES + HEADLINE_TILES);
	results->label_slot = (uint16_t)adv_tiles_alloc(g, LABEL_TILES);
	load(g, d, results);
	return (unsigned)g->screens.results.leaves_after + FADE_DELAY + EXIT_FRAMES;
}

static void count(struct game_state *g, const struct game_data *d, int32_t bonus[2])
{
	for (int i = 0; i < 2; i++) {
		if (bonus[i] > 0) {
			bonus[i] -= BONUS_STEP;
			adv_add_score_quietly(g, BONUS_STEP);
		}
	}
	if (bonus[0] || bonus[1]) {
		if (g->stage.ticks % 4 == 0)
			adv_sound(g, d, ADV_SONG_TALLY);
		return;
	}
	if (g->stage.level % 2 == 0)
		g->player[0].flags &= ~ADV_POSED;
	g->camera.speed_x = g->camera.speed_y = 0;
	adv_sound(g, d, ADV_SONG_TALLY_DONE);
}

/* The camera stays, and those who have run out of its sight stop. */
static void let_run_off(struct game_state *g)
{
	struct adv_player *leader = &g->player[0], *follower = &g->player[1];
	g->camera.speed_x = g->camera.speed_y = 0;
	int x = q8_to_px(leader->x) - g->camera.x;
	if (x >= -OUT_OF_SIGHT && x <= GBA_WIDTH + OUT_OF_SIGHT)
		return;
	leader->vx = leader->speed = 0;
	if (g->player_count == 2 && q8_to_px(follower->x) - g->camera.x > GBA_WIDTH + OUT_OF_SIGHT) {
		follower->flags |= ADV_HELD | ADV_NO_CONTROL;
		follower->held = follower->pressed = 0;
		follower->vx = follower->speed = 0;
	}
}

/* On the way to the Moon the act goes on without them, and so does the ending after it. */
static void finish(struct game_state *g, const struct game_data *d, struct adv_task *t)
{
	if (!is_final(g)) {
		adv_mode_report(g, d, ADV_EVENT_RESULTS_SHOWN);
	} else if (adv_in_act(g) && !g->stage.moon_is_open) {
		adv_mode_enter(g, d, ADV_MODE_ENDING);
	} else {
		adv_tasks_remove_between(g, PART_PRIORITY, PART_PRIORITY);
		adv_task_remove(g, t);
	}
}

/* Original: Task_8057888. */
static void step_results(struct game_state *g, const struct game_data *d, struct adv_task *t)
{
	struct results *results = ADV_STATE(struct results, t);
	int32_t *bonus = g->screens.results.bonus;
	int time = g->screens.results.time = results->time++;
	adv_bonus_set_matrices(g, time);
	if (time < COUNT_STARTS)
		return;
	if (bonus[0] || bonus[1]) {
		count(g, d, bonus);
		return;
	}
	let_run_off(g);
	if (time <= g->screens.results.leaves_after + FADE_DELAY)
		return;
	if (!is_final(g))
		adv_fade_step(&results->fade, &g->video.effects);
	if (--results->exit_time == 0)
		finish(g, d, t);
}

static void drop_results(struct game_state *g, struct adv_task *t)
{
	adv_tiles_free(&g->video, ADV_STATE(struct results, t)->headline_slot);
	adv_tiles_free(&g->video, ADV_STATE(struct results, t)->label_slot);
}

static void step_part(struct game_state *g, const struct game_data *d, struct adv_task *t)
{
	struct adv_strip *strip = ADV_STATE(struct adv_strip, t);
	int time = g->screens.results.time, gone = time - g->screens.results.leaves_after;
	if (time >= RISES && time < RISEN)
		strip->y -= RISE_SPEED;
	if (t->phase == HEADLINE) {
		if (adv_words_move(strip, time, gone > 0, HEADLINE_CYCLE))
			adv_words_show(g, strip, ADV_TEXT_HEADLINE, HEADLINE_PALETTE, false);
	} else if (t->phase == BAND) {
		/* After a first act the band stays for the next title card. */
		if (gone > 0 && (g->stage.level % 2 || is_final(g)))
			adv_band_leave(strip);
		else if (time >= ADV_BANNER_ENTERS)
			adv_band_enter(strip);
		if (time == RISEN)
			strip->count++;
		adv_band_show(g, strip, ADV_TEXT_RESULTS_BAND, gone > FADE_DELAY);
	} else {
		adv_bonus_show_row(g, d, t->phase == RING_ROW ? ADV_BONUS_RINGS : ADV_BONUS_TIME);
	}
}

const struct adv_kind adv_results_kind = {
	.name = "results", .step = step_results, .drop = drop_results, .heap_size = 56
};
const struct adv_kind adv_results_part_kind = { .name = "results part", .step = step_part, .heap_size = 52 };

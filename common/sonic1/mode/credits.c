/* The pages of the credits, each but the last followed by a demo, and then Eggman with "end" or "try again":
 * the original's GM_Credits and TryAgainEnd. */
#include "sonic1/engine/art.h"
#include "sonic1/mode/act.h"
#include "sonic1/screen/screen.h"

enum { PAGES = 9, PAGE_FRAMES = 120, EPILOGUE_FRAMES = 1800 };

void s1_begin_credits(struct game_state *g, const struct game_data *d)
{
	(void)d;
	s1_clear_art_queue(g);
	s1_enter(g, SCENE_BEFORE_CREDIT);
}

static void show_page(struct game_state *g, const struct game_data *d, enum s1_cue_name art,
                      enum s1_kind kind)
{
	s1_need(g, S1_ZONE_ENDING);
	s1_clear_screen(g, PICTURE_STILL, BACKDROP_SKY);
	s1_clear_objects(g);
	s1_load_cue(g, d, art);
	memset(g->video.goal_colours, 0, sizeof g->video.goal_colours);
	s1_put(g, SLOT_CREDIT, kind);
	s1_show_objects(g, d);
}

/* Labyrinth's demo starts under water, as if from a lamppost. */
static struct s1_checkpoint wet_start(const struct game_data *d)
{
	enum {
		NUMBER = 1,
		X,
		Y = 4,
		CLOCK = 9,
		EVENT = 12,
		BOTTOM = 14,
		BANDS = 20,
		BAND_Y = 22,
		WATER = 32
	};
	const enum s1_asset table = TABLE_WET_START;
	struct s1_checkpoint point = {
		.number = s1_byte(d, table, NUMBER),
		.event = s1_byte(d, table, EVENT) / 2,
		.x = s1_word(d, table, X),
		.y = s1_word(d, table, Y),
		.bottom = s1_word(d, table, BOTTOM),
		.background_y = s1_word(d, table, BAND_Y),
		.water = { .level = s1_word(d, table, WATER),
		           .event = s1_byte(d, table, WATER + 2),
		           .covers_screen = s1_byte(d, table, WATER + 3) },
		.clock = { s1_byte(d, table, CLOCK), s1_byte(d, table, CLOCK + 1), 0 },
	};
	for (int band = 0; band < S1_BANDS; band++)
		point.band_x[band] = s1_word(d, table, BANDS + 4 * band);
	return point;
}

static void prepare_demo(struct game_state *g, const struct game_data *d)
{
	s1_read_level(g, d, TABLE_CREDIT_LEVELS, g->demo.credit);
	if (++g->demo.credit >= PAGES)
		return;
	g->demo.kind = DEMO_CREDITS;
	g->mode = MODE_DEMO;
	s1_reset_counters(g);
	g->checkpoint.number = 0;
	if (g->demo.credit == S1_WET_CREDIT)
		g->checkpoint = wet_start(d);
}

void s1_scene_before_credit(struct game_state *g, const struct game_data *d)
{
	if (!s1_fade_out(g))
		return;
	show_page(g, d, CUE_CREDITS, S1_CREDIT);
	s1_load_palette(g->video.goal_colours, d, COLOURS_SONIC);
	prepare_demo(g, d);
	s1_queue_first_art(g, d);
	g->countdown = PAGE_FRAMES;
	s1_enter_from(g, SCENE_CREDIT_FADE_IN, 0);
}

void s1_scene_credit_fade_in(struct game_state *g, const struct game_data *d)
{
	(void)d;
	if (s1_fade_in(g))
		s1_enter(g, SCENE_CREDIT);
}

/* A page stays until its demo's art is loaded. */
void s1_scene_credit(struct game_state *g, const struct game_data *d)
{
	s1_begin_next_art(g);
	if (g->countdown || g->art_queue.count)
		return;
	if (g->demo.credit == PAGES)
		s1_enter(g, SCENE_BEFORE_EPILOGUE);
	else
		s1_begin_mode(g, d);
}

void s1_scene_before_epilogue(struct game_state *g, const struct game_data *d)
{
	if (!s1_fade_out(g))
		return;
	show_page(g, d, CUE_EPILOGUE, S1_LAST_EGGMAN);
	s1_load_palette(g->video.goal_colours, d, COLOURS_ENDING);
	g->video.goal_colours[BACKDROP_SKY] = 0;
	g->countdown = EPILOGUE_FRAMES;
	s1_enter_from(g, SCENE_EPILOGUE_FADE_IN, 0);
}

void s1_scene_epilogue_fade_in(struct game_state *g, const struct game_data *d)
{
	(void)d;
	if (s1_fade_in(g))
		s1_enter_or_pause(g, SCENE_EPILOGUE);
}

void s1_scene_epilogue(struct game_state *g, const struct game_data *d)
{
	s1_show_objects(g, d);
	if (g->countdown && !(g->pad.pressed & MD_START) && g->mode == MODE_CREDITS) {
		s1_enter_or_pause(g, SCENE_EPILOGUE);
		return;
	}
	g->mode = MODE_SEGA;
	s1_begin_sega(g, d);
}

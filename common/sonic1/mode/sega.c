/* A light crosses the logo, the logo takes its colours, and a choir sings: the original's GM_Sega. */
#include "sonic1/engine/art.h"
#include "sonic1/mode/scene.h"

/* Each column of the light has a colour of its own, in the last three lines. */
enum { LINE_COLUMNS = S1_LINE_COLOURS - 1, COLUMNS = 3 * LINE_COLUMNS };
enum { LIGHT_WIDTH = 6, LIGHT_FRAMES = COLUMNS + LIGHT_WIDTH };
enum { LOGO_FIRST = 2, LOGO_COLOURS = 5, STEPS = 4, STEP_FRAMES = 5, SHOWN_FRAMES = 30 };

static uint16_t *column_colour(struct game_state *g, int column)
{
	return &g->video.colours[(1 + column / LINE_COLUMNS) * S1_LINE_COLOURS + 1 + column % LINE_COLUMNS];
}

void s1_begin_sega(struct game_state *g, const struct game_data *d)
{
	(void)d;
	s1_play_effect(g, SOUND_STOP);
	s1_clear_art_queue(g);
	s1_enter(g, SCENE_BEFORE_SEGA);
}

void s1_scene_before_sega(struct game_state *g, const struct game_data *d)
{
	if (!s1_fade_out(g))
		return;
	s1_need(g, S1_FOR_TITLE);
	s1_clear_screen(g, PICTURE_STILL, BACKDROP_FIRST);
	s1_load_cue(g, d, CUE_SEGA);
	s1_load_palette(g->video.colours, d, COLOURS_SEGA);
	g->stage.colours = (struct s1_cycle){ 0 };
	s1_enter(g, SCENE_SEGA_LIGHT);
}

void s1_scene_sega_light(struct game_state *g, const struct game_data *d)
{
	for (int i = 0; i < LIGHT_WIDTH; i++) {
		int column = g->scene_frames - LIGHT_WIDTH + i;
		if (column >= 0 && column < COLUMNS)
			s1_copy_colours(column_colour(g, column), d, TABLE_SEGA_LIGHT, (unsigned)i, 1);
	}
	if (g->scene_frames == LIGHT_FRAMES)
		s1_enter(g, SCENE_SEGA_COLOURS);
}

void s1_scene_sega_colours(struct game_state *g, const struct game_data *d)
{
	if (g->scene_frames % STEP_FRAMES)
		return;
	unsigned step = g->scene_frames / STEP_FRAMES - 1U, row = step * (LOGO_COLOURS + 1);
	if (step == STEPS) {
		s1_play_effect(g, SOUND_CHANT);
		s1_enter(g, SCENE_CHANT);
		return;
	}
	s1_copy_colours(g->video.colours + LOGO_FIRST, d, TABLE_SEGA_STEPS, row, LOGO_COLOURS);
	for (int column = 0; column < COLUMNS; column++)
		s1_copy_colours(column_colour(g, column), d, TABLE_SEGA_STEPS, row + LOGO_COLOURS, 1);
}

/* The whole chant is sung within one vertical blank. */
void s1_scene_chant(struct game_state *g, const struct game_data *d)
{
	(void)d;
	g->countdown = SHOWN_FRAMES;
	s1_enter(g, SCENE_SEGA);
}

void s1_scene_sega(struct game_state *g, const struct game_data *d)
{
	if (g->countdown && !(g->pad.pressed & MD_START))
		return;
	g->mode = MODE_TITLE;
	s1_begin_title(g, d);
}

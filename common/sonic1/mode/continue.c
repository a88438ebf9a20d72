/* Sonic waits in a spotlight while ten seconds run out: the original's GM_Continue. */
#include "sonic1/engine/art.h"
#include "sonic1/hud/hud.h"
#include "sonic1/mode/scene.h"
#include "sonic1/screen/screen.h"

enum { WAIT_FRAMES = 11 * 60 - 1, CAMERA_Y = 256, GONE_X = 384 };

void s1_begin_continue(struct game_state *g, const struct game_data *d)
{
	(void)d;
	s1_enter(g, SCENE_BEFORE_CONTINUE);
}

void s1_scene_before_continue(struct game_state *g, const struct game_data *d)
{
	if (!s1_fade_out(g))
		return;
	/* QUIRK(drowned-continue): a screen that was under water stays so, and is black while it fades in. */
	bool under_water = g->water.covers_screen;
	s1_need(g, S1_FOR_CONTINUE);
	s1_clear_screen(g, PICTURE_STILL, BACKDROP_FIRST);
	g->water.covers_screen = under_water;
	s1_clear_objects(g);
	s1_load_cue(g, d, CUE_CARDS);
	s1_load_cue(g, d, CUE_CONTINUE);
	s1_load_palette(g->video.goal_colours, d, COLOURS_CONTINUE);
	s1_play_song(g, SONG_CONTINUE);
	g->countdown = WAIT_FRAMES;
	s1_show_seconds(g, d, g->countdown / 60);
	g->stage.camera.view.x = 0;
	g->stage.camera.view.y = CAMERA_Y;
	s1_place_continue_objects(g);
	s1_show_objects(g, d);
	s1_enter_from(g, SCENE_CONTINUE_FADE_IN, 0);
}

void s1_scene_continue_fade_in(struct game_state *g, const struct game_data *d)
{
	(void)d;
	if (s1_fade_in(g))
		s1_enter(g, SCENE_CONTINUE);
}

void s1_scene_continue(struct game_state *g, const struct game_data *d)
{
	if (!s1_will_continue(g))
		s1_show_seconds(g, d, g->countdown / 60);
	s1_show_objects(g, d);
	if (s1_sonic(g)->x >= GONE_X) {
		g->mode = MODE_ACT;
		s1_reset_counters(g);
		g->checkpoint.number = 0;
		g->continues--;
		s1_begin_act(g, d);
	} else if (!g->countdown && !s1_will_continue(g)) {
		g->mode = MODE_SEGA;
		s1_begin_sega(g, d);
	}
}

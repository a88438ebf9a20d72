/* "Sonic Team presents", and the title over Green Hill's water: the original's GM_Title. */
#include "sonic1/mode/title.h"

#include "sonic1/engine/art.h"
#include "sonic1/screen/screen.h"
#include "sonic1/stage/camera.h"

enum { TITLE_FRAMES = 376, LINGER_FRAMES = 30, PAN_SPEED = 2, PAN_END = 0x1C00 };

void s1_begin_title(struct game_state *g, const struct game_data *d)
{
	(void)d;
	s1_play_effect(g, SOUND_STOP);
	s1_clear_art_queue(g);
	s1_enter(g, SCENE_BEFORE_TEAM);
}

void s1_scene_before_team(struct game_state *g, const struct game_data *d)
{
	if (!s1_fade_out(g))
		return;
	s1_need(g, S1_FOR_TITLE);
	s1_clear_screen(g, PICTURE_STILL, BACKDROP_SKY);
	s1_clear_objects(g);
	s1_load_cue(g, d, CUE_TEAM);
	memset(g->video.goal_colours, 0, sizeof g->video.goal_colours);
	s1_load_palette(g->video.goal_colours, d, COLOURS_SONIC);
	s1_put(g, SLOT_CREDIT, S1_CREDIT);
	s1_show_objects(g, d);
	s1_enter_from(g, SCENE_TEAM, 0);
}

/* The camera follows the first slot, which is empty, through the first act. */
void s1_scene_team(struct game_state *g, const struct game_data *d)
{
	if (!s1_fade_in(g))
		return;
	s1_load_cue(g, d, CUE_TITLE_SPRITES);
	g->checkpoint.number = 0;
	g->demo.kind = DEMO_NONE;
	g->zone = g->act = g->loaded_act = 0;
	g->stage.colours.timer = 0;
	g->stage.camera.event = g->stage.layout = 0;
	s1_place_camera(g, d);
	s1_enter(g, SCENE_BEFORE_TITLE);
}

void s1_scene_before_title(struct game_state *g, const struct game_data *d)
{
	if (!s1_fade_out(g))
		return;
	s1_clear_screen(g, PICTURE_TITLE, BACKDROP_SKY);
	s1_fill_title_background(g, d);
	s1_load_cue(g, d, CUE_TITLE_PLANES);
	s1_load_palette(g->video.goal_colours, d, COLOURS_TITLE);
	s1_play_effect(g, SONG_TITLE);
	g->countdown = TITLE_FRAMES;
	s1_place_title_objects(g);
	s1_run_objects(g, d);
	s1_move_camera(g, d);
	s1_list_sprites(g);
	s1_queue_art(g, d, CUE_MAIN);
	g->menu.code_step = g->menu.c_presses = 0;
	s1_enter_from(g, SCENE_TITLE_FADE_IN, 0);
}

void s1_scene_title_fade_in(struct game_state *g, const struct game_data *d)
{
	(void)d;
	if (s1_fade_in(g))
		s1_enter(g, SCENE_TITLE);
}

/* False if that was the last frame. */
static bool pan(struct game_state *g, const struct game_data *d, enum s1_asset water)
{
	enum { FIRST_COLOUR = 40, COLOURS = 4, STEPS = 4 };
	struct s1_cycle *cycle = &g->stage.colours;
	if (s1_cycle_due(cycle, 5))
		s1_copy_colours(g->video.colours + FIRST_COLOUR, d, water, cycle->frame++ % STEPS * COLOURS,
		                COLOURS);
	s1_begin_next_art(g);
	if ((uint16_t)(s1_sonic(g)->x += PAN_SPEED) < PAN_END)
		return true;
	g->mode = MODE_SEGA;
	s1_begin_sega(g, d);
	return false;
}

/* The code gives the level select, or slow motion if C has been pressed two to seven times. */
static void follow_code(struct game_state *g)
{
	enum { DIRECTIONS = MD_UP | MD_DOWN | MD_LEFT | MD_RIGHT };
	static const uint8_t code[] = { MD_UP, MD_DOWN, MD_LEFT, MD_RIGHT, 0 };
	struct s1_menu *menu = &g->menu;
	unsigned pressed = g->pad.pressed & DIRECTIONS;
	if (menu->code_step >= COUNT_OF(code) || pressed != code[menu->code_step]) {
		if (pressed)
			menu->code_step = 0;
	} else if (++menu->code_step == COUNT_OF(code)) {
		if (menu->c_presses % 8 < 2)
			menu->has_select = true;
		else
			menu->has_slow_motion = true;
		s1_play_effect(g, SOUND_RING);
	}
	if (g->pad.pressed & MD_C)
		menu->c_presses++;
}

void s1_new_game(struct game_state *g, const struct game_data *d)
{
	g->mode = MODE_ACT;
	s1_reset_counters(g);
	g->emeralds = (struct s1_emeralds){ 0 };
	g->continues = 0;
	s1_begin_act(g, d);
}

void s1_new_game_in_maze(struct game_state *g, const struct game_data *d)
{
	g->mode = MODE_SPECIAL;
	g->zone = g->act = 0;
	s1_reset_counters(g);
	s1_begin_maze(g, d);
}

static void take_start(struct game_state *g, const struct game_data *d)
{
	if (g->menu.has_select && g->pad.held & MD_A)
		s1_open_select(g, d);
	else
		s1_new_game(g, d);
}

void s1_scene_title(struct game_state *g, const struct game_data *d)
{
	s1_run_objects(g, d);
	s1_move_camera(g, d);
	s1_list_sprites(g);
	if (!pan(g, d, TABLE_TITLE_WATER))
		return;
	follow_code(g);
	if (!g->countdown) {
		g->countdown = LINGER_FRAMES;
		s1_enter(g, SCENE_TITLE_OVER);
	} else if (g->pad.pressed & MD_START) {
		take_start(g, d);
	}
}

static void begin_demo(struct game_state *g, const struct game_data *d)
{
	enum { DEMOS = 4 };
	s1_read_level(g, d, TABLE_DEMO_LEVELS, g->demo.next);
	g->demo.next = (g->demo.next + 1) % DEMOS;
	g->demo.kind = DEMO_TITLE;
	if (s1_in_act(g, S1_ZONE_ENDING, 0)) { /* stands for the first special stage */
		g->emeralds.next_maze = 0;
		s1_new_game_in_maze(g, d);
		return;
	}
	g->mode = MODE_DEMO;
	s1_reset_counters(g);
	s1_begin_act(g, d);
}

/* QUIRK(title-lingers): in its last half second Sonic stands still, and the water has the act's colours. */
void s1_scene_title_over(struct game_state *g, const struct game_data *d)
{
	s1_move_camera(g, d);
	if (!pan(g, d, TABLE_WATER_COLOURS))
		return;
	if (g->pad.pressed & MD_START)
		take_start(g, d);
	else if (!g->countdown)
		begin_demo(g, d);
}

/* A special stage and its results: the original's GM_Special. */
#include "sonic1/engine/art.h"
#include "sonic1/hud/hud.h"
#include "sonic1/mode/demo.h"
#include "sonic1/special/maze.h"

enum { LEAVING_FRAMES = 60, FIRST_SPIN = 0x40 };

void s1_begin_maze(struct game_state *g, const struct game_data *d)
{
	(void)d;
	s1_play_effect(g, SOUND_SPECIAL_STAGE);
	s1_enter(g, SCENE_BEFORE_MAZE);
}

/* The stages take turns. Until he has all six, one whose emerald he has is passed over. */
static uint8_t next_maze(struct s1_emeralds *emeralds)
{
	uint8_t number;
	do {
		number = emeralds->next_maze;
		emeralds->next_maze = (number + 1) % S1_MAZES;
	} while (emeralds->count < S1_EMERALDS && s1_has_emerald(emeralds, number));
	return number;
}

static void load_maze(struct game_state *g, const struct game_data *d)
{
	g->maze = (struct s1_maze){ .number = next_maze(&g->emeralds), .spin = FIRST_SPIN };
	const struct s1_maze_plan *plan = &d->mazes[g->maze.number];
	if (plan->damage)
		g->end = GAME_END_NOT_BUILT;
	memcpy(g->maze.blocks, plan->blocks, sizeof g->maze.blocks);
	struct s1_object *s = s1_put(g, SLOT_SONIC, S1_MAZE_SONIC);
	s->x = plan->start_x;
	s->y = plan->start_y;
}

void s1_scene_before_maze(struct game_state *g, const struct game_data *d)
{
	if (!s1_white_out(g))
		return;
	s1_need(g, S1_FOR_MAZE);
	s1_clear_screen(g, PICTURE_MAZE, BACKDROP_SKY);
	s1_load_cue(g, d, CUE_MAZE_PLANES);
	s1_load_cue(g, d, CUE_MAZE);
	s1_clear_objects(g);
	g->stage = (struct s1_stage){ .colours = g->stage.colours };
	g->restart = false;
	s1_load_palette(g->video.goal_colours, d, COLOURS_MAZE);
	load_maze(g, d);
	s1_step_backdrop(g, d);
	s1_play_song(g, SONG_SPECIAL_STAGE);
	s1_rewind_demo(g, d);
	g->rings = g->ring_lives = 0;
	if (g->menu.has_slow_motion)
		s1_refuse_debug_mode(g);
	s1_enter_from(g, SCENE_MAZE_FADE_IN, S1_WHITE);
}

void s1_scene_maze_fade_in(struct game_state *g, const struct game_data *d)
{
	(void)d;
	if (s1_white_in(g))
		s1_enter_or_pause(g, SCENE_MAZE);
}

static void play(struct game_state *g, const struct game_data *d)
{
	s1_play_demo(g, d);
	g->input = g->pad;
	s1_show_objects(g, d);
	s1_animate_maze(g);
	s1_move_backdrop(&g->maze.backdrop);
}

/* QUIRK(maze-demo-exit): in REV00, Start leaves this demo for the Sega screen, and not for the title. */
static void leave_demo(struct game_state *g, const struct game_data *d)
{
	if (!g->countdown || !d->revised || g->mode == MODE_ACT)
		g->mode = MODE_SEGA;
	s1_begin_mode(g, d);
}

static void leave(struct game_state *g)
{
	g->mode = MODE_ACT;
	if (g->zone * 256 + g->act > S1_ZONE_SCRAP_BRAIN * 256 + S1_BOSS_ACT)
		g->zone = g->act = 0;
	g->countdown = LEAVING_FRAMES;
	s1_begin_slow_fade(g);
	s1_enter(g, SCENE_MAZE_OVER);
}

void s1_scene_maze(struct game_state *g, const struct game_data *d)
{
	play(g, d);
	if (g->demo.kind && (!g->countdown || g->mode != MODE_SPECIAL))
		leave_demo(g, d);
	else if (g->mode != MODE_SPECIAL)
		leave(g);
	else
		s1_enter_or_pause(g, SCENE_MAZE);
}

static void show_results(struct game_state *g, const struct game_data *d)
{
	s1_clear_screen(g, PICTURE_STILL, BACKDROP_SKY);
	s1_load_cue(g, d, CUE_CARDS);
	s1_reset_hud(g, d);
	s1_load_palette(g->video.colours, d, COLOURS_MAZE_RESULTS);
	s1_clear_art_queue(g);
	s1_queue_art(g, d, CUE_MAIN);
	s1_queue_art(g, d, CUE_MAZE_RESULTS);
	g->hud_changes |= HUD_SCORE;
	g->stage.ring_bonus = (uint16_t)(g->rings * 10);
	g->stage.bonuses_changed = true;
	s1_play_effect(g, SONG_ACT_CLEAR);
	s1_clear_objects(g);
	s1_put(g, SLOT_RESULTS, S1_MAZE_RESULTS);
	s1_enter_or_pause(g, SCENE_MAZE_RESULTS);
}

void s1_scene_maze_over(struct game_state *g, const struct game_data *d)
{
	play(g, d);
	if (s1_slow_fade_due(g))
		s1_fade_to_white(&g->video);
	if (!g->countdown)
		show_results(g, d);
}

void s1_scene_maze_results(struct game_state *g, const struct game_data *d)
{
	s1_show_objects(g, d);
	s1_begin_next_art(g);
	if (!g->restart || g->art_queue.count) {
		s1_enter_or_pause(g, SCENE_MAZE_RESULTS);
		return;
	}
	s1_play_effect(g, SOUND_SPECIAL_STAGE);
	s1_enter(g, SCENE_AFTER_MAZE);
}

void s1_scene_after_maze(struct game_state *g, const struct game_data *d)
{
	if (s1_white_out(g))
		s1_begin_mode(g, d);
}

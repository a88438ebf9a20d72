/* An act or its demo, from the fade before the title card: the original's GM_Level. */
#include "sonic1/mode/act.h"

#include "sonic1/engine/art.h"
#include "sonic1/hud/hud.h"
#include "sonic1/mode/demo.h"
#include "sonic1/player/player.h"
#include "sonic1/stage/camera.h"
#include "sonic1/stage/motions.h"

enum { DELAY_FRAMES = 4, DEMO_FADE_FRAMES = 60 };

/* The demos of the credits have no card, no HUD and no song of their own. */
static bool in_credits(const struct game_state *g)
{
	return g->demo.kind == DEMO_CREDITS;
}

static void queue_zone_art(struct game_state *g, const struct game_data *d, const struct s1_act *act,
                           unsigned which)
{
	if (act && act->cues[which])
		s1_queue_art(g, d, act->cues[which]);
}

void s1_queue_first_art(struct game_state *g, const struct game_data *d)
{
	queue_zone_art(g, d, s1_find_act(d, g->zone, g->act), 0);
	s1_queue_art(g, d, CUE_ITEMS);
}

static void fill_with_water(struct game_state *g, const struct s1_act *act)
{
	g->water = (struct s1_water){ .last_dry_line = MD_HEIGHT - 1 };
	if (act->zone != S1_ZONE_LABYRINTH)
		return;
	g->water.surface = g->water.level = g->water.goal = act->water_y;
	g->water.covers_screen = g->checkpoint.number && g->checkpoint.water.covers_screen;
	memcpy(g->video.water_colours, act->water_colours, S1_LINE_COLOURS * sizeof *act->water_colours);
}

void s1_clear_act(struct game_state *g, const struct game_data *d)
{
	s1_need(g, g->zone);
	s1_clear_screen(g, PICTURE_ACT, BACKDROP_SKY);
	s1_clear_objects(g);
	memset(&g->stage, 0, sizeof g->stage);
	g->random = 0;
	g->paused = false;
	g->air = S1_FULL_AIR;
	fill_with_water(g, s1_act(g, d));
	memcpy(g->video.goal_colours, s1_act(g, d)->colours, sizeof g->video.goal_colours);
}

void s1_start_objects(struct game_state *g, const struct game_data *d)
{
	classic_spawner_start(&g->spawner, &s1_act(g, d)->spawns, g->stage.camera.view.x);
	s1_spawn_nearby(g, d);
	s1_show_objects(g, d);
	g->time_over = g->shielded = g->invincible = g->speed_shoes = g->restart = false;
	g->act_frames = 0;
	s1_start_motions(g);
	g->hud_changes = (uint8_t)((g->hud_changes & HUD_LIVES) | HUD_SCORE | HUD_RINGS);
}

static void load_act(struct game_state *g, const struct game_data *d)
{
	s1_place_camera(g, d);
	queue_zone_art(g, d, s1_act(g, d), 1);
	s1_fill_planes(g, d);
	if (s1_zone(g)->before_objects)
		s1_zone(g)->before_objects(g, d);
	s1_sonic(g)->kind = S1_SONIC;
	if (!in_credits(g))
		g->objects[SLOT_HUD].kind = S1_HUD;
	if (g->menu.has_slow_motion)
		s1_refuse_debug_mode(g);
	g->pad = g->input = (struct s1_pad){ 0 };
	for (unsigned i = 0; g->zone == S1_ZONE_LABYRINTH && i < 2; i++)
		g->objects[SLOT_SURFACE + i].kind = S1_WATER_SURFACE;
	s1_start_objects(g, d);
	if (!g->checkpoint.number) {
		g->rings = g->ring_lives = 0;
		g->clock = (struct s1_clock){ 0 };
	}
	g->clock_runs = true;
	s1_rewind_demo(g, d);
	s1_enter(g, SCENE_DELAY);
}

void s1_begin_act(struct game_state *g, const struct game_data *d)
{
	(void)d;
	g->mode |= MODE_LOADING;
	if (!in_credits(g))
		s1_play_effect(g, SOUND_FADE_OUT);
	s1_clear_art_queue(g);
	s1_enter(g, SCENE_BEFORE_ACT);
}

void s1_scene_before_act(struct game_state *g, const struct game_data *d)
{
	if (!s1_fade_out(g) || !s1_choose_act(g, d))
		return;
	s1_clear_act(g, d);
	memcpy(g->video.colours, g->video.goal_colours, S1_LINE_COLOURS * sizeof *g->video.colours);
	if (in_credits(g)) {
		load_act(g, d);
		return;
	}
	s1_load_cue(g, d, CUE_CARDS);
	s1_queue_first_art(g, d);
	s1_play_song(g, s1_in_act(g, S1_ZONE_SCRAP_BRAIN, S1_BOSS_ACT) ? SONG_FINAL : s1_zone_song(g));
	g->objects[SLOT_CARD].kind = S1_TITLE_CARD;
	s1_enter(g, SCENE_CARD);
}

void s1_scene_card(struct game_state *g, const struct game_data *d)
{
	const struct s1_object *last = &g->objects[SLOT_CARD + S1_CARD_ACT];
	s1_show_objects(g, d);
	s1_begin_next_art(g);
	if (last->x != last->card.rest_x || g->art_queue.count)
		return;
	s1_reset_hud(g, d);
	load_act(g, d);
}

void s1_scene_delay(struct game_state *g, const struct game_data *d)
{
	(void)d;
	if (g->scene_frames < DELAY_FRAMES)
		return;
	memset(g->video.colours + S1_LINE_COLOURS, 0,
	       (MD_COLOURS - S1_LINE_COLOURS) * sizeof *g->video.colours);
	s1_enter(g, SCENE_FADE_IN);
}

static void begin_play(struct game_state *g, const struct game_data *d)
{
	if (in_credits(g)) {
		s1_queue_art(g, d, CUE_EXPLOSION);
		s1_queue_art(g, d, CUE_ANIMALS + g->zone);
	} else {
		for (unsigned i = 0; i < S1_CARD_PARTS; i++)
			g->objects[SLOT_CARD + i].phase = i ? CARD_LEAVING : CARD_NAME_LEAVING;
	}
	g->mode &= ~MODE_LOADING;
	s1_enter_or_pause(g, SCENE_PLAY);
}

void s1_scene_fade_in(struct game_state *g, const struct game_data *d)
{
	s1_fade_from_black(g->video.colours, g->video.goal_colours, S1_LINE_COLOURS);
	if (g->zone == S1_ZONE_LABYRINTH)
		s1_fade_from_black(g->video.water_colours, s1_act(g, d)->water_colours, S1_LINE_COLOURS);
	s1_begin_next_art(g);
	if (g->scene_frames == S1_FADE_FRAMES)
		begin_play(g, d);
}

/* The signpost takes the monitors' tiles, so there is no way back from here. */
static void near_signpost(struct game_state *g, const struct game_data *d)
{
	struct s1_camera *camera = &g->stage.camera;
	int line = camera->bounds.right - 256;
	if (g->act == S1_BOSS_ACT || camera->view.x < line || !g->clock_runs || camera->bounds.left == line)
		return;
	camera->bounds.left = (int16_t)line;
	s1_clear_art_queue(g);
	s1_queue_art(g, d, CUE_SIGNPOST);
}

static void follow_objects(struct game_state *g, const struct game_data *d)
{
	if (s1_sonic(g)->phase < SONIC_DYING)
		s1_move_camera(g, d);
	s1_list_sprites(g);
	s1_spawn_nearby(g, d);
	if (s1_zone(g)->cycle_colours)
		s1_zone(g)->cycle_colours(g, d);
	s1_begin_next_art(g);
	s1_run_motions(g);
	near_signpost(g, d);
}

static void end_demo(struct game_state *g)
{
	g->mode = in_credits(g) ? MODE_CREDITS : MODE_SEGA;
	g->countdown = DEMO_FADE_FRAMES;
	s1_begin_slow_fade(g);
	s1_enter(g, SCENE_DEMO_OVER);
}

void s1_scene_play(struct game_state *g, const struct game_data *d)
{
	g->act_frames++;
	s1_play_demo(g, d);
	if (s1_zone(g)->before_objects)
		s1_zone(g)->before_objects(g, d);
	s1_run_objects(g, d);
	/* QUIRK(demo-restart): a lost life ends a demo in REV00, and starts it again in REV01. */
	if (g->restart && d->revised) {
		s1_begin_act(g, d);
		return;
	}
	follow_objects(g, d);
	if (g->mode == MODE_DEMO && (g->restart || !g->countdown))
		end_demo(g);
	else if (g->restart && !d->revised)
		s1_begin_act(g, d);
	else if (g->mode == MODE_ACT || g->mode == MODE_DEMO)
		s1_enter_or_pause(g, SCENE_PLAY);
	else
		s1_begin_mode(g, d);
}

void s1_scene_demo_over(struct game_state *g, const struct game_data *d)
{
	s1_play_demo(g, d);
	s1_show_objects(g, d);
	s1_spawn_nearby(g, d);
	if (s1_slow_fade_due(g))
		s1_fade_to_black(&g->video);
	if (!g->countdown)
		s1_begin_mode(g, d);
}

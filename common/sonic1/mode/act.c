#include "sonic1/mode/act.h"

#include "sonic1/engine/art.h"
#include "sonic1/engine/palette.h"
#include "sonic1/hud/hud.h"
#include "sonic1/player/player.h"
#include "sonic1/stage/camera.h"
#include "sonic1/stage/motions.h"

enum { FADE_FRAMES = 22, DELAY_FRAMES = 4 };
enum { TILES_WHILE_LOADING = 9, TILES_WHILE_PLAYING = 3 };

static void enter(struct game_state *g, enum s1_scene scene)
{
	g->scene = (uint8_t)scene;
	g->scene_frames = 0;
}

static void queue_zone_art(struct game_state *g, const struct game_data *d, unsigned which)
{
	if (s1_act(g, d)->cues[which])
		s1_queue_art(g, d, s1_act(g, d)->cues[which]);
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

static void show_card(struct game_state *g, const struct game_data *d)
{
	g->next_asset = 1;
	s1_load_cue(g, d, CUE_CARDS);
	queue_zone_art(g, d, 0);
	s1_queue_art(g, d, CUE_ITEMS);
	memset(g->objects, 0, sizeof g->objects);
	memset(&g->stage, 0, sizeof g->stage);
	g->slots_reached = SLOT_FIRST_FREE;
	g->random = 0;

	memset(g->video.planes, UINT8_MAX, sizeof g->video.planes);
	g->video.parallax = (struct s1_parallax){ 0 };
	g->video.sprite_count = 0;
	memcpy(g->video.colours, s1_act(g, d)->colours, S1_LINE_COLOURS * sizeof *g->video.colours);
	g->air = S1_FULL_AIR;
	fill_with_water(g, s1_act(g, d));
	s1_play_song(g, s1_in_act(g, S1_ZONE_SCRAP_BRAIN, S1_BOSS_ACT) ? SONG_FINAL : s1_zone_song(g));
	g->objects[SLOT_CARD].kind = S1_TITLE_CARD;
	enter(g, SCENE_CARD);
}

static bool choose_act(struct game_state *g, const struct game_data *d)
{
	for (unsigned i = 0; i < S1_ACT_COUNT; i++) {
		if (s1_in_act(g, d->acts[i].zone, d->acts[i].act) && !d->acts[i].damage) {
			g->loaded_act = (uint8_t)i;
			return true;
		}
	}
	return false;
}

void s1_begin_game(struct game_state *g, const struct game_data *d)
{
	g->mode = MODE_ACT | MODE_LOADING;
	s1_load_cue(g, d, CUE_TITLE_SCREEN);
	s1_load_cue(g, d, CUE_MAIN);
	show_card(g, d);
}

static void load_act(struct game_state *g, const struct game_data *d)
{
	s1_reset_hud(g, d);
	s1_place_camera(g, d);
	queue_zone_art(g, d, 1);
	s1_fill_planes(g, d);
	if (s1_zone(g)->before_objects)
		s1_zone(g)->before_objects(g, d);
	s1_sonic(g)->kind = S1_SONIC;
	g->objects[SLOT_HUD].kind = S1_HUD;
	g->pad = g->input = (struct s1_pad){ 0 };
	for (unsigned i = 0; g->zone == S1_ZONE_LABYRINTH && i < 2; i++)
		g->objects[SLOT_SURFACE + i].kind = S1_WATER_SURFACE;
	classic_spawner_start(&g->spawner, &s1_act(g, d)->spawns, g->stage.camera.view.x);
	s1_spawn_nearby(g, d);
	s1_run_objects(g, d);
	s1_list_sprites(g);

	if (!g->checkpoint.number) {
		g->rings = g->ring_lives = 0;
		g->clock = (struct s1_clock){ 0 };
	}
	g->time_over = g->shielded = g->invincible = g->speed_shoes = g->restart = false;
	g->act_frames = 0;
	s1_start_motions(g);
	g->hud_changes = (uint8_t)((g->hud_changes & HUD_LIVES) | HUD_SCORE | HUD_RINGS);
	g->clock_runs = true;
	enter(g, SCENE_DELAY);
}

static void await_frame(struct game_state *g)
{
	enter(g, g->lives && g->pad.pressed & MD_START ? SCENE_PAUSE : SCENE_PLAY);
}

static void begin_play(struct game_state *g)
{
	for (unsigned i = 0; i < S1_CARD_PARTS; i++)
		g->objects[SLOT_CARD + i].phase = i ? CARD_LEAVING : CARD_NAME_LEAVING;
	g->mode &= ~MODE_LOADING;
	await_frame(g);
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

static void leave_act(struct game_state *g)
{
	if (g->mode == MODE_SEGA)
		s1_play_effect(g, SOUND_STOP);
	if (g->mode == MODE_SPECIAL)
		s1_play_effect(g, SOUND_SPECIAL_STAGE);
	if (g->mode == MODE_SEGA)
		s1_clear_art_queue(g);
	enter(g, SCENE_LEFT);
}

static void play(struct game_state *g, const struct game_data *d)
{
	g->act_frames++;
	if (s1_zone(g)->before_objects)
		s1_zone(g)->before_objects(g, d);
	s1_run_objects(g, d);
	if (!(g->restart && d->revised)) {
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
	if (g->restart) {
		g->mode |= MODE_LOADING;
		s1_play_effect(g, SOUND_FADE_OUT);
		s1_clear_art_queue(g);
		enter(g, SCENE_FADE_OUT);
	} else if (g->mode != MODE_ACT) {
		leave_act(g);
	} else {
		await_frame(g);
	}
}

static void slide_in_card(struct game_state *g, const struct game_data *d)
{
	const struct s1_object *last = &g->objects[SLOT_CARD + S1_CARD_ACT];
	s1_run_objects(g, d);
	s1_list_sprites(g);
	s1_begin_next_art(g);
	if (last->x == last->card.rest_x && !g->art_queue.count)
		load_act(g, d);
}

enum game_end s1_work(struct game_state *g, const struct game_data *d)
{
	g->scene_frames++;
	switch (g->scene) {
	case SCENE_PLAY: play(g, d); break;
	case SCENE_CARD: slide_in_card(g, d); break;
	case SCENE_PAUSE: enter(g, g->pad.pressed & MD_START ? SCENE_PLAY : SCENE_PAUSE); break;
	case SCENE_DELAY:
		if (g->scene_frames == DELAY_FRAMES) {
			memset(g->video.colours + S1_LINE_COLOURS, 0,
			       (MD_COLOURS - S1_LINE_COLOURS) * sizeof *g->video.colours);
			enter(g, SCENE_FADE_IN);
		}
		break;
	case SCENE_FADE_IN:
		s1_fade_from_black(g->video.colours, s1_act(g, d)->colours, S1_LINE_COLOURS);
		if (g->zone == S1_ZONE_LABYRINTH)
			s1_fade_from_black(g->video.water_colours, s1_act(g, d)->water_colours,
			                   S1_LINE_COLOURS);
		s1_begin_next_art(g);
		if (g->scene_frames == FADE_FRAMES)
			begin_play(g);
		break;
	case SCENE_FADE_OUT:
		s1_fade_to_black(&g->video);
		if (g->scene_frames < FADE_FRAMES)
			break;
		if (!choose_act(g, d))
			return GAME_END_NOT_BUILT;
		show_card(g, d);
		break;
	default:
		if (g->mode == MODE_SEGA)
			return GAME_END_GAME_OVER;
		return g->mode == MODE_SPECIAL ? GAME_END_SPECIAL_STAGE : GAME_END_NOT_BUILT;
	}
	return GAME_GOES_ON;
}

static void load_giant_ring(struct game_state *g, const struct game_data *d)
{
	enum { TILES_IN_FRAME = 14 };
	if (!g->stage.giant_ring_tiles || !d->tile[ART_GIANT_RING])
		return;
	unsigned first = g->stage.giant_ring_tiles -= TILES_IN_FRAME;
	s1_load_tiles(g, TILES_GIANT_RING + first, d->tile[ART_GIANT_RING] + first, TILES_IN_FRAME);
}

void s1_vertical_blank(struct game_state *g, const struct game_data *d)
{
	if (g->scene == SCENE_FADE_OUT || g->scene == SCENE_FADE_IN || g->scene == SCENE_LEFT) {
		s1_decompress_art(g, TILES_WHILE_LOADING);
		return;
	}
	g->video.sonic_frame = g->stage.sonic_frame;
	s1_fill_plane_edges(g, d);
	if (g->scene != SCENE_PAUSE) {
		load_giant_ring(g, d);
		if (s1_zone(g)->animate_tiles)
			s1_zone(g)->animate_tiles(g, d);
	}
	s1_update_hud(g, d);
	s1_decompress_art(g, g->scene == SCENE_CARD ? TILES_WHILE_LOADING : TILES_WHILE_PLAYING);
}

#include "sonic1/mode/scene.h"

#include "sonic1/engine/art.h"
#include "sonic1/hud/hud.h"
#include "sonic1/special/maze.h"
#include "sonic1/stage/camera.h"

/* The jobs of a vertical blank. */
enum blank {
	BLANK_PLAIN,
	BLANK_CHANT, /* does not read the controller */
	BLANK_FADE,
	BLANK_TITLE,
	BLANK_CARD,
	BLANK_PLAY,
	BLANK_MAZE,
	BLANK_SONIC, /* loads only his tiles */
	BLANK_PAUSE,
};
enum { TILES_WHILE_LOADING = 9, TILES_WHILE_PLAYING = 3 };

static const struct {
	enum blank blank;
	s1_rule *work;
} scenes[] = {
#define SCENE(name, blank, function) [SCENE_##name] = { BLANK_##blank, s1_scene_##function },
#include "sonic1/state/scenes.def"
#undef SCENE
};

void s1_begin_mode(struct game_state *g, const struct game_data *d)
{
	switch (g->mode & ~MODE_LOADING) {
	case MODE_SEGA: s1_begin_sega(g, d); break;
	case MODE_TITLE: s1_begin_title(g, d); break;
	case MODE_SPECIAL: s1_begin_maze(g, d); break;
	case MODE_CONTINUE: s1_begin_continue(g, d); break;
	case MODE_ENDING: s1_begin_ending(g, d); break;
	case MODE_CREDITS: s1_begin_credits(g, d); break;
	default: s1_begin_act(g, d); break;
	}
}

static enum blank next_blank(const struct game_state *g)
{
	enum blank blank = scenes[g->scene].blank;
	if (blank != BLANK_PAUSE)
		return blank;
	return g->mode == MODE_SPECIAL ? BLANK_MAZE : BLANK_PLAY;
}

bool s1_sends_water(const struct game_state *g)
{
	return next_blank(g) != BLANK_MAZE && next_blank(g) != BLANK_SONIC;
}

static void load_giant_ring(struct game_state *g, const struct game_data *d)
{
	enum { TILES_IN_FRAME = 14 };
	if (!g->stage.giant_ring_tiles || !d->tile[ART_GIANT_RING])
		return;
	unsigned first = g->stage.giant_ring_tiles -= TILES_IN_FRAME;
	s1_load_tiles(g, TILES_GIANT_RING + first, d->tile[ART_GIANT_RING] + first, TILES_IN_FRAME);
}

/* QUIRK(stale-sonic): a fade does not do this, so his last pose can be shown with the tiles of earlier ones.
 */
static void send_sonic(struct game_state *g, const struct game_data *d)
{
	if (g->video.sonic_frame != g->stage.sonic_frame)
		s1_load_sonic(g, d, g->stage.sonic_frame);
	g->video.sonic_frame = g->stage.sonic_frame;
}

static void update_act(struct game_state *g, const struct game_data *d, unsigned tiles)
{
	send_sonic(g, d);
	s1_fill_plane_edges(g, d);
	if (!g->paused) {
		load_giant_ring(g, d);
		if (s1_zone(g)->animate_tiles)
			s1_zone(g)->animate_tiles(g, d);
	}
	s1_update_hud(g, d);
	s1_decompress_art(g, tiles);
}

void s1_vertical_blank(struct game_state *g, const struct game_data *d)
{
	enum blank blank = next_blank(g);
	if (g->countdown && blank != BLANK_FADE && blank != BLANK_CARD)
		g->countdown--;
	switch (blank) {
	case BLANK_PLAY: update_act(g, d, TILES_WHILE_PLAYING); break;
	case BLANK_CARD: update_act(g, d, TILES_WHILE_LOADING); break;
	case BLANK_FADE: s1_decompress_art(g, TILES_WHILE_LOADING); break;
	case BLANK_TITLE:
		if (g->video.picture != PICTURE_STILL)
			s1_fill_title_edges(g, d);
		s1_decompress_art(g, TILES_WHILE_LOADING);
		break;
	case BLANK_MAZE:
		if (!g->paused)
			s1_step_backdrop(g, d);
		send_sonic(g, d);
		break;
	case BLANK_SONIC: send_sonic(g, d); break;
	default: break;
	}
}

void s1_run_frame(struct game_state *g, const struct game_data *d, unsigned buttons)
{
	g->sounds[0] = g->sounds[1] = 0;
	if (next_blank(g) != BLANK_CHANT)
		g->pad = (struct s1_pad){ (uint8_t)buttons, (uint8_t)(buttons & ~g->pad.held) };
	s1_vertical_blank(g, d);
	g->blank_effect = g->sounds[1];
	g->sounds[1] = 0;
	g->vblanks++;
	g->scene_frames++;
	scenes[g->scene].work(g, d);
}

void s1_enter_or_pause(struct game_state *g, enum s1_scene scene)
{
	g->paused = g->lives && (g->paused || g->pad.pressed & MD_START);
	g->paused_scene = (uint8_t)scene;
	s1_enter(g, g->paused ? SCENE_PAUSE : scene);
}

/* With the cheat, A leaves for the title, and B or C lets one frame through. QUIRK(slow-clock): the game
 * still counts as paused in that frame, so the clock and the moving tiles stand still. */
void s1_scene_pause(struct game_state *g, const struct game_data *d)
{
	(void)d;
	bool quits = g->menu.has_slow_motion && g->pad.pressed & MD_A;
	bool advances = g->menu.has_slow_motion && !quits && (g->pad.held & MD_B || g->pad.pressed & MD_C);
	if (!quits && !advances && !(g->pad.pressed & MD_START))
		return;
	if (quits)
		g->mode = MODE_TITLE;
	g->paused = advances;
	s1_enter(g, g->paused_scene);
}

void s1_enter_from(struct game_state *g, enum s1_scene scene, uint16_t colour)
{
	for (unsigned i = 0; i < MD_COLOURS; i++)
		g->video.colours[i] = colour;
	s1_enter(g, scene);
}

static bool end_fade_frame(struct game_state *g)
{
	s1_begin_next_art(g);
	return g->scene_frames == S1_FADE_FRAMES;
}

bool s1_fade_out(struct game_state *g)
{
	s1_fade_to_black(&g->video);
	return end_fade_frame(g);
}

bool s1_fade_in(struct game_state *g)
{
	s1_fade_from_black(g->video.colours, g->video.goal_colours, 0);
	return end_fade_frame(g);
}

bool s1_white_out(struct game_state *g)
{
	s1_fade_to_white(&g->video);
	return end_fade_frame(g);
}

bool s1_white_in(struct game_state *g)
{
	s1_fade_from_white(g->video.colours, g->video.goal_colours);
	return end_fade_frame(g);
}

void s1_begin_slow_fade(struct game_state *g)
{
	g->slow_fade.timer = 0;
}

bool s1_slow_fade_due(struct game_state *g)
{
	return s1_cycle_due(&g->slow_fade, 2);
}

void s1_clear_screen(struct game_state *g, enum s1_picture picture, unsigned backdrop)
{
	struct s1_video *video = &g->video;
	memset(video->planes, UINT8_MAX, sizeof video->planes);
	s1_clear_tiles(g, TILES_FRONT_PLANE, S1_PLANE_TILES);
	s1_clear_tiles(g, TILES_BACK_PLANE, S1_PLANE_TILES);
	video->parallax = (struct s1_parallax){ 0 };
	video->sprite_count = 0;
	video->picture = (uint8_t)picture;
	video->backdrop = (uint8_t)backdrop;
	/* QUIRK(first-slot-wiped): clearing the scroll runs on into the first slot, and frees it. */
	s1_sonic(g)->kind = S1_FREE;
	g->water.last_dry_line = MD_HEIGHT - 1;
	g->water.covers_screen = false;
}

void s1_clear_objects(struct game_state *g)
{
	memset(g->objects, 0, sizeof g->objects);
	g->slots_reached = SLOT_FIRST_FREE;
}

void s1_show_objects(struct game_state *g, const struct game_data *d)
{
	s1_run_objects(g, d);
	s1_list_sprites(g);
}

void s1_need(struct game_state *g, unsigned needs)
{
	g->needs = (uint8_t)needs;
	g->next_asset = 1;
}

void s1_reset_counters(struct game_state *g)
{
	g->lives = 3;
	g->rings = 0;
	g->clock = (struct s1_clock){ 0 };
	g->score = 0;
}

void s1_read_level(struct game_state *g, const struct game_data *d, enum s1_asset table, unsigned index)
{
	g->zone = s1_byte(d, table, (int)index * 2);
	g->act = s1_byte(d, table, (int)index * 2 + 1);
}

bool s1_choose_act(struct game_state *g, const struct game_data *d)
{
	const struct s1_act *act = s1_find_act(d, g->zone, g->act);
	if (act)
		g->loaded_act = (uint8_t)(act - d->acts);
	else
		g->end = GAME_END_NOT_BUILT;
	return act;
}

void s1_refuse_debug_mode(struct game_state *g)
{
	if (g->pad.held & MD_A)
		g->end = GAME_END_DEBUG_MODE;
}

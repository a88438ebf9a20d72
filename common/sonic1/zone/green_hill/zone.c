/* Green Hill's events, its water's colours and its moving tiles. */
#include "sonic1/zone/green_hill/zone.h"

#include "sonic1/engine/art.h"
#include "sonic1/engine/palette.h"
#include "sonic1/stage/events.h"

enum { ON_THE_WAY, NEARING_BOSS, AT_BOSS };
enum { FORK_X = 0x960 }; /* where the third act's high and low ways part */

static const struct s1_bottom bottoms[S1_ACTS_IN_ZONE][5] = {
	{ { 0, 0x300 }, { 0x1780, 0x400 } },
	{ { 0, 0x300 }, { 0xED0, 0x200 }, { 0x1600, 0x400 }, { 0x1D60, 0x300 } },
	{ { 0, 0x300 }, { 0x380, 0x310 } },
};

static void follow_fork(struct s1_camera *camera)
{
	enum { LOW_WAY_Y = 0x280, DEEP_END_X = 0x1380, LOW_WAY_END_X = 0x1700 };
	if (camera->view.y < LOW_WAY_Y || camera->view.x >= LOW_WAY_END_X) {
		camera->bottom_goal = ARENA_Y;
		camera->event = NEARING_BOSS;
	} else if (camera->view.x < DEEP_END_X) {
		camera->bottom_goal = camera->bounds.bottom = 0x4C0;
	} else {
		camera->bottom_goal = 0x400;
	}
}

static void events(struct game_state *g, const struct game_data *d)
{
	struct s1_camera *camera = &g->stage.camera;
	if (g->act != S1_BOSS_ACT || camera->event == ON_THE_WAY) {
		s1_follow_bottoms(g, bottoms[g->act % S1_ACTS_IN_ZONE]);
		if (g->act == S1_BOSS_ACT && s1_camera_past(g, FORK_X))
			follow_fork(camera);
	} else if (camera->event == AT_BOSS) {
		s1_close_way_back(g);
	} else if (!s1_camera_past(g, FORK_X)) {
		camera->event = ON_THE_WAY;
	} else if (s1_camera_past(g, ARENA_X)) {
		s1_start_boss(g, d, S1_BOSS, ARENA_X + 256, ARENA_Y - 128);
	}
}

void s1_cycle_green_hill(struct game_state *g, const struct game_data *d)
{
	struct s1_cycle *cycle = &g->stage.colours;
	if (s1_cycle_due(cycle, 5))
		s1_copy_colours(g->video.colours + 40, d, TABLE_WATER_COLOURS, cycle->frame++ % 4 * 4, 4);
}

/* Only one of them changes in a frame, and those after it lose that frame. */
static void animate_tiles(struct game_state *g, const struct game_data *d)
{
	struct s1_cycle *waterfall = &g->stage.tiles[0], *big = &g->stage.tiles[1],
			*small = &g->stage.tiles[2];
	if (s1_cycle_due(waterfall, 5)) {
		s1_load_art_frame(g, d, ART_WATERFALL, TILES_WATERFALL, 8, waterfall->frame++ % 2);
	} else if (s1_cycle_due(big, 15)) {
		s1_load_art_frame(g, d, ART_BIG_FLOWER, TILES_BIG_FLOWER, 16, big->frame++ % 2);
	} else if (s1_cycle_due(small, small->frame % 2 ? 7 : 127)) {
		unsigned step = small->frame++ % 4;
		s1_load_art_frame(g, d, ART_SMALL_FLOWER, TILES_SMALL_FLOWER, 12, step % 2 ? 1 : step);
	}
}

const struct s1_zone s1_green_hill = {
	.backgrounds = { &s1_green_hill_backgrounds[0], &s1_green_hill_backgrounds[1] },
	.events = events,
	.cycle_colours = s1_cycle_green_hill,
	.animate_tiles = animate_tiles,
	.has_loops = true,
};

/* Green Hill's events, its water's colours and its moving tiles. */
#include "sonic1/zone/green_hill/zone.h"

#include "sonic1/engine/art.h"

enum { ON_THE_WAY, NEARING_BOSS, AT_BOSS };
enum { FORK_X = 0x960 }; /* where the third act's high and low ways part */

/* From each x on, the lowest that the camera may go. */
static const struct {
	uint16_t x, bottom;
} bottoms[S1_BUILT_ACTS][4] = {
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

void s1_green_hill_events(struct game_state *g, const struct game_data *d)
{
	struct s1_camera *camera = &g->stage.camera;
	unsigned act = g->act < S1_BUILT_ACTS && !g->zone ? g->act : g->loaded_act;
	if (act != S1_BOSS_ACT || camera->event == ON_THE_WAY) {
		for (unsigned i = 0; i < COUNT_OF(bottoms[act]) && bottoms[act][i].bottom; i++)
			if ((uint16_t)camera->view.x >= bottoms[act][i].x)
				camera->bottom_goal = (int16_t)bottoms[act][i].bottom;
		if (act == S1_BOSS_ACT && camera->view.x >= FORK_X)
			follow_fork(camera);
	} else if (camera->event == AT_BOSS) {
		camera->bounds.left = camera->view.x;
	} else if (camera->view.x < FORK_X) {
		camera->event = ON_THE_WAY;
	} else if (camera->view.x >= ARENA_X) {
		s1_spawn(g, S1_BOSS, ARENA_X + 256, ARENA_Y - 128);
		s1_play_song(g, SONG_BOSS);
		s1_queue_art(g, d, CUE_BOSS);
		g->stage.arena_locked = true;
		camera->event = AT_BOSS;
	}
}

void s1_green_hill_cycle_colours(struct game_state *g, const struct game_data *d)
{
	enum { FIRST_COLOUR = 40, COLOURS = 4, FRAMES = 4 };
	struct s1_cycle *cycle = &g->stage.water_colours;
	if (--cycle->timer >= 0)
		return;
	cycle->timer = 5;
	int first = cycle->frame++ % FRAMES * COLOURS;
	for (int i = 0; i < COLOURS; i++)
		g->video.colours[FIRST_COLOUR + i] =
			(uint16_t)s1_word(d, TABLE_WATER_COLOURS, (first + i) * 2);
}

static void load_frame(struct game_state *g, const struct game_data *d, enum s1_asset art, unsigned slot,
                       unsigned tiles, unsigned frame)
{
	if (d->tile[art])
		s1_load_tiles(g, slot, d->tile[art] + frame * tiles, tiles);
}

/* Only one of them changes in a frame, and those after it lose that frame. */
void s1_green_hill_animate_tiles(struct game_state *g, const struct game_data *d)
{
	struct s1_stage *stage = &g->stage;
	if (--stage->waterfall.timer < 0) {
		stage->waterfall.timer = 5;
		load_frame(g, d, ART_WATERFALL, TILES_WATERFALL, 8, stage->waterfall.frame++ % 2);
	} else if (--stage->big_flower.timer < 0) {
		stage->big_flower.timer = 15;
		load_frame(g, d, ART_BIG_FLOWER, TILES_BIG_FLOWER, 16, stage->big_flower.frame++ % 2);
	} else if (--stage->small_flower.timer < 0) {
		unsigned step = stage->small_flower.frame++ % 4;
		bool between = step % 2;
		stage->small_flower.timer = between ? 7 : 127;
		load_frame(g, d, ART_SMALL_FLOWER, TILES_SMALL_FLOWER, 12, between ? 1 : step);
	}
}

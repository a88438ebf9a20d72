/* Marble's events and its moving tiles. */
#include "sonic1/zone/marble/zone.h"

#include "sonic1/engine/art.h"
#include "sonic1/engine/palette.h"
#include "sonic1/stage/events.h"

/* The first act leads down through two halls and up again. */
enum { ON_SURFACE, IN_UPPER_HALL, GOING_DOWN, IN_LOWER_HALL };
enum { UPPER_HALL_Y = 0x340, SHAFT_Y = 0x370, LOWER_HALL_Y = 0x500, LOWER_HALL_X = 0xB80 };

static void follow_upper_hall(struct game_state *g, struct s1_camera *camera)
{
	camera->bounds.top = 0;
	if (s1_camera_past(g, 0xE00))
		return;
	camera->bounds.top = camera->bottom_goal = UPPER_HALL_Y;
	if (s1_camera_past(g, 0xA90))
		return;
	camera->bottom_goal = LOWER_HALL_Y;
	camera->event += s1_camera_below(g, SHAFT_Y);
}

static void follow_lower_hall(struct game_state *g, const struct game_data *d, struct s1_camera *camera)
{
	if (d->revised && !s1_camera_past(g, LOWER_HALL_X)) {
		camera->bounds.top -= camera->bounds.top == UPPER_HALL_Y ? 0 : 2;
		return;
	}
	if (d->revised && camera->bounds.top != LOWER_HALL_Y) {
		if (!s1_camera_below(g, LOWER_HALL_Y))
			return;
		camera->bounds.top = LOWER_HALL_Y;
	}
	if (s1_camera_past(g, 0xE70)) {
		camera->bounds.top = 0;
		camera->bottom_goal = s1_camera_past(g, 0x1430) ? 0x210 : LOWER_HALL_Y;
	}
}

static void follow_first_act(struct game_state *g, const struct game_data *d)
{
	static const struct s1_bottom surface[] = {
		{ 0, 0x1D0 }, { 0x700, 0x220 }, { 0xD00, UPPER_HALL_Y }, { 0 }
	};
	struct s1_camera *camera = &g->stage.camera;
	if (camera->event == ON_SURFACE) {
		s1_follow_bottoms(g, surface);
		camera->event += s1_camera_past(g, 0xD00) && s1_camera_below(g, UPPER_HALL_Y);
	} else if (camera->event == IN_LOWER_HALL) {
		follow_lower_hall(g, d, camera);
	} else if (!s1_camera_below(g, camera->event == IN_UPPER_HALL ? UPPER_HALL_Y : SHAFT_Y)) {
		camera->event--;
	} else if (camera->event == IN_UPPER_HALL) {
		follow_upper_hall(g, camera);
	} else if (s1_camera_below(g, LOWER_HALL_Y) && (!d->revised || s1_camera_past(g, LOWER_HALL_X))) {
		camera->bounds.top = LOWER_HALL_Y;
		camera->event = IN_LOWER_HALL;
	}
}

static void events(struct game_state *g, const struct game_data *d)
{
	static const struct s1_bottom second[] = { { 0, 0x520 }, { 0x1700, 0x200 }, { 0 } },
				      third[] = { { 0, 0x720 }, { ARENA_X - 672, ARENA_Y }, { 0 } };
	if (!g->act) {
		follow_first_act(g, d);
	} else if (g->act != S1_BOSS_ACT) {
		s1_follow_bottoms(g, second);
	} else if (g->stage.camera.event) {
		s1_close_way_back(g);
	} else {
		s1_follow_bottoms(g, third);
		if (s1_camera_past(g, ARENA_X - 16))
			s1_start_boss(g, d, S1_MARBLE_BOSS, ARENA_X + 496, ARENA_Y + 28);
	}
}

/* The magma is a picture 32 pixels square that slides sideways, two pixels at a time. */
enum { MAGMA_FRAMES = 3, MAGMA_ROW_BYTES = 16, MAGMA_SIDE = 4, TILE_ROW_BYTES = 4, MAGMA_BYTES = 512 };

/* Puts a column of its tiles in the bank for each frame and each place. */
static bool prepare(struct game_data *d)
{
	enum { COLUMNS = MAGMA_FRAMES * MAGMA_ROW_BYTES, COLUMN_BYTES = MAGMA_SIDE * S1_TILE_BYTES };
	if (!d->at[ART_MAGMA] || d->bank_size + (size_t)COLUMNS * MAGMA_SIDE > S1_BANK_TILES)
		return true;
	d->tile[ART_MAGMA] = (uint16_t)d->bank_size;
	for (int column = 0; column < COLUMNS; column++, d->bank_size += MAGMA_SIDE)
		for (int i = 0; i < COLUMN_BYTES; i++)
			d->bank[d->bank_size + (size_t)i / S1_TILE_BYTES][i % S1_TILE_BYTES] =
				s1_byte(d, ART_MAGMA,
			                column / MAGMA_ROW_BYTES * MAGMA_BYTES +
			                        i / TILE_ROW_BYTES * MAGMA_ROW_BYTES +
			                        (column + i % TILE_ROW_BYTES) % MAGMA_ROW_BYTES);
	return true;
}

static void animate_tiles(struct game_state *g, const struct game_data *d)
{
	enum { TILES_MAGMA = 0x2D2, TILES_LAVA = 0x2E2, TILES_TORCH = 0x2F2 };
	struct s1_cycle *lava = &g->stage.tiles[0], *magma = &g->stage.tiles[1], *torch = &g->stage.tiles[2];
	if (s1_cycle_due(lava, 19)) {
		lava->frame = (lava->frame + 1) % MAGMA_FRAMES;
		s1_load_art_frame(g, d, ART_LAVA, TILES_LAVA, 8, lava->frame);
	}
	if (s1_cycle_due(magma, 1)) {
		for (unsigned i = 0; i < MAGMA_SIDE; i++)
			s1_load_art_frame(g, d, ART_MAGMA, TILES_MAGMA + i * MAGMA_SIDE, MAGMA_SIDE,
			                  lava->frame * MAGMA_ROW_BYTES +
			                          ((unsigned)s1_swing(g, SWING_64) + i * TILE_ROW_BYTES) %
			                                  MAGMA_ROW_BYTES);
	} else if (s1_cycle_due(torch, 7)) {
		s1_load_art_frame(g, d, ART_TORCH, TILES_TORCH, 6, torch->frame++ % 4);
	}
}

const struct s1_zone s1_marble = {
	.backgrounds = { &s1_marble_backgrounds[0], &s1_marble_backgrounds[1] },
	.prepare = prepare,
	.events = events,
	.animate_tiles = animate_tiles,
};

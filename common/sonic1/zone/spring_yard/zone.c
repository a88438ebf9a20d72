/* Spring Yard's events, its lights, and its background of clouds, mountains, buildings and bushes. */
#include "sonic1/zone/spring_yard/zone.h"

#include "sonic1/engine/art.h"
#include "sonic1/engine/palette.h"
#include "sonic1/stage/events.h"

enum { RATE_DOWN = 48 };

static void place_first(struct s1_camera *camera)
{
	camera->bands[BAND_FIRST].y = (int16_t)((uint16_t)camera->view.y * RATE_DOWN >> 8);
}

static int16_t follow_first(struct s1_camera *camera)
{
	s1_drift_across(camera, BAND_FIRST, 64);
	return s1_drift_down(camera, RATE_DOWN);
}

static void place_revised(struct s1_camera *camera)
{
	place_first(camera);
	camera->bands[BAND_FIRST].y++;
}

static int16_t follow_revised(struct s1_camera *camera)
{
	return s1_drift_down(camera, RATE_DOWN);
}

static struct s1_line_scroll scroll_revised(const struct game_data *d, const struct s1_parallax *at, int line)
{
	enum { MOUNTAINS = 8, BUILDINGS = 13, BUSHES = 19, END = 33 };
	(void)d;
	int row = ((at->background_y & 0x1FF) + line) / S1_BLOCK, half = s1_share(at, 1), x = 0;
	if (row < MOUNTAINS)
		x = s1_fan(-half, at->x - s1_share(at, 3), row);
	else if (row < BUSHES)
		x = s1_share(at, row < BUILDINGS ? 3 : 2);
	else if (row < END)
		x = s1_fan(-half, (half - at->x) * 16 / (END - BUSHES), row - BUSHES);
	return (struct s1_line_scroll){ x, 0 };
}

static const struct s1_background backgrounds[2] = {
	{ .place = place_first, .follow = follow_first, .scroll = s1_scroll_whole },
	{ .place = place_revised,
	  .follow = follow_revised,
	  .scroll = scroll_revised,
	  .strips = s1_all_repeated },
};

static void events(struct game_state *g, const struct game_data *d)
{
	enum { ON_THE_WAY, FLOOR_LAID };
	struct s1_camera *camera = &g->stage.camera;
	if (g->act == 1)
		camera->bottom_goal =
			s1_camera_past(g, 0x25A0) && (uint16_t)s1_sonic(g)->y < 0x4D0 ? 0x420 : 0x520;
	if (g->act != S1_BOSS_ACT)
		return;
	if (camera->event == ON_THE_WAY) {
		camera->event += s1_camera_past(g, ARENA_X - MD_WIDTH) && s1_spawn(g, S1_BOSS_BLOCK, 0, 0);
	} else if (camera->event > FLOOR_LAID) {
		s1_close_way_back(g);
	} else if (s1_camera_past(g, ARENA_X)) {
		camera->bottom_goal = ARENA_Y;
		s1_start_boss(g, d, S1_YARD_BOSS, ARENA_X + 432, ARENA_Y + 14);
	}
}

static void cycle_colours(struct game_state *g, const struct game_data *d)
{
	if (!s1_cycle_due(&g->stage.colours, 5))
		return;
	unsigned step = g->stage.colours.frame++ % 4;
	s1_copy_colours(g->video.colours + 55, d, TABLE_YARD_LIGHTS, step * 4, 4);
	s1_copy_colours(g->video.colours + 59, d, TABLE_YARD_SIGNS, step * 2, 1);
	s1_copy_colours(g->video.colours + 61, d, TABLE_YARD_SIGNS, step * 2 + 1, 1);
}

const struct s1_zone s1_spring_yard = {
	.backgrounds = { &backgrounds[0], &backgrounds[1] },
	.events = events,
	.cycle_colours = cycle_colours,
};

/* Star Light's events, its lights, and its background of stars and buildings. */
#include "sonic1/zone/star_light/zone.h"

#include "sonic1/engine/palette.h"
#include "sonic1/stage/events.h"

enum { TOP = 192, RATE = 128 };

static void place(struct s1_camera *camera)
{
	camera->bands[BAND_FIRST].y = (int16_t)((uint16_t)camera->view.y / 2 + TOP);
}

/* In REV00 its x moves too, but no columns are drawn for that. */
static int16_t follow_first(struct s1_camera *camera)
{
	s1_drift_across(camera, BAND_FIRST, RATE);
	camera->bands[BAND_FIRST].edges = 0;
	return s1_drift_down(camera, RATE);
}

static int16_t follow_revised(struct s1_camera *camera)
{
	return s1_drift_down(camera, RATE);
}

static struct s1_line_scroll scroll(const struct game_data *d, const struct s1_parallax *at, int line)
{
	enum { FAR_BUILDINGS = 28, NEAR_BUILDINGS = 33, WORKS = 38, END = 68 };
	int row = (((at->background_y - TOP) & 0x3FF) + line) / S1_BLOCK, eighth = s1_share(at, 3), x = 0;
	if (row < FAR_BUILDINGS)
		x = s1_fan(-at->x, (at->x - eighth) * 16 / FAR_BUILDINGS, row);
	else if (row < NEAR_BUILDINGS)
		x = eighth - (d->revised ? -eighth >> 1 : 0);
	else if (row < END)
		x = s1_share(at, row < WORKS ? 2 : 1);
	return (struct s1_line_scroll){ x, 0 };
}

static const struct s1_background backgrounds[2] = {
	{ .place = place, .follow = follow_first, .scroll = scroll, .strips = s1_all_repeated },
	{ .place = place, .follow = follow_revised, .scroll = scroll, .strips = s1_all_repeated },
};

static void events(struct game_state *g, const struct game_data *d)
{
	enum { ON_THE_WAY, NEARING_BOSS, AT_BOSS };
	struct s1_camera *camera = &g->stage.camera;
	if (g->act != S1_BOSS_ACT)
		return;
	if (camera->event == AT_BOSS) {
		s1_close_way_back(g);
	} else if (camera->event == NEARING_BOSS && s1_camera_past(g, ARENA_X)) {
		s1_start_boss(g, d, S1_STAR_BOSS, ARENA_X + 392, ARENA_Y + 24);
	} else if (s1_camera_past(g, ARENA_X - 400)) {
		camera->bottom_goal = ARENA_Y;
		camera->event = NEARING_BOSS;
	}
}

static void cycle_colours(struct game_state *g, const struct game_data *d)
{
	struct s1_cycle *cycle = &g->stage.colours;
	if (!s1_cycle_due(cycle, 7))
		return;
	cycle->frame = (cycle->frame + 1) % 6;
	s1_copy_colours(g->video.colours + 43, d, TABLE_STAR_LIGHTS, cycle->frame * 3U, 1);
	s1_copy_colours(g->video.colours + 45, d, TABLE_STAR_LIGHTS, cycle->frame * 3U + 1, 2);
}

const struct s1_zone s1_star_light = {
	.backgrounds = { &backgrounds[0], &backgrounds[1] },
	.events = events,
	.cycle_colours = cycle_colours,
	.has_loops = true,
};

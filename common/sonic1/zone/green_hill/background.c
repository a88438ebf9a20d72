/* Clouds, mountains, hills, and water that moves faster with each line. */
#include "sonic1/zone/green_hill/zone.h"

enum { CLOUD_BAND = 16, MOUNTAINS = 64, HILLS = 112, WATER = 152, WATER_LINES = 104 };
enum { MOUNTAIN_RATE = 96, HILL_RATE = 128 };

static const struct s1_strip strips[] = {
	{ 4, S1_REPEATED }, { 3, BAND_THIRD }, { 3, BAND_SECOND }, { 0, S1_REPEATED }
};

static int horizon(const struct s1_camera *camera, int highest)
{
	return highest - (camera->view.y & 0x7FF) / 32;
}

static int water_x(const struct s1_parallax *at, int row, int lag)
{
	int hills = at->band_x[BAND_SECOND], gain = (int16_t)(at->x - lag - hills);
	return hills + (row < WATER ? 0 : (int16_t)(gain * 256 / WATER_LINES) * (row - WATER) >> 8);
}

static int16_t follow_first(struct s1_camera *camera)
{
	s1_drift_across(camera, BAND_FIRST, MOUNTAIN_RATE);
	s1_drift_down(camera, 0);
	s1_drift_across(camera, BAND_SECOND, HILL_RATE);
	return s1_set_background_y(camera, horizon(camera, 38));
}

static void place_first(struct s1_camera *camera)
{
	follow_first(camera);
}

static struct s1_line_scroll scroll_first(const struct game_data *d, const struct s1_parallax *at, int line)
{
	(void)d;
	int row = line + at->background_y;
	return (struct s1_line_scroll){ row < HILLS ? at->band_x[BAND_FIRST] : water_x(at, row, 512), 0 };
}

static void place_revised(struct s1_camera *camera)
{
	camera->bands[BAND_FIRST].x = camera->bands[BAND_FIRST].y = 0;
}

static int16_t follow_revised(struct s1_camera *camera)
{
	s1_drift_across(camera, BAND_THIRD, MOUNTAIN_RATE);
	s1_drift_across(camera, BAND_SECOND, HILL_RATE);
	int y = horizon(camera, 32);
	return (int16_t)(y < 0 ? 0 : y);
}

static struct s1_line_scroll scroll_revised(const struct game_data *d, const struct s1_parallax *at, int line)
{
	(void)d;
	int row = line + at->background_y;
	if (row >= HILLS)
		return (struct s1_line_scroll){ water_x(at, row, 0), 0 };
	int quarters = row >= MOUNTAINS ? 0 : row < 2 * CLOUD_BAND ? 4 : 5 - row / CLOUD_BAND;
	return (struct s1_line_scroll){ at->band_x[BAND_THIRD] + at->age * quarters / 4, 0 };
}

const struct s1_background s1_green_hill_backgrounds[2] = {
	{ place_first, follow_first, scroll_first, strips, .split = HILLS },
	{ place_revised, follow_revised, scroll_revised, strips, .stays_level = true },
};

static void place_first_ending(struct s1_camera *camera)
{
	camera->bands[BAND_FIRST].y = camera->bands[BAND_SECOND].y = 30;
}

static void place_revised_ending(struct s1_camera *camera)
{
	camera->bands[BAND_FIRST].x = camera->bands[BAND_SECOND].x = (int16_t)(camera->view.x / 2);
	camera->bands[BAND_THIRD].x = (int16_t)(camera->view.x / 8 * 3);
	camera->bands[BAND_FIRST].y = 0;
}

const struct s1_background s1_ending_backgrounds[2] = {
	{ place_first_ending, follow_first, scroll_first, strips, .split = HILLS },
	{ place_revised_ending, follow_revised, scroll_revised, strips, .stays_level = true },
};

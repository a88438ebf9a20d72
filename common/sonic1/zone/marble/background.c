/* Clouds, mountains, bushes, and the halls below them. */
#include "sonic1/zone/marble/zone.h"

enum { TOP = 512, CLOUD_ROWS = 5 };

static const struct s1_strip strips[] = {
	{ CLOUD_ROWS, S1_REPEATED }, { 2, BAND_THIRD }, { 9, BAND_SECOND }, { 0, BAND_FIRST }
};

static int16_t follow_halls(struct s1_camera *camera)
{
	enum { SURFACE = 0x1C8 }; /* it stays while the camera is above this */
	int below = (uint16_t)camera->view.y - SURFACE;
	s1_drift_across(camera, BAND_FIRST, 192);
	return s1_set_background_y(camera, TOP + (below < 0 ? 0 : (int16_t)(below * 3) >> 2));
}

/* REV00 tests for new rows twice. */
static int16_t follow_first(struct s1_camera *camera)
{
	s1_drift_down(camera, 0);
	return follow_halls(camera);
}

static int16_t follow_revised(struct s1_camera *camera)
{
	s1_drift_across(camera, BAND_THIRD, 64);
	s1_drift_across(camera, BAND_SECOND, 128);
	return follow_halls(camera);
}

static struct s1_line_scroll scroll_revised(const struct game_data *d, const struct s1_parallax *at, int line)
{
	(void)d;
	int y = at->background_y + line;
	unsigned band = s1_band_at(&s1_marble_backgrounds[1], y);
	if (band != S1_REPEATED)
		return (struct s1_line_scroll){ at->band_x[band], 0 };
	int gain = (at->x - s1_share(at, 2)) * 8 / CLOUD_ROWS;
	return (struct s1_line_scroll){ s1_fan(-s1_share(at, 1), gain, (y - TOP) / S1_BLOCK), 0 };
}

const struct s1_background s1_marble_backgrounds[2] = {
	{ .follow = follow_first, .scroll = s1_scroll_whole },
	{ .follow = follow_revised, .scroll = scroll_revised, .strips = strips, .top = TOP },
};

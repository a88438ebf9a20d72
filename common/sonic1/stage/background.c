#include "sonic1/stage/background.h"

const struct s1_strip s1_all_repeated[] = { { 0, S1_REPEATED } };

const struct s1_background *s1_background(const struct game_data *d, unsigned zone, unsigned act)
{
	const struct s1_zone *settings = s1_zone_numbered(zone);
	if (d->revised && !act && settings->revised_first_act)
		return settings->revised_first_act;
	return settings->backgrounds[d->revised];
}

unsigned s1_band_at(const struct s1_background *background, int y)
{
	const struct s1_strip *strip = background->strips;
	if (!strip)
		return BAND_FIRST;
	for (int row = (y - background->top) >> 4; strip->rows && row >= strip->rows; strip++)
		row -= strip->rows;
	return strip->band;
}

static void advance(int16_t *pixels, uint16_t *fraction, int distance)
{
	uint32_t place = ((uint32_t)(uint16_t)*pixels << 16 | *fraction) + (uint32_t)distance;
	*pixels = (int16_t)(place >> 16);
	*fraction = (uint16_t)place;
}

void s1_drift_across(struct s1_camera *camera, enum s1_band band, int rate)
{
	struct s1_scroll *scroll = &camera->bands[band];
	advance(&scroll->x, &scroll->x_fraction, camera->moved_x * rate);
	s1_note_crossing(scroll, &scroll->x_half, scroll->x, camera->moved_x < 0 ? EDGE_LEFT : EDGE_RIGHT);
}

int16_t s1_drift_down(struct s1_camera *camera, int rate)
{
	struct s1_scroll *scroll = &camera->bands[BAND_FIRST];
	advance(&scroll->y, &scroll->y_fraction, camera->moved_y * rate);
	s1_note_crossing(scroll, &scroll->y_half, scroll->y,
	                 camera->moved_y * rate < 0 ? EDGE_TOP : EDGE_BOTTOM);
	return scroll->y;
}

int16_t s1_set_background_y(struct s1_camera *camera, int y)
{
	struct s1_scroll *scroll = &camera->bands[BAND_FIRST];
	s1_note_crossing(scroll, &scroll->y_half, y, y < scroll->y ? EDGE_TOP : EDGE_BOTTOM);
	scroll->y = (int16_t)y;
	return scroll->y;
}

struct s1_line_scroll s1_scroll_whole(const struct game_data *d, const struct s1_parallax *at, int line)
{
	(void)d;
	(void)line;
	return (struct s1_line_scroll){ at->band_x[BAND_FIRST], 0 };
}

/* Squares that turn into fish before bubbles and into birds before clouds, by a script in the ROM: the
 * original's PalCycle_SS and SS_BGAnimate. */
#include "sonic1/engine/art.h"
#include "sonic1/engine/palette.h"
#include "sonic1/special/maze.h"

/* A step of the script. */
enum { STEP_DURATION, STEP_MOTION, STEP_BACK_PLANE, STEP_COLOURS, STEP_BYTES, STEPS = 32, LONG_STEP = 511 };
enum { MOTION_NONE = 0, MOTION_FISH = 6, MOTION_FIRST_BIRD = 8, MOTION_BIRDS = 12 };
enum { ANIMAL_COLOURS = 39, SQUARE_COLOURS = 55, SET_COLOURS = 6, SHADE_COLOURS = 3 };

/* While there are only squares, a code changes the three shades of one of two sets, and with its lowest bit
 * the six colours that the second set begins with. */
static void shade_squares(uint16_t *colours, const struct game_data *d, unsigned code)
{
	enum { SHADES = 5, SET_SIZE = SET_COLOURS + SHADES * SHADE_COLOURS };
	unsigned set = code / 2 >= SHADES, first = set * SET_SIZE;
	if (code % 2)
		s1_copy_colours(colours + SQUARE_COLOURS, d, TABLE_SQUARE_COLOURS, first, SET_COLOURS);
	s1_copy_colours(colours + ANIMAL_COLOURS + SET_COLOURS + set * S1_LINE_COLOURS, d,
	                TABLE_SQUARE_COLOURS, first + SET_COLOURS + (code / 2 - set * SHADES) * SHADE_COLOURS,
	                SHADE_COLOURS);
}

void s1_step_backdrop(struct game_state *g, const struct game_data *d)
{
	enum { SHADING = 0x80, FRONT_UNIT = 0x400 / S1_TILE_BYTES, BACK_UNIT = 0x2000 / S1_TILE_BYTES };
	struct s1_maze_backdrop *backdrop = &g->maze.backdrop;
	if (--backdrop->timer >= 0)
		return;
	int step = backdrop->next_step++ % STEPS * STEP_BYTES;
	int duration = s1_signed_byte(d, TABLE_BACKDROP_STEPS, step + STEP_DURATION);
	backdrop->timer = (int16_t)(duration < 0 ? LONG_STEP : duration);
	backdrop->motion = s1_byte(d, TABLE_BACKDROP_STEPS, step + STEP_MOTION);
	backdrop->front =
		(uint16_t)(s1_byte(d, TABLE_BACKDROP_PLANES, backdrop->motion) * FRONT_UNIT +
	                   s1_byte(d, TABLE_BACKDROP_PLANES, backdrop->motion + 1) * S1_PLANE_TILES);
	backdrop->back = (uint16_t)(s1_byte(d, TABLE_BACKDROP_STEPS, step + STEP_BACK_PLANE) * BACK_UNIT);
	unsigned code = s1_byte(d, TABLE_BACKDROP_STEPS, step + STEP_COLOURS);
	if (code & SHADING)
		shade_squares(g->video.colours, d, code - SHADING);
	else
		s1_copy_colours(g->video.colours + ANIMAL_COLOURS, d, TABLE_ANIMAL_COLOURS, code / 2,
		                SET_COLOURS);
}

void s1_move_backdrop(struct s1_maze_backdrop *backdrop)
{
	backdrop->shows_clouds = backdrop->motion >= MOTION_FIRST_BIRD;
	backdrop->sway_age += !backdrop->shows_clouds;
	if (backdrop->motion == MOTION_NONE) {
		backdrop->back_y = 0;
	} else if (backdrop->motion == MOTION_FISH) {
		backdrop->front_x++;
		backdrop->back_y++;
	} else if (backdrop->motion == MOTION_BIRDS) {
		backdrop->front_x--;
		backdrop->cloud_age++;
	}
}

/* A table has one less than the number of bands, and then their heights. */
static int band_at(const struct game_data *d, enum s1_asset bands, int y)
{
	int band = 0;
	while (band < s1_byte(d, bands, 0) && (y -= s1_byte(d, bands, 1 + band)) >= 0)
		band++;
	return band;
}

int s1_backdrop_x(const struct s1_maze_backdrop *backdrop, const struct game_data *d, int line)
{
	enum { FIRST_CLOUD_EIGHTHS = 12 }; /* of a pixel in a frame; each band below has one less */
	int y = (uint8_t)(line + backdrop->back_y);
	if (backdrop->shows_clouds)
		return -(-backdrop->cloud_age * (FIRST_CLOUD_EIGHTHS - band_at(d, TABLE_CLOUD_BANDS, y)) >>
		         3);
	if (!backdrop->sway_age)
		return 0;
	int row = 2 * band_at(d, TABLE_BUBBLE_BANDS, y);
	uint8_t angle = (uint8_t)((backdrop->sway_age - 1) * s1_signed_byte(d, TABLE_BUBBLE_SWAYS, row + 1));
	return -(classic_sin(&d->trig, angle) * s1_byte(d, TABLE_BUBBLE_SWAYS, row) >> 8);
}

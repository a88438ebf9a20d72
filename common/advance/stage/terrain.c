#include "advance/stage/terrain.h"

enum { TILE = 8, FULL = 8, REACH = 2 };

/* Sensors are the largest part of a step. Compiled once for each axis, a search works out its row or column
 * only once. */
#define FOR_EACH_AXIS inline __attribute__((always_inline))

/* How a tile is filled along a sensor's line: 0 not at all, FULL, or else as the ROM has it, positive for
 * ground that starts at that pixel less one and negative for ground that ends at the pixel opposite. `met`
 * gets the cell, unless the answer is 0. */
static FOR_EACH_AXIS int filling(const struct adv_collision *c, int x, int y, unsigned layer, bool sideways,
                                 int *met)
{
	x = clamp32(x, 0, c->width - 1);
	y = clamp32(y, 0, c->height - 1);
	unsigned cell = adv_collision_cell(c, layer & ADV_LAYER_BACK, x, y);
	unsigned tile = cell & ADV_CELL_TILE;
	bool flip_x = cell & ADV_CELL_FLIP_X;
	bool flip_y = cell & ADV_CELL_FLIP_Y;

	unsigned line = (sideways ? y : x) % TILE ^ ((sideways ? flip_y : flip_x) ? TILE - 1 : 0);
	unsigned both = c->heights[tile * TILE + line];
	unsigned nibble = sideways ? both & 15 : both >> 4;
	if (nibble == 0 || (layer & ADV_SKIP_LEDGES && adv_collision_flags(c, tile) & 1))
		return 0;

	*met = (int)cell;
	if (nibble == FULL)
		return FULL;
	if (sideways ? flip_x : flip_y)
		nibble ^= 8;
	return nibble < 8 ? (int)nibble : (int)nibble - 16;
}

static inline uint8_t angle_of(const struct adv_collision *c, unsigned cell)
{
	int stored = c->angles[cell & ADV_CELL_TILE];
	int turned = cell & ADV_CELL_FLIP_X ? -stored : stored;
	return (uint8_t)(cell & ADV_CELL_FLIP_Y ? 128 - turned : turned);
}

/* The distance to ground that fills its tile as given, were that the sensor's own tile. */
static inline int distance_within(int fill, int along, bool forward)
{
	int into = along & (TILE - 1);
	int ahead = forward ? TILE - 1 - into : into;
	if (fill == 0)
		return ahead + 1;
	if (fill == FULL)
		return ahead - TILE;
	return fill > 0 ? fill - 1 - into : fill + into;
}

static FOR_EACH_AXIS int search(const struct adv_collision *c, int x, int y, unsigned layer, bool sideways,
                                int step, int *met, int reach)
{
	int dx = sideways ? step : 0, dy = sideways ? 0 : step;
	int tiles = 0;
	int fill = filling(c, x, y, layer, sideways, met);
	if (fill == 0) {
		while (fill == 0 && tiles < reach) {
			tiles++;
			fill = filling(c, x + dx * tiles, y + dy * tiles, layer, sideways, met);
		}
	} else {
		while (fill == FULL && tiles > -reach) {
			int behind =
				filling(c, x + dx * (tiles - 1), y + dy * (tiles - 1), layer, sideways, met);
			if (behind == 0)
				break;
			fill = behind;
			tiles--;
		}
	}
	return tiles * TILE + distance_within(fill, sideways ? x : y, step > 0);
}

static FOR_EACH_AXIS int sense(const struct adv_level *level, int x, int y, unsigned layer, enum adv_way way,
                               uint8_t *angle, int reach)
{
	const struct adv_collision *c = &level->collision;
	int met = -1, dx = adv_way_dx(way);
	int distance = dx ? search(c, x, y, layer, true, dx * TILE, &met, reach)
	                  : search(c, x, y, layer, false, adv_way_dy(way) * TILE, &met, reach);
	if (angle && met >= 0)
		*angle = angle_of(c, (unsigned)met);
	return distance;
}

int adv_terrain_sense(const struct adv_level *level, int x, int y, unsigned layer, enum adv_way way,
                      uint8_t *angle)
{
	return sense(level, x, y, layer, way, angle, REACH);
}

int adv_terrain_sense_near(const struct adv_level *level, int x, int y, unsigned layer, enum adv_way way,
                           uint8_t *angle)
{
	return sense(level, x, y, layer, way, angle, 0);
}

/* The original's FindFloor and FindWall. */
#include "classic/physics/sensor.h"

enum { BLOCK = 16 };

/* How much of the block at (x, y) is solid along the sensor's line: positive from the far side, negative from
 * the near one. */
static inline int thickness(const struct classic_terrain *t, const struct classic_sensor *s, int x, int y,
                            uint8_t *angle)
{
	unsigned cell = classic_cell_at(t, 0, x, y, s->behind);
	if (!(cell & CELL_BLOCK) || !(cell & s->solidity))
		return 0;
	unsigned shape = t->shape_of[cell & CELL_BLOCK];
	if (!shape)
		return 0;

	bool flip_x = cell & CELL_FLIP_X, flip_y = cell & CELL_FLIP_Y;
	int slope = flip_x ? -t->angles[shape] : t->angles[shape];
	*angle = (uint8_t)(flip_y ? 0x80 - slope : slope);

	if (s->way == WAY_DOWN || s->way == WAY_UP) {
		int height = t->heights[shape][(flip_x ? ~x : x) & (BLOCK - 1)];
		return flip_y != (s->way == WAY_UP) ? -height : height;
	}
	int width = t->widths[shape][(flip_y ? ~y : y) & (BLOCK - 1)];
	return flip_x != (s->way == WAY_LEFT) ? -width : width;
}

static const int8_t step_x[] = { 0, -BLOCK, 0, BLOCK }, step_y[] = { BLOCK, 0, -BLOCK, 0 };

/* `side` becomes that of the last block that was looked at: -1 for the one before the sensor's own. */
static inline int sense(const struct classic_terrain *t, struct classic_sensor sensor, uint8_t *angle,
                        int *side)
{
	int dx = step_x[sensor.way], dy = step_y[sensor.way];
	int along = dy ? sensor.y : sensor.x;
	int into = (dx + dy < 0 ? ~along : along) & (BLOCK - 1); /* pixels from the block's near side */
	int to_far_side = BLOCK - 1 - into;

	int solid = thickness(t, &sensor, sensor.x, sensor.y, angle);
	*side = 0;
	if (solid > 0 && solid != BLOCK)
		return to_far_side - solid;

	/* The surface lies in the block before a full one, or in the block after an empty one. */
	*side = solid == BLOCK || solid + into < 0 ? -1 : 1;
	solid = thickness(t, &sensor, sensor.x + *side * dx, sensor.y + *side * dy, angle);
	if (solid > 0)
		return *side * BLOCK + to_far_side - solid;
	return *side * BLOCK + (solid + into < 0 ? ~into : to_far_side);
}

int classic_sense(const struct classic_terrain *t, struct classic_sensor sensor, uint8_t *angle)
{
	int side;
	return sense(t, sensor, angle, &side);
}

unsigned classic_sensed_cell(const struct classic_terrain *t, struct classic_sensor sensor)
{
	uint8_t angle;
	int side;
	sense(t, sensor, &angle, &side);
	return classic_cell_at(t, 0, sensor.x + side * step_x[sensor.way],
	                       sensor.y + side * step_y[sensor.way], sensor.behind);
}

/* The sensors that a player's present motion uses, each a line that ends where it measures from. */
#include "advance/player/sensors.h"

#include <stdlib.h>

#include "advance/overlay/overlay.h"

#define HALO_COLOUR PAINT_RGBA(0, 0, 0, 144)
#define FOOT_COLOUR PAINT_RGB(0, 255, 64)
#define HEAD_COLOUR PAINT_RGB(0, 192, 255)
#define WALL_COLOUR PAINT_RGB(255, 64, 255)
#define TOUCH_COLOUR PAINT_RGB(255, 32, 32)

struct sensor {
	enum adv_way way;
	int aside, reach; /* from the player's centre */
	bool skips_ledges;
	uint32_t colour;
};

static void draw(const struct adv_sheet *sheet, const struct adv_player *p, struct sensor sensor)
{
	int dx = adv_way_dx(sensor.way), dy = adv_way_dy(sensor.way);
	int from_x = adv_player_px(p) + dy * sensor.aside, from_y = adv_player_py(p) + dx * sensor.aside;
	int x = from_x + dx * sensor.reach, y = from_y + dy * sensor.reach;
	int gap = adv_terrain_sense(adv_level_of(sheet->g, sheet->d), x, y,
	                            p->layer | (sensor.skips_ledges ? ADV_SKIP_LEDGES : 0), sensor.way, NULL);
	x -= sheet->left;
	y -= sheet->top;
	from_x -= sheet->left;
	from_y -= sheet->top;
	paint_fill(&sheet->surface, min32(from_x, x) - 1, min32(from_y, y) - 1, abs(x - from_x) + 3,
	           abs(y - from_y) + 3, HALO_COLOUR);
	paint_line(&sheet->surface, from_x, from_y, x, y, sensor.colour);
	paint_line(&sheet->surface, x - dy, y - dx, x + dy, y + dx, gap <= 0 ? TOUCH_COLOUR : PAINT_WHITE);
}

static void draw_pair(const struct adv_sheet *sheet, const struct adv_player *p, enum adv_way way,
                      bool skips_ledges, uint32_t colour)
{
	for (int side = -1; side <= 1; side += 2)
		draw(sheet, p,
		     (struct sensor){ way, side * (p->half_width + ADV_SENSOR_CORNER), p->half_height,
		                      skips_ledges, colour });
}

static void draw_on_ground(const struct adv_sheet *sheet, const struct adv_player *p)
{
	if (!(p->flags & ADV_ON_OBJECT))
		draw_pair(sheet, p, adv_footing(p->angle), false, FOOT_COLOUR);
	if (p->speed != 0)
		draw(sheet, p,
		     (struct sensor){ adv_wall_way(p), 0, p->half_width + ADV_SENSOR_CORNER, false,
		                      WALL_COLOUR });
}

static void draw_in_air(const struct adv_sheet *sheet, const struct adv_player *p)
{
	enum adv_way heading = adv_heading(p);
	bool slow = p->vy < Q8(3);
	struct sensor wall = { ADV_LEFT, 0, p->half_width + ADV_AIR_WALL_REACH, slow, WALL_COLOUR };
	if (heading != ADV_RIGHT)
		draw(sheet, p, wall);
	wall.way = ADV_RIGHT;
	if (heading != ADV_LEFT)
		draw(sheet, p, wall);
	if (heading != ADV_DOWN)
		draw_pair(sheet, p, ADV_UP, slow, HEAD_COLOUR);
	if (heading != ADV_UP && p->vy >= 0)
		draw_pair(sheet, p, ADV_DOWN, false, FOOT_COLOUR);
}

void adv_overlay_sensors(const struct adv_sheet *sheet)
{
	const struct game_state *g = sheet->g;
	for (const struct adv_player *p = g->player; p < g->player + g->player_count; p++) {
		if (!(p->flags & (ADV_DEAD | ADV_HELD)))
			(p->flags & ADV_IN_AIR ? draw_in_air : draw_on_ground)(sheet, p);
		int x = adv_player_px(p) - sheet->left, y = adv_player_py(p) - sheet->top;
		paint_fill(&sheet->surface, x - 1, y - 1, 3, 3, PAINT_BLACK);
		paint_dot(&sheet->surface, x, y, PAINT_WHITE);
	}
}

/* The sensors that a player's present motion uses, each a line that ends where it measures from. */
#include "advance/overlay/overlay.h"
#include "advance/player/rules.h"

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

/* At both corners of the feet's or the head's side. */
static void draw_pair(const struct adv_sheet *sheet, const struct adv_player *p, struct sensor sensor)
{
	for (int side = -1; side <= 1; side += 2) {
		sensor.aside = side * (p->half_width + ADV_SENSOR_CORNER);
		draw(sheet, p, sensor);
	}
}

static struct sensor foot(const struct adv_player *p, enum adv_way way)
{
	return (struct sensor){ way, 0, p->half_height, false, FOOT_COLOUR };
}

static struct sensor head(const struct adv_player *p, int beyond)
{
	return (struct sensor){ adv_skyward(p), 0, p->half_height + beyond, p->vy < Q8(3), HEAD_COLOUR };
}

static struct sensor wall(const struct adv_player *p, enum adv_way way, int beyond)
{
	return (struct sensor){ way, 0, p->half_width + beyond, false, WALL_COLOUR };
}

static void draw_on_ground(const struct adv_sheet *sheet, const struct adv_player *p)
{
	bool on_terrain = !(p->flags & ADV_ON_OBJECT);
	if (on_terrain)
		draw_pair(sheet, p, foot(p, adv_underfoot(p)));
	if (p->speed != 0)
		draw(sheet, p, wall(p, adv_wall_way(p), ADV_SENSOR_CORNER));
	else if (on_terrain && adv_on_floor(p)) /* for teetering */
		draw(sheet, p, foot(p, ADV_DOWN));
}

static void draw_climbing(const struct adv_sheet *sheet, const struct adv_player *p)
{
	int up = p->held & BUTTON_UP ? 1 : p->held & BUTTON_DOWN ? -1 : 0;
	struct sensor hand = wall(p, adv_facing(p), ADV_SENSOR_CORNER);
	hand.aside = adv_forward(p, -up * p->half_height);
	draw_pair(sheet, p, up > 0 ? head(p, ADV_CLIMB_HEAD_REACH) : foot(p, ADV_DOWN));
	draw(sheet, p, hand);
}

static bool glides_or_dives(const struct adv_player *p)
{
	if (p->character == CHARACTER_KNUCKLES)
		return p->air_move != 0 && !(p->flags & ADV_CURLED);
	return adv_is_diving(p);
}

static void draw_in_air(const struct adv_sheet *sheet, const struct adv_player *p)
{
	enum adv_way heading = adv_heading(p);
	bool short_reach = glides_or_dives(p) && adv_way_dx(heading);
	struct sensor side = wall(p, ADV_LEFT, short_reach ? ADV_GLIDE_WALL_REACH : ADV_AIR_WALL_REACH);
	side.skips_ledges = p->vy < Q8(3);
	if (heading != ADV_RIGHT)
		draw(sheet, p, side);
	side.way = ADV_RIGHT;
	if (heading != ADV_LEFT)
		draw(sheet, p, side);
	if (heading != ADV_DOWN)
		draw_pair(sheet, p, head(p, 0));
	if (heading != ADV_UP && p->vy >= 0)
		draw_pair(sheet, p, foot(p, adv_floorward(p)));
}

static void draw_player(const struct adv_sheet *sheet, const struct adv_player *p)
{
	int climb = p->character == CHARACTER_KNUCKLES ? p->air_move : 0;
	if (!(p->flags & ADV_IN_AIR))
		draw_on_ground(sheet, p);
	else if (climb == ADV_CLIMBING)
		draw_climbing(sheet, p);
	else if (climb != ADV_PULLING_UP)
		draw_in_air(sheet, p);
}

void adv_overlay_sensors(const struct adv_sheet *sheet)
{
	const struct game_state *g = sheet->g;
	for (const struct adv_player *p = g->player; p < g->player + g->player_count; p++) {
		if (!(p->flags & (ADV_DEAD | ADV_HELD)))
			draw_player(sheet, p);
		int x = adv_player_px(p) - sheet->left, y = adv_player_py(p) - sheet->top;
		paint_fill(&sheet->surface, x - 1, y - 1, 3, 3, PAINT_BLACK);
		paint_dot(&sheet->surface, x, y, PAINT_WHITE);
	}
}

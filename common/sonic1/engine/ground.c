#include "sonic1/engine/ground.h"

static int sense(struct game_state *g, const struct game_data *d, struct classic_sensor sensor)
{
	/* QUIRK(shared-angle): this is also where Sonic's right foot keeps its angle, so a badnik can decide
	 * whether he balances in the frame after he lands. */
	if (sensor.way != WAY_UP)
		g->stage.sensor_angles[0] = 0;
	return classic_sense(s1_terrain(g, d), sensor, &g->stage.sensor_angles[0]);
}

static struct classic_sensor foot(const struct s1_object *o, int x)
{
	return (struct classic_sensor){ x, o->y + o->y_radius, WAY_DOWN, CELL_SOLID_TOP,
		                        o->render & RENDER_BEHIND };
}

int s1_floor_distance(struct game_state *g, const struct game_data *d, const struct s1_object *o, int x)
{
	return sense(g, d, foot(o, x));
}

uint8_t s1_floor_angle(const struct game_state *g)
{
	uint8_t angle = g->stage.sensor_angles[0];
	return angle & 1 ? 0 : angle;
}

unsigned s1_floor_block(const struct game_state *g, const struct game_data *d, const struct s1_object *o)
{
	return classic_sensed_cell(s1_terrain(g, d), foot(o, o->x)) % S1_DRAWN_BLOCKS;
}

int s1_ceiling_distance(struct game_state *g, const struct game_data *d, const struct s1_object *o)
{
	return sense(g, d,
	             (struct classic_sensor){ o->x, o->y - o->y_radius, WAY_UP, CELL_SOLID_SIDES, false });
}

int s1_wall_distance(struct game_state *g, const struct game_data *d, const struct s1_object *o, int reach)
{
	/* QUIRK(left-wall): to the left, an object measures from the mirrored place within the block. */
	int x = reach < 0 ? (o->x + reach) ^ 0xF : o->x + reach;
	return sense(g, d,
	             (struct classic_sensor){ x, o->y, reach < 0 ? WAY_LEFT : WAY_RIGHT, CELL_SOLID_SIDES,
	                                      false });
}

bool s1_land(struct game_state *g, const struct game_data *d, struct s1_object *o)
{
	int distance = s1_floor_distance(g, d, o, o->x);
	if (distance >= 0)
		return false;
	o->y += distance;
	return true;
}

bool s1_drop_in(struct game_state *g, const struct game_data *d, struct s1_object *o)
{
	classic_fall(&o->body, CLASSIC_GRAVITY);
	if (!s1_land(g, d, o))
		return false;
	o->vy = 0;
	return true;
}

bool s1_walk(struct game_state *g, const struct game_data *d, struct s1_object *o)
{
	classic_move(&o->body);
	int floor = s1_floor_distance(g, d, o, o->x);
	if (!s1_walkable(floor))
		return false;
	o->y += floor;
	return true;
}

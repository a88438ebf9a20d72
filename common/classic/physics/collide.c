/* The original's Sonic_AnglePos, Sonic_WalkSpeed and Sonic_Floor. */
#include "classic/physics/collide.h"

enum {
	PUSH_RADIUS = 10,
	STEP_CLEARANCE = 8, /* on level ground the push sensors sit this much lower */
	SNAP_REACH = 14,
	TOP_LANDING_SPEED = 0xFC0,
	SQUARE = 1, /* in an angle: the block counts as square to whoever meets it */
};

static const int8_t way_x[] = { 0, -1, 0, 1 }, way_y[] = { 1, 0, -1, 0 };

struct reading {
	int distance, other; /* of the nearer sensor, and of the farther */
	uint8_t angle;
};

static struct reading sense_pair(const struct classic_mover *m, enum classic_way way, unsigned solidity)
{
	const struct classic_body *b = m->body;
	int x = b->x + way_x[way] * b->y_radius, y = b->y + way_y[way] * b->y_radius;
	int dx = way_y[way] ? b->x_radius : 0, dy = way_x[way] ? -b->x_radius : 0;
	int first =
		classic_sense(m->terrain, (struct classic_sensor){ x + dx, y + dy, way, solidity, m->behind },
	                      &m->angles[0]);
	int second =
		classic_sense(m->terrain, (struct classic_sensor){ x - dx, y - dy, way, solidity, m->behind },
	                      &m->angles[1]);
	if (second <= first)
		return (struct reading){ second, first, m->angles[1] };
	return (struct reading){ first, second, m->angles[0] };
}

static struct reading sense_surface(const struct classic_mover *m, enum classic_way way)
{
	struct reading found = sense_pair(m, way, way == WAY_DOWN ? CELL_SOLID_TOP : CELL_SOLID_SIDES);
	if (found.angle & SQUARE)
		found.angle = (uint8_t)(way * CLASSIC_QUARTER_TURN);
	return found;
}

static int sense_push(const struct classic_mover *m, int x, int y, enum classic_way way)
{
	struct classic_sensor sensor = { x + way_x[way] * PUSH_RADIUS, y + way_y[way] * PUSH_RADIUS, way,
		                         CELL_SOLID_SIDES, m->behind };
	return classic_sense(m->terrain, sensor, &m->angles[0]);
}

static void shift(struct classic_body *b, enum classic_way way, int distance)
{
	b->x += way_x[way] * distance;
	b->y += way_y[way] * distance;
}

/* As classic_quadrant, but an exact diagonal counts as floor or ceiling. */
static enum classic_way ground_mode(uint8_t angle)
{
	bool leans_back = angle & CLASSIC_QUARTER_TURN;
	return (enum classic_way)((uint8_t)(angle + (leans_back ? 0x20 : 0x1F)) >> 6);
}

bool classic_follow_ground(const struct classic_mover *m, bool sticks)
{
	struct classic_body *b = m->body;
	m->angles[0] = m->angles[1] = b->status & BODY_RIDING ? 0 : CLASSIC_NO_GROUND;
	if (b->status & BODY_RIDING)
		return true;

	enum classic_way way = ground_mode(b->angle);
	struct reading ground = sense_pair(m, way, CELL_SOLID_TOP);
	b->angle = ground.angle & SQUARE ? (uint8_t)(classic_quadrant(b->angle) * CLASSIC_QUARTER_TURN)
	                                 : ground.angle;
	if (ground.distance > SNAP_REACH && !sticks)
		return false;
	if (ground.distance >= -SNAP_REACH)
		shift(b, way, ground.distance);
	return true;
}

void classic_stop_at_wall(const struct classic_mover *m)
{
	struct classic_body *b = m->body;
	if (!b->ground_speed || (b->angle + CLASSIC_QUARTER_TURN) & CLASSIC_HALF_TURN)
		return;

	uint8_t ahead =
		(uint8_t)(b->angle + (b->ground_speed < 0 ? CLASSIC_QUARTER_TURN : -CLASSIC_QUARTER_TURN));
	m->angles[0] = m->angles[1] = ahead;
	enum classic_way way = ground_mode(ahead);
	bool level = way_x[way] && ahead % CLASSIC_QUARTER_TURN < 8;
	int distance =
		sense_push(m, classic_next_x(b), classic_next_y(b) + (level ? STEP_CLEARANCE : 0), way);
	if (distance >= 0)
		return;

	way = classic_quadrant(ahead);
	b->vx += way_x[way] * distance * 256;
	b->vy += way_y[way] * distance * 256;
	if (way_x[way]) {
		b->status |= BODY_PUSHING;
		b->ground_speed = 0;
	}
}

int classic_headroom(const struct classic_mover *m)
{
	uint8_t overhead = (uint8_t)(m->body->angle + CLASSIC_HALF_TURN);
	m->angles[0] = m->angles[1] = overhead;
	return sense_surface(m, classic_quadrant(overhead)).distance;
}

static bool hit_wall(const struct classic_mover *m, enum classic_way way)
{
	int distance = sense_push(m, m->body->x, m->body->y, way);
	if (distance >= 0)
		return false;
	shift(m->body, way, distance);
	m->body->vx = 0;
	return true;
}

static bool is_steep(uint8_t angle)
{
	return way_x[classic_quadrant(angle)] != 0;
}

static void run_along_x(struct classic_body *b)
{
	b->vy = 0;
	b->ground_speed = b->vx;
}

static void run_along_y(struct classic_body *b)
{
	b->ground_speed = (int16_t)(b->angle & CLASSIC_HALF_TURN ? -b->vy : b->vy);
}

static enum classic_landing collide_falling(const struct classic_mover *m)
{
	struct classic_body *b = m->body;
	struct reading floor = sense_surface(m, WAY_DOWN);
	int8_t deepest = (int8_t) - ((b->vy >> 8) + 8);
	if (floor.distance >= 0 || (floor.distance < deepest && floor.other < deepest))
		return LANDED_NOWHERE;

	b->y += floor.distance;
	b->angle = floor.angle;
	if (is_steep(b->angle)) {
		b->vx = 0;
		if (b->vy > TOP_LANDING_SPEED)
			b->vy = TOP_LANDING_SPEED;
		run_along_y(b);
	} else if ((b->angle + 0x10) & 0x20) {
		b->vy >>= 1;
		run_along_y(b);
	} else {
		run_along_x(b);
	}
	return LANDED_ON_FLOOR;
}

static enum classic_landing collide_rising(const struct classic_mover *m)
{
	struct classic_body *b = m->body;
	struct reading ceiling = sense_surface(m, WAY_UP);
	if (ceiling.distance >= 0)
		return LANDED_NOWHERE;
	b->y -= ceiling.distance;
	if (!is_steep(ceiling.angle)) {
		b->vy = 0;
		return LANDED_NOWHERE;
	}
	b->angle = ceiling.angle;
	run_along_y(b);
	return LANDED_ON_CEILING;
}

static enum classic_landing collide_sideways(const struct classic_mover *m, enum classic_way way)
{
	struct classic_body *b = m->body;
	if (hit_wall(m, way)) {
		b->ground_speed = b->vy;
		return LANDED_NOWHERE;
	}
	int headroom = sense_surface(m, WAY_UP).distance;
	if (headroom < 0) {
		b->y -= headroom;
		if (b->vy < 0)
			b->vy = 0;
		return LANDED_NOWHERE;
	}
	if (b->vy < 0)
		return LANDED_NOWHERE;
	struct reading floor = sense_surface(m, WAY_DOWN);
	if (floor.distance >= 0)
		return LANDED_NOWHERE;
	b->y += floor.distance;
	b->angle = floor.angle;
	run_along_x(b);
	return LANDED_ON_FLOOR;
}

enum classic_landing classic_collide_in_air(const struct classic_mover *m)
{
	uint8_t heading = classic_direction(m->trig, m->body->vx, m->body->vy);
	enum classic_way way = classic_quadrant((uint8_t)(heading - CLASSIC_QUARTER_TURN));
	if (way_x[way])
		return collide_sideways(m, way);
	hit_wall(m, WAY_LEFT);
	hit_wall(m, WAY_RIGHT);
	return way == WAY_DOWN ? collide_falling(m) : collide_rising(m);
}

/* A player against the terrain: the sensors at the feet, the head and the sides, and what they do. */
#ifndef ADVANCE_PLAYER_SENSORS_H
#define ADVANCE_PLAYER_SENSORS_H

#include <stdlib.h>

#include "advance/stage/terrain.h"
#include "gba/bios.h"

/* How far beyond the player's half width the sensors lie. */
enum { ADV_SENSOR_CORNER = 2, ADV_AIR_WALL_REACH = 3, ADV_GLIDE_WALL_REACH = 2 };
/* How far beyond the half height a climber feels for a ceiling. */
enum { ADV_CLIMB_HEAD_REACH = 9 };

/* What the two sensors at the corners of one side found. */
struct adv_contact {
	int near, far; /* distances, the lesser first */
	uint8_t angle; /* of the nearer ground, as the player feels it; 0 where that has no angle of its own
	                */
};

struct adv_contact adv_sense_side(const struct game_state *g, const struct game_data *d,
                                  const struct adv_player *p, enum adv_way way);
/* The free pixels on the side that `angle` points to, where 0 is down. Sets both feet to that angle. */
int adv_sense_room(const struct game_state *g, const struct game_data *d, struct adv_player *p,
                   uint8_t angle);

/* Keeps the feet on the ground and takes its angle, or leaves it. */
void adv_follow_ground(const struct game_state *g, const struct game_data *d, struct adv_player *p);
/* Stops at a wall ahead on the ground; `pushes` leans on it and ends an attack. */
void adv_stop_at_wall(const struct game_state *g, const struct game_data *d, struct adv_player *p,
                      bool pushes);

/* Meets walls, ceilings and floors in the air, and lands. */
void adv_collide_in_air(struct game_state *g, const struct game_data *d, struct adv_player *p);
/* The same in a glide or a hop, which only notes what it met in `aloft` and `hit_wall`. */
void adv_collide_gliding(const struct game_state *g, const struct game_data *d, struct adv_player *p);

/* The way that is under the feet at an angle. The two differ on the diagonals. */
static inline enum adv_way adv_quarter(uint8_t angle)
{
	return (enum adv_way)((uint8_t)(angle + 32) >> 6);
}

static inline enum adv_way adv_footing(uint8_t angle)
{
	return (enum adv_way)((uint8_t)(angle + 31) >> 6);
}

/* The way that a player in the air mostly moves, as the player feels it. */
static inline enum adv_way adv_heading(const struct adv_player *p)
{
	int across = abs(p->vx), down = abs(p->vy);
	/* Only near a diagonal does it take the console's arctangent to tell. */
	if (8 * down < 7 * across)
		return p->vx > 0 ? ADV_RIGHT : ADV_LEFT;
	if (8 * across < 7 * down)
		return p->vy > 0 ? ADV_DOWN : ADV_UP;
	return (enum adv_way)((uint8_t)((gba_arctan2(p->vx, p->vy) >> 8) - 32) >> 6);
}

/* The way that a player who moves on the ground feels for a wall. */
static inline enum adv_way adv_wall_way(const struct adv_player *p)
{
	uint8_t ahead = (uint8_t)(p->angle + (p->speed < 0 ? 64 : -64));
	return ahead == 96 ? ADV_UP : adv_footing(ahead);
}

/* The ways to the player's own floor and ceiling. */
static inline enum adv_way adv_floorward(const struct adv_player *p)
{
	return p->upside_down ? ADV_UP : ADV_DOWN;
}

static inline enum adv_way adv_skyward(const struct adv_player *p)
{
	return p->upside_down ? ADV_DOWN : ADV_UP;
}

/* The way in the act that is under the feet of a player on the ground. */
static inline enum adv_way adv_underfoot(const struct adv_player *p)
{
	return adv_footing(adv_felt_angle(p, p->angle));
}

static inline void adv_nudge(struct adv_player *p, enum adv_way way, int pixels)
{
	p->x += q8_from_px(adv_way_dx(way) * pixels);
	p->y += q8_from_px(adv_way_dy(way) * pixels);
}

#endif

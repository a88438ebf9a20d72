/* The sensors of a player on the ground. */
#include "advance/player/sensors.h"
#include "advance/player/player.h"

#include <stdlib.h>

enum { MAX_STEP = 11 };

struct adv_contact adv_sense_side(const struct game_state *g, const struct game_data *d,
                                  const struct adv_player *p, enum adv_way way)
{
	bool through_ledges = p->vy < (way == ADV_DOWN ? 0 : Q8(3));
	unsigned layer = p->layer | (through_ledges ? ADV_SKIP_LEDGES : 0);
	int dx = adv_way_dx(way);
	int dy = adv_way_dy(way);
	int distance[2];
	uint8_t angle[2] = { 0 };
	for (int i = 0; i < 2; i++) {
		int corner = i ? 1 : -1;
		int x = adv_player_px(p) + (dx ? dx : corner) * (p->half_width + ADV_SENSOR_CORNER);
		int y = adv_player_py(p) + (dy ? dy : corner) * p->half_height;
		distance[i] = adv_terrain_sense(adv_level_of(g, d), x, y, layer, way, &angle[i]);
	}
	int nearer = distance[0] < distance[1] ? 0 : 1;
	return (struct adv_contact){ .near = distance[nearer],
		                     .far = distance[!nearer],
		                     .angle = angle[nearer] & 1 ? 0 : adv_felt_angle(p, angle[nearer]) };
}

int adv_sense_room(const struct game_state *g, const struct game_data *d, struct adv_player *p, uint8_t angle)
{
	p->foot_angle[0] = p->foot_angle[1] = angle;
	return adv_sense_side(g, d, p, adv_quarter(angle)).near;
}

void adv_follow_ground(const struct game_state *g, const struct game_data *d, struct adv_player *p)
{
	if (p->flags & ADV_ON_OBJECT) {
		p->foot_angle[0] = p->foot_angle[1] = 0;
		return;
	}
	const struct adv_level *level = adv_level_of(g, d);
	enum adv_way down = adv_underfoot(p);
	int dx = adv_way_dx(down);
	int dy = adv_way_dy(down);
	int x = adv_player_px(p) + dx * p->half_height;
	int y = adv_player_py(p) + dy * p->half_height;
	int span = p->half_width + ADV_SENSOR_CORNER;
	int back = adv_terrain_sense(level, x - dy * span, y + dx * span, p->layer, down, &p->foot_angle[0]);
	int front = adv_terrain_sense(level, x + dy * span, y - dx * span, p->layer, down, &p->foot_angle[1]);

	int gap = min32(back, front);
	if (gap < -MAX_STEP)
		return;
	if (gap > min32(q8_to_px(abs(dx ? p->vy : p->vx)) + 3, MAX_STEP)) {
		p->flags = (p->flags | ADV_IN_AIR) & ~ADV_PUSHING;
		return;
	}
	adv_nudge(p, down, gap);
	uint8_t angle = p->foot_angle[back >= front];
	if (!(angle & 1)) /* an odd angle marks ground that leaves the player's as it is */
		p->angle = adv_felt_angle(p, angle);
}

void adv_stop_at_wall(const struct game_state *g, const struct game_data *d, struct adv_player *p,
                      bool pushes)
{
	if (p->speed == 0)
		return;
	uint8_t ahead = (uint8_t)(p->angle + (p->speed < 0 ? 64 : -64));
	p->foot_angle[0] = p->foot_angle[1] = ahead;

	/* On the exact diagonals the sensor looks one way and the push goes another.
	 */
	enum adv_way looks = adv_wall_way(p);
	int reach = p->half_width + ADV_SENSOR_CORNER;
	int gap = adv_terrain_sense(adv_level_of(g, d), adv_player_px(p) + adv_way_dx(looks) * reach,
	                            adv_player_py(p) + adv_way_dy(looks) * reach, p->layer, looks, NULL);
	if (gap > 0)
		return;

	enum adv_way way = adv_quarter(ahead);
	adv_nudge(p, way, gap);
	if (adv_way_dx(way)) {
		p->vx = p->speed = 0;
		p->flags = (p->flags & ~ADV_CURLED) | (pushes ? ADV_PUSHING : 0);
		adv_player_resize(p, ADV_STANDING);
	} else {
		p->vy = 0;
		p->flags |= way == ADV_UP ? ADV_IN_AIR : 0;
	}
	if (pushes)
		p->attack = p->next_attack = 0;
}

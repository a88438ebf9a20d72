/* Knuckles on a wall. */
#include "advance/player/rules.h"

enum { CLIMB_SPEED = Q8(0.75), WET_CLIMB_SPEED = Q8(0.5), LEDGE_DEPTH = 2 };

bool adv_try_cling(const struct game_state *g, const struct game_data *d, struct adv_player *p)
{
	struct adv_contact wall = adv_sense_side(g, d, p, adv_facing(p));
	if (wall.near != wall.far)
		return false;
	if (wall.near != 0) {
		int x = adv_player_px(p) + adv_forward(p, p->half_width + 1);
		int y = adv_player_py(p) + adv_downward(p, p->half_height + 1);
		bool checks = !p->upside_down || p->flags & ADV_FACES_LEFT;
		if (checks &&
		    adv_terrain_sense(adv_level_of(g, d), x, y, p->layer, adv_floorward(p), NULL) < 0)
			return false;
		adv_nudge(p, adv_facing(p), wall.near);
	}
	adv_halt(p);
	p->air_move = ADV_CLIMBING;
	p->pose = ADV_POSE_CLING_START;
	return true;
}

/* The gap to the wall, `dy` pixels below the centre. The wall's angle becomes the player's. */
static int feel_wall(const struct game_state *g, const struct game_data *d, struct adv_player *p, int dy)
{
	/* QUIRK(no-wall-angle): with no wall in reach the original reads a leftover byte, which is odd. */
	uint8_t angle = 1;
	int x = adv_player_px(p) + adv_forward(p, p->half_width + 2);
	int gap = adv_terrain_sense(adv_level_of(g, d), x, adv_player_py(p) + adv_downward(p, dy), p->layer,
	                            adv_facing(p), &angle);
	p->angle = angle & 1 ? (uint8_t)adv_forward(p, -64) : angle;
	return gap;
}

/* A climber's sensors for the floor and the ceiling do not turn over with gravity. */
static bool step_off_onto_floor(const struct game_state *g, const struct game_data *d, struct adv_player *p)
{
	struct adv_contact floor = adv_sense_side(g, d, p, ADV_DOWN);
	if (floor.near >= 0)
		return false;
	adv_nudge(p, ADV_DOWN, floor.near);
	p->angle = floor.angle;
	adv_player_get_up(p);
	p->pose = ADV_POSE_GLIDE_DROP;
	return true;
}

/* Each of these two is false once he has left the wall. */
static bool go_up(struct game_state *g, const struct game_data *d, struct adv_player *p)
{
	int gap = feel_wall(g, d, p, -p->half_height);
	if (gap > LEDGE_DEPTH) {
		p->pose = ADV_POSE_PULL_UP;
		p->air_move = ADV_PULLING_UP;
		adv_nudge(p, adv_skyward(p), p->half_height);
		return false;
	}
	if (gap < 0) /* an overhang */
		return true;

	adv_nudge(p, adv_skyward(p), ADV_CLIMB_HEAD_REACH);
	int room = adv_sense_side(g, d, p, ADV_UP).near;
	adv_nudge(p, adv_floorward(p), ADV_CLIMB_HEAD_REACH);
	adv_nudge(p, ADV_UP, min32(room, 0));
	if (room >= 0)
		p->vy = (int16_t)-adv_dry_or_wet(p, CLIMB_SPEED, WET_CLIMB_SPEED);
	p->pose = ADV_POSE_CLIMB_UP;
	adv_ease_look(g, p);
	return true;
}

static bool go_down_or_stay(struct game_state *g, const struct game_data *d, struct adv_player *p)
{
	bool descends = p->held & BUTTON_DOWN;
	if (feel_wall(g, d, p, descends ? p->half_height : 0) > 0) {
		adv_glide_drop(p);
		return false;
	}
	if (step_off_onto_floor(g, d, p))
		return false;
	if (descends) {
		p->pose = ADV_POSE_CLIMB_DOWN;
		p->vy = (int16_t)adv_dry_or_wet(p, CLIMB_SPEED, WET_CLIMB_SPEED);
		adv_ease_look(g, p);
	}
	return true;
}

static void kick_off(struct adv_player *p)
{
	p->flags = (p->flags ^ ADV_FACES_LEFT) | ADV_CURLED | ADV_IN_AIR | ADV_JUMPED;
	p->vx = (int16_t)adv_forward(p, Q8(3));
	p->vy = -Q8(2.625);
	p->pose = ADV_POSE_BALL;
	p->air_move = 0;
	adv_player_set_size(p, ADV_BALL);
}

void adv_climb(struct game_state *g, const struct game_data *d, struct adv_player *p)
{
	if (p->flags & ADV_ON_OBJECT) {
		adv_glide_drop(p);
		return;
	}
	adv_halt(p);
	if (p->pose != ADV_POSE_CLING_START)
		p->pose = ADV_POSE_CLING;
	bool on_wall = p->held & BUTTON_UP ? go_up(g, d, p) : go_down_or_stay(g, d, p);
	if (on_wall && p->pressed & ADV_JUMP)
		kick_off(p);
}

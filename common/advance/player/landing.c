/* A player in the air against the terrain. Which sensors look depends on the way that the player moves. */
#include "advance/player/rules.h"

enum { FASTEST_LANDING = Q8(11.8125) };

static bool meet_wall(const struct game_state *g, const struct game_data *d, struct adv_player *p,
                      enum adv_way way, int reach, bool ledges_count)
{
	int x = adv_player_px(p) + adv_way_dx(way) * (p->half_width + reach);
	unsigned layer = p->layer | (p->vy < Q8(3) && !ledges_count ? ADV_SKIP_LEDGES : 0);
	int gap = adv_terrain_sense(adv_level_of(g, d), x, adv_player_py(p), layer, way, NULL);
	if (gap > 0)
		return false;
	adv_nudge(p, way, gap);
	p->vx = 0;
	return true;
}

static bool meet_both_walls(const struct game_state *g, const struct game_data *d, struct adv_player *p)
{
	bool left = meet_wall(g, d, p, ADV_LEFT, ADV_AIR_WALL_REACH, false);
	return meet_wall(g, d, p, ADV_RIGHT, ADV_AIR_WALL_REACH, false) || left;
}

/* Moves out of a ceiling or a floor that is touched, and gives its angle. */
static bool meet(const struct game_state *g, const struct game_data *d, struct adv_player *p,
                 enum adv_way way, uint8_t *angle)
{
	struct adv_contact contact = adv_sense_side(g, d, p, way);
	if (contact.near > 0)
		return false;
	adv_nudge(p, way, contact.near);
	*angle = contact.angle;
	return true;
}

/* Flying level, the head is tried first. True on reaching a floor. */
static bool meet_floor_sideways(const struct game_state *g, const struct game_data *d, struct adv_player *p)
{
	uint8_t ceiling;
	if (meet(g, d, p, adv_skyward(p), &ceiling)) {
		p->vy = (int16_t)max32(p->vy, 0);
		return false;
	}
	if (p->vy < 0 || !meet(g, d, p, adv_floorward(p), &p->angle))
		return false;
	p->vy = 0;
	return true;
}

static void fall_onto_floor(struct game_state *g, const struct game_data *d, struct adv_player *p)
{
	struct adv_contact floor = adv_sense_side(g, d, p, adv_floorward(p));
	if (floor.near >= 0 || floor.far < -(q8_to_px(p->vy) + 6))
		return;
	p->angle = floor.angle;
	adv_nudge(p, adv_floorward(p), floor.near);
	adv_player_land(g, d, p);

	if ((floor.angle + 32) & 64) { /* steep */
		p->vx = 0;
		p->vy = (int16_t)min32(p->vy, FASTEST_LANDING);
	} else if ((floor.angle + 16) & 32) {
		p->vy >>= 1;
	} else {
		p->vy = 0;
		p->speed = p->vx;
		return;
	}
	p->speed = (int16_t)((int8_t)floor.angle < 0 ? -abs(p->vy) : abs(p->vy));
}

static void rise_into_ceiling(struct game_state *g, const struct game_data *d, struct adv_player *p)
{
	uint8_t angle;
	if (!meet(g, d, p, adv_skyward(p), &angle))
		return;
	/* QUIRK(one-sided-ceiling): only a ceiling that slants one of the two ways catches the player. */
	if ((angle + 32) & 64 && (int8_t)angle > 64) {
		p->angle = angle;
		adv_player_land(g, d, p);
		p->speed = (int16_t)abs(p->vy);
	} else {
		p->vy = 0;
	}
}

void adv_collide_in_air(struct game_state *g, const struct game_data *d, struct adv_player *p)
{
	enum adv_way way = p->upside_down && p->vx == 0 && p->vy == 0 ? ADV_LEFT : adv_heading(p);
	if (adv_way_dx(way)) {
		if (meet_wall(g, d, p, way, ADV_AIR_WALL_REACH, p->upside_down))
			p->speed = p->vy;
		if (meet_floor_sideways(g, d, p)) {
			adv_player_land(g, d, p);
			p->speed = p->vx;
		}
		return;
	}
	meet_both_walls(g, d, p);
	if (way == ADV_DOWN)
		fall_onto_floor(g, d, p);
	else
		rise_into_ceiling(g, d, p);
}

void adv_collide_gliding(const struct game_state *g, const struct game_data *d, struct adv_player *p)
{
	if (p->flags & ADV_ON_OBJECT) {
		p->aloft = false;
		p->foot_angle[0] = p->foot_angle[1] = 0;
		return;
	}
	enum adv_way way = adv_heading(p);
	if (adv_way_dx(way)) {
		p->hit_wall |= meet_wall(g, d, p, way, ADV_GLIDE_WALL_REACH, false);
		if (meet_floor_sideways(g, d, p))
			p->aloft = false;
		return;
	}
	p->hit_wall |= meet_both_walls(g, d, p);
	uint8_t angle;
	if (!meet(g, d, p, way == ADV_DOWN ? adv_floorward(p) : adv_skyward(p), &angle))
		return;
	p->vy = 0;
	if (way == ADV_DOWN) {
		p->angle = angle;
		p->aloft = false;
	}
}

void adv_player_land(struct game_state *g, const struct game_data *d, struct adv_player *p)
{
	if (!(p->flags & ADV_FORCED_ROLL)) {
		if (!(p->flags & ADV_POSED))
			p->pose = ADV_POSE_WALK;
		if (p->flags & ADV_CURLED)
			adv_player_resize(p, ADV_STANDING);
		p->flags &= ~ADV_CURLED;
		adv_player_set_size(p, ADV_STANDING);
	}
	adv_player_cancel_moves(g, d, p);
	p->combo = 0;
	p->look_delay = ADV_LOOK_DELAY;
	p->flags &= ~(ADV_ROLL_JUMP | ADV_IN_AIR);
}

void adv_player_get_up(struct adv_player *p)
{
	if (p->flags & ADV_CURLED) {
		p->pose = ADV_POSE_IDLE;
		adv_nudge(p, (int8_t)(p->angle + 64) > 0 ? adv_skyward(p) : adv_floorward(p),
		          ADV_STANDING - p->half_height);
	}
	adv_player_set_size(p, ADV_STANDING);
	p->flags &= ~(ADV_CURLED | ADV_IN_AIR | ADV_PUSHING | ADV_ROLL_JUMP | ADV_JUMPED | ADV_ON_HALF_PIPE);
	p->combo = p->air_move = 0;
	p->look_delay = ADV_LOOK_DELAY;
	if (p->pose >= ADV_POSE_GLIDE)
		p->pose = ADV_POSE_IDLE;
}

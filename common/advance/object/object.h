/* What the kinds of this folder have in common. */
#ifndef ADVANCE_OBJECT_OBJECT_H
#define ADVANCE_OBJECT_OBJECT_H

#include "advance/object/solid.h"
#include "advance/stage/spawn.h"
#include "advance/stage/terrain.h"

enum { ADV_OBJECT_ORDER = 18 };

/* A placed task with a sprite on tile slots of its own, not yet stepped. */
struct adv_task *adv_object_add(struct game_state *g, const struct adv_kind *kind,
                                const struct adv_place *place, unsigned tiles, unsigned anim,
                                unsigned variant);

/* Despawns the task if its place is out of range, or else puts its sprite there and returns true. */
static inline bool adv_object_stays(struct game_state *g, struct adv_task *t)
{
	adv_sprite_place(g, &t->sprite, t->place.x, t->place.y);
	return !adv_task_despawn_if_far(g, t);
}

/* The same for what has moved to (x, y): it stays while either that or its place is in range. */
static inline bool adv_object_stays_at(struct game_state *g, struct adv_task *t, int x, int y)
{
	adv_sprite_place(g, &t->sprite, x, y);
	return !adv_out_of_range(g, x, y) || !adv_task_despawn_if_far(g, t);
}

/* The step of a kind that only plays its animation at its place. */
void adv_ornament_step(struct game_state *g, const struct game_data *d, struct adv_task *t);

/* The look of a sprite's first tile as a piece of its own, for what falls apart tile by tile. */
struct adv_look adv_loose_tile_look(const struct game_data *d, const struct adv_sprite *s);

/* Whether the leader is Knuckles on a wall. Several kinds ask this even about the follower.
 * Original: sub_80549FC. */
static inline bool adv_leader_climbs(const struct game_state *g)
{
	const struct adv_player *p = &g->player[0];
	return p->character == CHARACTER_KNUCKLES && p->pose >= ADV_POSE_CLING_START &&
	       p->pose <= ADV_POSE_PULL_UP_END;
}

/* The pose of a jump, which is not a ball for Amy. */
static inline int8_t adv_jump_pose(const struct adv_player *p)
{
	return p->character == CHARACTER_AMY ? ADV_POSE_AMY_JUMP : ADV_POSE_BALL;
}

/* The end of a frame for what rests on one variant and, once `fired`, plays another through. It uses the
 * task's phase. */
void adv_object_recoil(struct game_state *g, const struct game_data *d, struct adv_task *t, bool fired,
                       unsigned rest);

static inline unsigned adv_object_block(struct game_state *g, const struct game_data *d,
                                        const struct adv_task *t, struct adv_player *p)
{
	return adv_solid_block(g, d, t, t->place.x, t->place.y, p);
}

/* Sets each player against the task as a ledge at its place; true if one stands on it. `first_only` leaves
 * out the follower once the leader does. */
bool adv_object_stand_on(struct game_state *g, const struct game_data *d, const struct adv_task *t,
                         bool first_only);

/* Under a player the picture sinks by up to four pixels, which this returns; the solid stays where it is.
 * `steps` is the kind's own count of how far that has gone. */
int adv_object_sag(const struct game_state *g, const struct game_data *d, const struct adv_task *t,
                   uint8_t *steps);

/* How far from its place a thing has swung along an axis, 0 across or 1 down. A negative offset along that
 * axis puts it half a swing ahead. */
static inline q8 adv_place_swing(const struct game_state *g, const struct game_data *d,
                                 const struct adv_place *place, int axis)
{
	int turn = (uint8_t)g->stage.ticks * 4 + (adv_place_offset(place, axis) < 0 ? ADV_TURN / 2 : 0);
	q8 reach = q8_from_px(adv_place_length(place, 2 + axis));
	return q8_mul(reach, adv_fine_sin(d, turn)) >> 6;
}

static inline bool adv_swings_sideways(const struct adv_place *place)
{
	return place->data[2] > place->data[3];
}

/* Where a thing is, from its place, that swings along the longer of its two lengths. */
struct adv_swing {
	q8 x, y;
};

static inline struct adv_swing adv_swing_of(const struct game_state *g, const struct game_data *d,
                                            const struct adv_place *place)
{
	return adv_swings_sideways(place) ? (struct adv_swing){ .x = adv_place_swing(g, d, place, 0) }
	                                  : (struct adv_swing){ .y = adv_place_swing(g, d, place, 1) };
}

/* The area that reaches right and down from a place by its last two data bytes, far edges included. */
static inline struct adv_rect adv_place_area(const struct adv_place *place)
{
	return (struct adv_rect){ place->x, place->y, place->x + adv_place_length(place, 2),
		                  place->y + adv_place_length(place, 3) };
}

/* The same moved by the first two data bytes, and without its far edges. */
static inline struct adv_rect adv_place_offset_area(const struct adv_place *place)
{
	int x = place->x + adv_place_offset(place, 0);
	int y = place->y + adv_place_offset(place, 1);
	return (struct adv_rect){ x, y, x + adv_place_length(place, 2) - 1,
		                  y + adv_place_length(place, 3) - 1 };
}

static inline struct adv_rect adv_square_about(int x, int y, int reach)
{
	return (struct adv_rect){ x - reach, y - reach, x + reach, y + reach };
}

static inline bool adv_rect_holds(struct adv_rect rect, int x, int y)
{
	return x >= rect.left && x <= rect.right && y >= rect.top && y <= rect.bottom;
}

static inline bool adv_player_within(const struct adv_player *p, struct adv_rect rect)
{
	return adv_rect_holds(rect, adv_player_px(p), adv_player_py(p));
}

/* A prop is a part of an object that only ever shows its animation's first frame, so its look is all that is
 * kept. The object frees its tiles. */
struct adv_look adv_prop_add(struct game_state *g, const struct game_data *d, unsigned tiles, unsigned anim,
                             unsigned variant, unsigned order);
void adv_prop_show(struct game_state *g, struct adv_look look, int x, int y);

/* Gives a player the pose and the shape of a ball, even Amy. */
void adv_roll_up(struct adv_player *p);

/* Sends a player into the air at full height, in a pose and with no move under way. */
void adv_launch(struct game_state *g, const struct game_data *d, struct adv_player *p, int vy, int pose);

/* Moves a player whom an object has carried until their centre is `gap` pixels from a wall on that side. */
void adv_keep_off_wall(const struct game_state *g, const struct game_data *d, struct adv_player *p,
                       enum adv_way side, int gap);

/* Ends a player's standing on the task, or hanging from it, and changes nothing else. */
static inline void adv_let_off(const struct adv_task *t, struct adv_player *p)
{
	if (adv_stands_on(t, p)) {
		p->flags &= ~ADV_ON_OBJECT;
		p->floor = ADV_NO_FLOOR;
	}
}

/* Takes the buttons from a player, and gives them back. */
void adv_take_control(struct adv_player *p);
void adv_return_control(struct adv_player *p);

/* Amy's hammer makes a spring half as strong again. */
static inline int16_t adv_spring_speed(int speed, bool hammered)
{
	return (int16_t)(hammered ? speed + (speed >> 1) : speed);
}

#endif

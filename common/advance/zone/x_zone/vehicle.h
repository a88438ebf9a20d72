/* What X-Zone's three bosses do alike. Each takes the boss's own task. */
#ifndef ADVANCE_ZONE_X_ZONE_VEHICLE_H
#define ADVANCE_ZONE_X_ZONE_VEHICLE_H

#include "advance/boss/boss.h"

enum { ADV_VEHICLE_ORDER = 22, ADV_PART_PRIORITY = 0x2100, ADV_BOLT_GRAVITY = 5 };
enum { ADV_DRIVER_CALM, ADV_DRIVER_LAUGHING, ADV_DRIVER_HIT }; /* the pilot's variants */

/* How far a player is from the act's end, as the hits that the route search takes to be left. */
enum adv_leg { ADV_LEG_EGG_X = 0, ADV_LEG_DRILLSTER = 24, ADV_LEG_WRECKER = 48 };

struct adv_vehicle_art {
	uint16_t anim, pilot_anim;
	uint8_t tiles, pilot_tiles;
};

void adv_vehicle_spawn(struct game_state *g, const struct adv_kind *kind, const struct adv_place *place,
                       struct adv_vehicle *v, struct adv_vehicle_art art);
void adv_vehicle_move(const struct adv_task *t, struct adv_vehicle *v);
void adv_vehicle_face(struct adv_task *t, struct adv_vehicle *v, bool right);
/* Starts one of the pilot's variants over. */
void adv_vehicle_react(struct adv_vehicle *v, unsigned variant);
/* Puts both sprites in place and steps them. In a fight the pilot calms down when a reaction has ended. */
void adv_vehicle_animate(struct game_state *g, const struct game_data *d, struct adv_task *t,
                         struct adv_vehicle *v);
void adv_vehicle_show(struct game_state *g, const struct adv_task *t, const struct adv_vehicle *v);
/* Counts down the time after a hit; true in those of its frames that are white. */
bool adv_vehicle_flashes(const struct game_state *g, struct adv_vehicle *v);
void adv_vehicle_take_hit(struct game_state *g, const struct game_data *d, struct adv_vehicle *v);
/* The last hit's points and noise. */
void adv_vehicle_wreck(struct game_state *g, const struct game_data *d, struct adv_task *t,
                       struct adv_vehicle *v);
/* A bolt and an explosion about the middle of a wreck. */
void adv_vehicle_burst(struct game_state *g, const struct game_data *d, int x, int y);
/* A frame of a wreck that falls, or lies where it fell. Returns the room under it. */
int adv_vehicle_burn(struct game_state *g, const struct game_data *d, struct adv_task *t,
                     struct adv_vehicle *v);
/* Eggman flies from the wreck at (x, y). */
void adv_vehicle_abandon(struct game_state *g, int x, int y);

/* For the first two, which take four hits: a frame of the fight. False if it has just been lost. */
bool adv_vehicle_fight(struct game_state *g, const struct game_data *d, struct adv_task *t,
                       struct adv_vehicle *v, enum adv_leg leg);
/* Lets the camera go on to the right, and removes the task. */
void adv_vehicle_leave(struct game_state *g, const struct game_data *d, struct adv_task *t, enum adv_leg leg);

/* Counts a timer down; true when it runs out. */
static inline bool adv_vehicle_waited(struct adv_vehicle *v)
{
	return --v->time == 0;
}

#endif

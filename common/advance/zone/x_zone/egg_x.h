/* What the Egg X, its weapons and the scenes after it share. */
#ifndef ADVANCE_ZONE_X_ZONE_EGG_X_H
#define ADVANCE_ZONE_X_ZONE_EGG_X_H

#include "advance/zone/x_zone/vehicle.h"

enum { ADV_EGG_X_GLOATING = 3 }; /* the pilot's variant */
enum { ADV_BOMB_ANIM = 690, ADV_BOMB_TILES = 4, ADV_WEAPON_ORDER = 23 };

/* In the order of the ROM's table of odds. The first three are the drum's weapons. */
enum adv_attack { ADV_ATTACK_BOMB, ADV_ATTACK_LASER, ADV_ATTACK_CLAW, ADV_ATTACK_RAM, ADV_NO_ATTACK };

enum { ADV_DRUM_STOWED = Q8(-23), ADV_DRUM_SPEED = Q8(2) };

void adv_drum_add(struct game_state *g);
/* Turns it until that weapon is in front; with any other attack it keeps turning. */
void adv_drum_select(struct adv_drum *drum, enum adv_attack attack);
void adv_drum_open(struct game_state *g, enum adv_attack weapon);
/* Closes the weapon that is open, and draws the drum up shortly after. */
void adv_drum_close(struct game_state *g);
/* Closes any weapon but the claw, and stops the drum where it is. */
void adv_drum_jam(struct game_state *g);

void adv_bomb_add(struct game_state *g, const struct game_data *d, const struct adv_task *body);
void adv_claw_add(struct game_state *g, const struct adv_task *body);
/* Sets the picture up for the laser, which is a window through which all is brighter. */
void adv_laser_prepare(struct game_state *g);
/* A frame of the beam, which has `left` frames to go. */
void adv_laser_fire(struct game_state *g, const struct game_data *d, const struct adv_task *body, int left);
enum { ADV_LASER_FRAMES = 30 };

/* What follows the fight: the run from the collapsing base, or Sonic's flight to the Moon. */
void adv_collapse_add(struct game_state *g);
void adv_departure_add(struct game_state *g);

/* Sets a weapon at (x, y) against the players. */
static inline void adv_egg_x_harm(struct game_state *g, const struct game_data *d, const struct adv_sprite *s,
                                  int x, int y)
{
	if (adv_shot_meets_players(g, d, s, x, y))
		adv_vehicle_react(&g->boss.x_zone.egg_x.vehicle, ADV_EGG_X_GLOATING);
}

#endif

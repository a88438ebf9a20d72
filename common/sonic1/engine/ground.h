/* An object against the terrain. A distance is in pixels, and negative inside the terrain. */
#ifndef SONIC1_ENGINE_GROUND_H
#define SONIC1_ENGINE_GROUND_H

#include "sonic1/engine/object.h"

static inline const struct classic_terrain *s1_terrain(const struct game_state *g, const struct game_data *d)
{
	const struct s1_act *act = s1_act(g, d);
	const struct classic_terrain *other =
		g->stage.layout ? act->other_terrain[g->stage.layout - 1] : NULL;
	return other ? other : &act->terrain;
}

/* From the object's feet, at `x`. */
int s1_floor_distance(struct game_state *g, const struct game_data *d, const struct s1_object *o, int x);
/* Of the floor that was last measured. */
uint8_t s1_floor_angle(const struct game_state *g);
/* The number of the block under its feet. Marble's lava has the last. */
enum { S1_FIRST_LAVA_BLOCK = 0x16A };
unsigned s1_floor_block(const struct game_state *g, const struct game_data *d, const struct s1_object *o);
int s1_ceiling_distance(struct game_state *g, const struct game_data *d, const struct s1_object *o);
/* From `reach` pixels right of its middle, or left if that is negative. */
int s1_wall_distance(struct game_state *g, const struct game_data *d, const struct s1_object *o, int reach);

/* Lifts it out of the floor; false if it was not in it. */
bool s1_land(struct game_state *g, const struct game_data *d, struct s1_object *o);
/* Lets a new badnik fall for a frame; true once it stands. */
bool s1_drop_in(struct game_state *g, const struct game_data *d, struct s1_object *o);

/* Whether a badnik can walk on to a floor at this distance. */
static inline bool s1_walkable(int distance)
{
	return distance >= -8 && distance < 12;
}

/* Moves it along the floor; false where that ends. */
bool s1_walk(struct game_state *g, const struct game_data *d, struct s1_object *o);

#endif

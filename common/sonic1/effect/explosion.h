/* The blasts that cover a beaten boss and an opening capsule. */
#ifndef SONIC1_EFFECT_EXPLOSION_H
#define SONIC1_EFFECT_EXPLOSION_H

#include "sonic1/engine/object.h"

/* Adds one near `o` in every eighth frame. */
void s1_scatter_blasts(struct game_state *g, const struct s1_object *o);

#endif

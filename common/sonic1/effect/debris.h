/* Things that break into pieces. */
#ifndef SONIC1_EFFECT_DEBRIS_H
#define SONIC1_EFFECT_DEBRIS_H

#include "sonic1/engine/object.h"

enum { S1_SHARD = 2 }; /* the phase of a shattered object's pieces */

/* Makes an object of each piece of its frame, with `o` the first. `speeds` has two words for each. */
void s1_shatter(struct game_state *g, const struct game_data *d, struct s1_object *o, enum s1_asset speeds,
                int first_speed, int count);
void s1_fly_as_shard(struct game_state *g, struct s1_object *o, int gravity);

/* Breaks a block of 32 pixels into four copies of itself in its next phase, which have frames 1 to 4. */
void s1_quarter(struct game_state *g, struct s1_object *o, const int16_t speeds[4][2]);
void s1_fall_as_quarter(struct game_state *g, struct s1_object *o);

#endif

/* What the bubbles from a vent and those of Sonic's breath have in common. */
#ifndef SONIC1_ZONE_LABYRINTH_BUBBLES_H
#define SONIC1_ZONE_LABYRINTH_BUBBLES_H

#include "sonic1/player/player.h"

static inline bool s1_is_under_water(const struct game_state *g, const struct s1_object *o)
{
	return (uint16_t)o->y > (uint16_t)g->water.surface;
}

/* Its subtype is its animation. */
static inline void s1_start_bubble(struct s1_object *o)
{
	s1_set_look(o, &(struct s1_look){ SPRITES_BUBBLES, 0x348 | IN_FRONT, 16, 1 },
	            RENDER_IN_LEVEL | RENDER_SEEN);
	o->anim = o->subtype;
	o->home_x = o->x;
	o->vy = -0x88;
}

static inline void s1_wobble(const struct game_data *d, struct s1_object *o)
{
	o->x = (int16_t)(o->home_x + s1_signed_byte(d, TABLE_WOBBLE, o->angle++ % 128));
}

/* Whether the next bubble of a burst is its large one. The last is, if none was before. */
static inline bool s1_large_is_due(struct game_state *g, struct s1_object *source)
{
	if (!source->vent.with_large || (s1_random(g) % 4 && source->vent.left) || !source->vent.owes_large)
		return false;
	source->vent.owes_large = false;
	return true;
}

#endif

/* What swings or turns about (home_x, home_y): a platform's chain, the boss's, and spiked balls. */
#ifndef SONIC1_OBJECT_SWING_H
#define SONIC1_OBJECT_SWING_H

#include "sonic1/engine/object.h"

static inline void s1_place_on_circle(const struct game_data *d, struct s1_object *o,
                                      const struct s1_object *hub, uint8_t angle, int radius)
{
	o->x = (int16_t)(hub->home_x + (classic_cos(&d->trig, angle) * radius >> 8));
	o->y = (int16_t)(hub->home_y + (classic_sin(&d->trig, angle) * radius >> 8));
}

/* The subtype's high half is its speed, and its flips choose the quarter turn at which it starts. */
static inline void s1_start_turning(struct s1_object *o)
{
	s1_set_home(o);
	o->chain.speed = (int16_t)((int8_t)(o->subtype & 0xF0) * 8);
	o->chain.angle = (uint16_t)(o->status << 14);
}

/* Gives its new angle. */
static inline uint8_t s1_turn_on(struct s1_object *o)
{
	o->chain.angle += o->chain.speed;
	return (uint8_t)(o->chain.angle >> 8);
}

/* Puts each of its links at its own radius. */
void s1_swing_chain(struct game_state *g, const struct game_data *d, const struct s1_object *o,
                    uint8_t angle);

#endif

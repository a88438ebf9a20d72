/* The objects of the title, the continue screen, the ending and the credits. */
#ifndef SONIC1_SCREEN_SCREEN_H
#define SONIC1_SCREEN_SCREEN_H

#include "sonic1/engine/object.h"

enum { SLOT_CREDIT = 2 };
enum { S1_MIDDLE_X = S1_SCREEN_ORIGIN + MD_WIDTH / 2, S1_MIDDLE_Y = S1_SCREEN_ORIGIN + MD_HEIGHT / 2 };

void s1_place_title_objects(struct game_state *g);
void s1_place_continue_objects(struct game_state *g);
/* Whether Start has made Sonic get up. */
bool s1_will_continue(const struct game_state *g);

/* Gives a new object its look and its place on the screen, and goes on to its second phase. */
static inline void s1_appear(struct s1_object *o, const struct s1_look *look, int x, int y)
{
	o->phase = 1;
	o->x = (int16_t)x;
	o->y = (int16_t)y;
	s1_set_look(o, look, 0);
}

/* Puts it on a circle about its home. */
static inline void s1_orbit_home(const struct game_data *d, struct s1_object *o, int radius)
{
	o->x = (int16_t)(o->home_x + (classic_cos(&d->trig, o->angle) * radius >> 8));
	o->y = (int16_t)(o->home_y + (classic_sin(&d->trig, o->angle) * radius >> 8));
}

#endif

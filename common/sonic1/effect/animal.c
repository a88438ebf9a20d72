/* The rabbit or bird that a badnik or the capsule sets free: the original's Animals. */
#include "sonic1/engine/art.h"
#include "sonic1/engine/object.h"

enum { NEW, LEAPING, FLEEING, CAGED };
enum { RISING_FRAME = 1, LEAPING_FRAME = 2 };

static const struct species {
	struct s1_look look;
	int16_t vx, vy;
} species[] = {
	{ { SPRITES_RABBIT, TILES_FIRST_ANIMAL, 8, 6 }, -0x200, -0x400 },
	{ { SPRITES_BIRD, TILES_SECOND_ANIMAL, 8, 6 }, -0x300, -0x400 },
};

static void set_free(struct game_state *g, struct s1_object *o)
{
	o->animal.flies = s1_random(g) & 1;
	s1_set_look(o, &species[o->animal.flies].look, RENDER_IN_LEVEL | BODY_FLIP_X);
	o->y_radius = 12;
	o->anim_timer = 7;
	o->frame = LEAPING_FRAME;
	o->vy = -0x400;
	o->phase = g->stage.boss ? CAGED : LEAPING;
	struct s1_object *points = g->stage.boss ? NULL : s1_spawn(g, S1_POINTS, o->x, o->y);
	if (points)
		points->frame = o->award;
}

static bool bounce(struct game_state *g, const struct game_data *d, struct s1_object *o)
{
	if (o->vy < 0 || !s1_land(g, d, o))
		return false;
	o->vy = species[o->animal.flies].vy;
	return true;
}

static void leap(struct game_state *g, const struct game_data *d, struct s1_object *o)
{
	classic_fall(&o->body, CLASSIC_GRAVITY);
	if (!bounce(g, d, o))
		return;
	o->phase = FLEEING;
	o->frame = RISING_FRAME;
	o->vx = species[o->animal.flies].vx;
	if (g->stage.boss && g->vblanks & 16) {
		o->vx = (int16_t)-o->vx;
		o->render ^= BODY_FLIP_X;
	}
}

static void flee(struct game_state *g, const struct game_data *d, struct s1_object *o)
{
	classic_fall(&o->body, o->animal.flies ? S1_LIGHT_GRAVITY : CLASSIC_GRAVITY);
	if (!o->animal.flies) {
		o->frame = o->vy < 0 ? RISING_FRAME : 0;
	} else if (--o->anim_timer < 0) {
		o->anim_timer = 1;
		o->frame = (o->frame + 1) % 2;
	}
	bounce(g, d, o);
}

void s1_run_animal(struct game_state *g, const struct game_data *d, struct s1_object *o)
{
	if (o->subtype) { /* those of the ending */
		s1_run_unbuilt(g, d, o);
		return;
	}
	if (o->phase == FLEEING)
		flee(g, d, o);
	if (o->phase == NEW) {
		set_free(g, o);
	} else if (!s1_seen(o)) {
		s1_delete(o);
		return;
	} else if (o->phase == LEAPING) {
		leap(g, d, o);
	} else if (o->phase == CAGED && !--o->timer) {
		o->phase = LEAPING;
		o->depth = 3;
	}
	s1_show(g, o);
}

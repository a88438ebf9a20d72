/* The pylon that passes in front of everything, and fans: the original's Pylon and Fan. */
#include "sonic1/engine/object.h"

void s1_run_pylon(struct game_state *g, const struct game_data *d, struct s1_object *o)
{
	(void)d;
	s1_set_look(o, &(struct s1_look){ SPRITES_PYLON, 0x3CC | IN_FRONT, 16, 0 }, o->render);
	o->x = (int16_t)(-2 * g->stage.camera.view.x);
	o->y = (int16_t)(256 - (2 * g->stage.camera.view.y & 63));
	s1_show(g, o);
}

enum { SUCKS = 1, NEVER_RESTS = 2 };

static void blow(struct game_state *g, const struct s1_object *o)
{
	enum { BEHIND = 80, AHEAD = 160, ABOVE = 96, BELOW = 16, STRENGTH = 96 };
	int ahead = s1_facing(o) * s1_to_sonic_x(g, o), down = (int16_t)s1_to_sonic_y(g, o);
	if (ahead < -BEHIND || ahead >= AHEAD || down < -ABOVE || down >= BELOW)
		return;
	int faded = s1_facing(o) * ((ahead < 0 ? 2 * ~ahead : ahead) + STRENGTH);
	/* Only the low byte is negated, so that the push fades with the distance. */
	int push = ((faded & ~0xFF) | (-faded & 0xFF)) >> 4;
	s1_sonic(g)->x += o->subtype & SUCKS ? -push : push;
}

void s1_run_fan(struct game_state *g, const struct game_data *d, struct s1_object *o)
{
	(void)d;
	if (!o->phase) {
		o->phase++;
		o->active = true;
		s1_set_placed_look(o, &(struct s1_look){ SPRITES_FAN, 0x3A0 | PALETTE_2, 16, 4 });
	}
	if (!(o->subtype & NEVER_RESTS) && --o->timer < 0) {
		o->active = !o->active;
		o->timer = o->active ? 180 : 120;
	}
	if (o->active) {
		blow(g, o);
		o->anim_step = (o->anim_step + 1) % 3;
		o->frame = (uint8_t)((o->subtype & SUCKS ? 2 : 0) + o->anim_step);
	}
	s1_show_then_despawn(g, o, o->x);
}

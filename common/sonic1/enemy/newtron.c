/* A chameleon that appears near Sonic. The blue one drops and flies; the green one fires and fades. */
#include "sonic1/engine/art.h"
#include "sonic1/engine/ground.h"

enum { NEW, LURKING, FADED };
enum { HIDING, DROPPING, SKIMMING, FLYING, FIRING };
enum { ANIM_DROP = 1, ANIM_FLY, ANIM_FIRE = 4 };
enum { SOLID_FRAME = 1, FIRING_FRAME = 2, FALLING_FRAME = 4, SIGHT = 128, SPEED = 0x200 };

static void face_sonic(struct game_state *g, struct s1_object *o)
{
	o->status = (uint8_t)((o->status & ~BODY_FLIP_X) | ((uint16_t)s1_sonic(g)->x >= (uint16_t)o->x));
}

static void hide(struct game_state *g, struct s1_object *o)
{
	face_sonic(g, o);
	if (abs(s1_sonic(g)->x - o->x) >= SIGHT)
		return;
	o->action = o->subtype ? FIRING : DROPPING;
	o->anim = o->subtype ? ANIM_FIRE : ANIM_DROP;
	if (o->subtype)
		o->tile |= PALETTE_1;
}

static void drop(struct game_state *g, const struct game_data *d, struct s1_object *o)
{
	if (o->frame < FALLING_FRAME) {
		face_sonic(g, o);
		return;
	}
	classic_fall(&o->body, CLASSIC_GRAVITY);
	if (!s1_land(g, d, o))
		return;
	o->action = SKIMMING;
	o->anim = ANIM_FLY;
	o->hitbox = HITBOX_BADNIK | 0xD;
	o->vx = (int16_t)(s1_facing(o) * SPEED);
	o->vy = 0;
}

static void skim(struct game_state *g, const struct game_data *d, struct s1_object *o)
{
	classic_move(&o->body);
	int floor = s1_floor_distance(g, d, o, o->x);
	if (s1_walkable(floor))
		o->y += floor;
	else
		o->action = FLYING;
}

static void fire(struct game_state *g, struct s1_object *o)
{
	if (o->frame == SOLID_FRAME)
		o->hitbox = HITBOX_BADNIK | 0xC;
	if (o->frame != FIRING_FRAME || o->shooter.has_fired)
		return;
	o->shooter.has_fired = true;
	struct s1_object *missile = s1_spawn(g, S1_MISSILE, o->x + s1_facing(o) * 20, o->y - 8);
	if (missile) {
		missile->vx = (int16_t)(s1_facing(o) * SPEED);
		missile->status = o->status;
		missile->subtype = 1;
	}
}

void s1_run_newtron(struct game_state *g, const struct game_data *d, struct s1_object *o)
{
	if (o->phase == FADED) {
		s1_delete(o);
		return;
	}
	if (o->phase == NEW) {
		o->phase = LURKING;
		s1_set_level_look(o, &(struct s1_look){ SPRITES_NEWTRON, TILES_NEWTRON, 20, 4 });
		o->y_radius = 16;
	}
	switch (o->action) {
	case HIDING: hide(g, o); break;
	case DROPPING: drop(g, d, o); break;
	case SKIMMING: skim(g, d, o); break;
	case FLYING: classic_move(&o->body); break;
	default: fire(g, o);
	}
	s1_animate(d, o, SCRIPTS_NEWTRON);
	s1_show_or_release(g, o);
}

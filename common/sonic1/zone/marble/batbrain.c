/* A bat that drops from the ceiling to Sonic's height, and flies up again: the original's Basaran. */
#include "sonic1/engine/ground.h"

enum { HANGING, DROPPING, FLYING, CLIMBING }; /* the first three are its animations too */
enum { NOTICE = 128, SPEED = 0x100, LEVEL_WITHIN = 16 };

static bool has_turn(const struct game_state *g, const struct s1_object *o)
{
	return (g->vblanks + s1_turn(g, o)) % 8 == 0;
}

static void hang(struct game_state *g, struct s1_object *o)
{
	if (s1_face_sonic(g, o) >= NOTICE)
		return;
	o->home_y = s1_sonic(g)->y;
	if ((unsigned)s1_to_sonic_y(g, o) < NOTICE && has_turn(g, o))
		o->action = o->anim = DROPPING;
}

static void drop(struct game_state *g, struct s1_object *o)
{
	classic_fall(&o->body, S1_LIGHT_GRAVITY);
	s1_face_sonic(g, o);
	int left = (uint16_t)o->home_y - (uint16_t)o->y;
	if (left < 0 && !s1_seen(o)) {
		s1_delete(o);
	} else if (left >= 0 && left < LEVEL_WITHIN) {
		s1_set_speed(o, s1_facing(o) * SPEED, 0);
		o->action = o->anim = FLYING;
	}
}

static void climb(struct game_state *g, const struct game_data *d, struct s1_object *o)
{
	classic_fall(&o->body, -S1_LIGHT_GRAVITY);
	int ceiling = s1_ceiling_distance(g, d, o);
	if (ceiling >= 0)
		return;
	o->y -= ceiling;
	o->x &= -8;
	o->vx = o->vy = 0;
	o->action = o->anim = HANGING;
}

void s1_run_batbrain(struct game_state *g, const struct game_data *d, struct s1_object *o)
{
	if (!o->phase) {
		o->phase++;
		s1_set_level_look(o, &(struct s1_look){ SPRITES_BATBRAIN, 0x4B8 | IN_FRONT, 16, 2 });
		o->y_radius = 12;
		o->hitbox = HITBOX_BADNIK | 0xB;
	}
	switch (o->action) {
	case HANGING: hang(g, o); break;
	case DROPPING: drop(g, o); break;
	case FLYING:
		if (g->vblanks % 16 == 0)
			s1_play_effect(g, SOUND_FLAP);
		classic_move(&o->body);
		o->action += abs(s1_to_sonic_x(g, o)) >= NOTICE && has_turn(g, o);
		break;
	default: climb(g, d, o);
	}
	s1_animate(d, o, SCRIPTS_BATBRAIN);
	s1_show_or_release(g, o);
}

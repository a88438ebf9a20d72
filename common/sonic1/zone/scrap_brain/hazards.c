/* Saws, flames and sparks: the original's Saws, Flamethrower and Electro. */
#include "sonic1/engine/object.h"

enum saw_motion { STILL, SWAYS, BOBS, CHASES_RIGHT, CHASES_LEFT };
enum { SAW_HITBOX = HITBOX_HARMFUL | 0x22, LOOSE_FRAME = 2 };

/* A loose saw starts from behind Sonic. True if it is shown meanwhile, which it is while he is at another
 * height. */
static bool lurk(struct game_state *g, struct s1_object *o, int way)
{
	int across = s1_to_sonic_x(g, o);
	if (way > 0 ? across < 192 : across >= -224)
		return false;
	if ((uint16_t)(s1_sonic(g)->y - 128) >= (uint16_t)o->y ||
	    (uint16_t)(s1_sonic(g)->y + 128) < (uint16_t)o->y)
		return true;
	o->active = true;
	o->vx = (int16_t)(way * 0x600);
	o->hitbox = SAW_HITBOX;
	o->frame = LOOSE_FRAME;
	s1_play_effect(g, SOUND_SAW);
	return false;
}

void s1_run_saw(struct game_state *g, const struct game_data *d, struct s1_object *o)
{
	int motion = o->subtype % 8;
	(void)d;
	if (!o->phase) {
		o->phase++;
		s1_set_level_look(o, &(struct s1_look){ SPRITES_SAW, 0x3B5 | PALETTE_2, 32, 4 });
		s1_set_home(o);
		o->hitbox = motion < CHASES_RIGHT ? SAW_HITBOX : 0;
	}
	if (motion >= CHASES_RIGHT && !o->active) {
		if (lurk(g, o, motion == CHASES_RIGHT ? 1 : -1))
			s1_show_while_near(g, o, o->home_x);
		return;
	}
	if (motion == SWAYS)
		o->x = (int16_t)(o->home_x - s1_swing_as_placed(g, o, SWING_96, 96));
	if (motion == BOBS)
		o->y = (int16_t)(o->home_y - s1_swing_as_placed(g, o, SWING_48, 128));
	if (motion == SWAYS ? g->act_frames % 16 == 0 : motion == BOBS && s1_swing(g, SWING_48) == 24)
		s1_sound_if_seen(g, o, SOUND_SAW);
	if (o->active) {
		classic_move(&o->body);
		o->home_x = o->x;
	}
	o->frame ^= motion != STILL && s1_frame_over(o, 2);
	s1_show_while_near(g, o, o->home_x);
}

/* The subtype's high half is how long it burns and the low half how long it rests, in steps of 32 frames. */
void s1_run_flamethrower(struct game_state *g, const struct game_data *d, struct s1_object *o)
{
	enum { ANIM_VALVE = 2, PIPE_FULL_FRAME = 10, VALVE_FULL_FRAME = 21 };
	bool is_valve = o->status & BODY_FLIP_Y;
	if (!o->phase) {
		o->phase++;
		s1_set_placed_look(o, &(struct s1_look){ SPRITES_FLAMETHROWER, 0x3D9 | IN_FRONT, 12, 1 });
		o->anim = is_valve ? ANIM_VALVE : 0;
		o->timer = (int16_t)(o->subtype / 16 * 32);
	}
	if (--o->timer < 0) {
		bool lights = o->anim % 2;
		o->anim ^= 1;
		o->timer = (int16_t)((lights ? o->subtype / 16 : o->subtype % 16) * 32);
		if (lights)
			s1_play_effect(g, SOUND_FLAME);
	}
	s1_animate(d, o, SCRIPTS_FLAMETHROWER);
	o->hitbox = o->frame == (is_valve ? VALVE_FULL_FRAME : PIPE_FULL_FRAME) ? HITBOX_HARMFUL | 0x23 : 0;
	s1_show_or_despawn(g, o);
}

/* The subtype is the time between shocks, in steps of 16 frames. */
void s1_run_sparker(struct game_state *g, const struct game_data *d, struct s1_object *o)
{
	enum { ANIM_SHOCK = 1, FULL_FRAME = 4 };
	if (!o->phase) {
		o->phase++;
		s1_set_placed_look(o, &(struct s1_look){ SPRITES_SPARKER, 0x47E, 40, 0 });
	}
	if (!(g->act_frames & (o->subtype * 16U - 1))) {
		o->anim = ANIM_SHOCK;
		s1_sound_if_seen(g, o, SOUND_SHOCK);
	}
	s1_animate(d, o, SCRIPTS_SPARKER);
	o->hitbox = o->frame == FULL_FRAME ? HITBOX_HARMFUL | 0x24 : 0;
	s1_show_or_release(g, o);
}

/* A fish that leaps from below a bridge: the original's Chopper. */
#include "sonic1/engine/art.h"
#include "sonic1/engine/object.h"

enum { ANIM_SLOW, ANIM_FAST, ANIM_STILL };
enum { LEAP_SPEED = -0x700, BITING_HEIGHT = 192 };

void s1_run_chopper(struct game_state *g, const struct game_data *d, struct s1_object *o)
{
	if (!o->phase) {
		o->phase++;
		s1_set_level_look(o, &(struct s1_look){ SPRITES_CHOPPER, TILES_CHOPPER, 16, 4 });
		o->hitbox = HITBOX_BADNIK | 9;
		o->vy = LEAP_SPEED;
		o->home_y = o->y;
	}
	s1_animate(d, o, SCRIPTS_CHOPPER);
	classic_fall(&o->body, S1_LIGHT_GRAVITY);
	if ((uint16_t)o->y > (uint16_t)o->home_y) {
		o->y = o->home_y;
		o->vy = LEAP_SPEED;
	}
	if ((uint16_t)o->y <= (uint16_t)(o->home_y - BITING_HEIGHT))
		o->anim = ANIM_FAST;
	else
		o->anim = o->vy < 0 ? ANIM_SLOW : ANIM_STILL;
	s1_show_or_release(g, o);
}

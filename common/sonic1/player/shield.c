/* The shield, and the four clusters of stars that trail an invincible Sonic: the original's ShieldItem. */
#include "sonic1/engine/art.h"
#include "sonic1/engine/object.h"

enum { NEW, SHIELD, STARS };
enum { STAR_SPACING = 6 }; /* frames of Sonic's trail between clusters */

void s1_run_shield(struct game_state *g, const struct game_data *d, struct s1_object *o)
{
	const struct s1_object *s = s1_sonic(g);
	if (o->phase == NEW) {
		s1_set_level_look(
			o, &(struct s1_look){ SPRITES_SHIELD, o->anim ? TILES_STARS : TILES_SHIELD, 16, 1 });
		o->phase = o->anim ? STARS : SHIELD;
		return;
	}
	if (o->phase == SHIELD && g->invincible)
		return;
	if (!(o->phase == SHIELD ? g->shielded : g->invincible)) {
		s1_delete(o);
		return;
	}

	if (o->phase == SHIELD) {
		o->x = s->x;
		o->y = s->y;
	} else {
		unsigned age = 1 + (o->anim - 1U) * STAR_SPACING + o->stars.lag;
		const int16_t *place = g->trail[(g->stage.trail_head - age) % S1_TRAIL_LENGTH];
		o->stars.lag = (o->stars.lag + 1) % STAR_SPACING;
		o->x = place[0];
		o->y = place[1];
	}
	o->status = s->status;
	s1_animate(d, o, SCRIPTS_SHIELD);
	s1_show(g, o);
}

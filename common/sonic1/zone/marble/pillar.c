/* A pillar of green glass, and the shine that moves on it: the original's GlassBlock. */
#include "sonic1/player/solid.h"

enum { NEW, TALL, TALL_SHINE, SHORT, SHORT_SHINE };
enum motion { STILL, BOBS, BOBS_OTHER_WAY, TRODDEN_DOWN, SWITCHED };
enum { SPAN = 64, RAISED = 144, SHINE_FRAME = 1, SHORT_FRAME = 2 };

static void set_up(struct game_state *g, struct s1_object *o)
{
	struct s1_look look = { SPRITES_PILLAR, 0x38E | PALETTE_2 | IN_FRONT, 32, 4 };
	bool tall = o->subtype < TRODDEN_DOWN;
	o->phase = tall ? TALL : SHORT;
	o->frame = tall ? 0 : SHORT_FRAME;
	o->y_radius = tall ? 72 : 56;
	o->home_y = o->y;
	o->travel = RAISED;
	s1_set_look(o, &look, RENDER_IN_LEVEL | RENDER_TALL);
	struct s1_object *shine = s1_spawn_child(g, o, o->kind, o->x, o->y);
	if (!shine)
		return;
	s1_set_level_look(shine, &(struct s1_look){ look.mapping, look.tile, 16, 3 });
	shine->phase = o->phase + 1;
	shine->frame = SHINE_FRAME;
	shine->home_y = o->y;
	shine->subtype = o->subtype;
}

/* Each landing but the first drives it down a little, and the last all the way. */
static void be_trodden(struct s1_object *o)
{
	enum { STEP = 16, LAST_STEP = 64, DELAY = 10 };
	if (!(o->status & BODY_RIDING)) {
		o->pillar.pressed = false;
	} else if (!o->pillar.pressed && !o->active) {
		o->active = o->pillar.was_trodden;
		o->pillar.pressed = o->pillar.was_trodden = true;
		o->timer = o->travel == LAST_STEP ? LAST_STEP : STEP;
		o->pillar.delay = DELAY;
	}
	if (!o->active || (o->pillar.delay && --o->pillar.delay))
		return;
	o->active = o->travel && --o->timer;
	o->travel -= o->travel > 0;
}

static int bob(const struct game_state *g, const struct s1_object *o)
{
	int rise = s1_swing(g, SWING_64_QUICK);
	return o->subtype % 8 == BOBS ? rise : SPAN - rise;
}

static void be_pillar(struct game_state *g, const struct game_data *d, struct s1_object *o)
{
	switch (o->subtype % 8) {
	case STILL: o->travel = 0; break;
	case TRODDEN_DOWN: be_trodden(o); break;
	case SWITCHED:
		o->active |= g->stage.switches[o->subtype / 16] != 0;
		o->travel -= o->active && o->travel ? 2 : 0;
		break;
	default: o->travel = (int16_t)bob(g, o);
	}
	o->y = (int16_t)(o->home_y - o->travel);
	s1_solid_block(g, d, o, o->x);
}

void s1_run_pillar(struct game_state *g, const struct game_data *d, struct s1_object *o)
{
	if (o->phase == NEW)
		set_up(g, o);
	if (o->phase == SHORT_SHINE)
		o->y = (int16_t)(s1_parent(g, o)->y - s1_swing(g, SWING_64_QUICK) + SPAN / 4);
	else if (o->phase != TALL_SHINE)
		be_pillar(g, d, o);
	else if (o->subtype != STILL)
		o->y = (int16_t)(o->home_y - (SPAN - bob(g, o)) / 2 - SPAN / 2);
	s1_show_or_despawn(g, o);
}

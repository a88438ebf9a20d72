/* Blocks that sink, platforms that rise, and corks that float: the original's LabyrinthBlock. */
#include "sonic1/player/solid.h"

/* The subtype's low half. Each of those that wait goes on to the next, and is `active` until then. */
enum motion { STILL, WAITS_TO_SINK, SINKS, WAITS_TO_RISE, RISES, WAITS_FOR_PUSH, SINKS_PUSHED, FLOATS };
enum {
	WAIT_FRAMES = 30,
	WET_GRAVITY = 8,
	FLOAT_SPEED = 2,
	PLATFORM_FRAME = 1,
	FULL_SAG = 0x40,
	SAG_STEP = 4
};

/* True if it had to be moved out of the floor, or of the ceiling. */
static bool collide(struct game_state *g, const struct game_data *d, struct s1_object *o, bool rising)
{
	int distance = rising ? s1_ceiling_distance(g, d, o) : s1_floor_distance(g, d, o, o->x);
	if (distance < 0)
		o->y += rising ? -distance : distance + 1;
	return distance < 0;
}

static void set_off(struct s1_object *o)
{
	o->subtype++;
	o->active = false;
}

static void move(struct game_state *g, const struct game_data *d, struct s1_object *o)
{
	int motion = o->subtype % 16, depth = o->y - g->water.surface;
	if (motion == WAITS_TO_SINK || motion == WAITS_TO_RISE) {
		if (!o->timer)
			o->timer = o->status & BODY_RIDING ? WAIT_FRAMES : 0;
		else if (!--o->timer)
			set_off(o);
	} else if (motion == WAITS_FOR_PUSH) {
		if (o->float_block.contact == CONTACT_SIDE)
			set_off(o);
	} else if (motion == FLOATS) {
		if (!depth)
			return;
		o->y -= abs(depth) < FLOAT_SPEED ? depth : depth < 0 ? -FLOAT_SPEED : FLOAT_SPEED;
		collide(g, d, o, depth > 0);
	} else if (motion != STILL) {
		classic_fall(&o->body, motion == RISES ? -WET_GRAVITY : WET_GRAVITY);
		if (collide(g, d, o, motion == RISES)) {
			o->vy = 0;
			o->subtype = STILL;
		}
	}
}

static void sag(const struct game_data *d, struct s1_object *o)
{
	bool ridden = o->status & BODY_RIDING;
	if (o->float_block.sag == (ridden ? FULL_SAG : 0))
		return;
	o->float_block.sag += ridden ? SAG_STEP : -SAG_STEP;
	o->y = (int16_t)(o->home_y + (classic_sin(&d->trig, o->float_block.sag) >> 6));
}

void s1_run_wet_block(struct game_state *g, const struct game_data *d, struct s1_object *o)
{
	if (!o->phase) {
		o->phase++;
		o->frame = o->subtype / 16 % 8;
		s1_set_level_look(o, &(struct s1_look){ SPRITES_WET_BLOCK, 0x3E6 | PALETTE_2,
		                                        o->frame == PLATFORM_FRAME ? 32 : 16, 3 });
		o->y_radius = o->frame == PLATFORM_FRAME ? 12 : 16;
		o->active = o->subtype % 16 != STILL && o->subtype % 16 != FLOATS;
		s1_set_home(o);
	}
	move(g, d, o);
	if (s1_seen(o)) {
		o->float_block.contact = (uint8_t)s1_solid_block(g, d, o, o->x);
		if (o->active)
			sag(d, o);
	}
	s1_show_while_near(g, o, o->home_x);
}

/* A wheel whose gap carries Sonic round, and a disc that he runs round: the original's Junction and
 * RunningDisc. */
#include "sonic1/object/swing.h"
#include "sonic1/player/solid.h"

enum { NEW, TURNING, RIM, CARRYING };
enum { FRAMES = 16, GAP_DOWN = 4, GAP_RIGHT = 7, GAP_LEFT = 14, SPEED = 0x800 }; /* the gap at each frame */

static void build(struct game_state *g, struct s1_object *o)
{
	struct s1_look look = { SPRITES_JUNCTION, 0x348 | PALETTE_2, 48, 4 };
	o->phase = TURNING;
	s1_set_placed_look(o, &look);
	struct s1_object *rim = s1_spawn(g, o->kind, o->x, o->y);
	if (rim) {
		s1_set_placed_look(rim, &(struct s1_look){ look.mapping, look.tile, 56, 3 });
		rim->phase = RIM;
		rim->frame = FRAMES;
	}
}

/* Each press of the subtype's switch reverses it. */
static void turn(struct game_state *g, struct s1_object *o)
{
	bool pressed = g->stage.switches[o->subtype % S1_SWITCHES] & 1;
	o->junction.reversed ^= pressed && !o->junction.pressed;
	o->junction.pressed = pressed;
	if (s1_frame_over(o, 7))
		o->frame = (o->frame + (o->junction.reversed ? FRAMES - 1 : 1)) % FRAMES;
}

static void put_in_gap(const struct game_data *d, const struct s1_object *o, struct s1_object *s)
{
	s->x = (int16_t)(o->x + s1_signed_byte(d, TABLE_JUNCTION_GAPS, o->frame * 2));
	s->y = (int16_t)(o->y + s1_signed_byte(d, TABLE_JUNCTION_GAPS, o->frame * 2 + 1));
}

static void await_sonic(struct game_state *g, const struct game_data *d, struct s1_object *o)
{
	struct s1_object *s = s1_sonic(g);
	s1_solid(g, d, o, 48, 48, 49);
	if (!(o->status & BODY_PUSHING) || o->frame != (s1_to_sonic_x(g, o) < 0 ? GAP_LEFT : GAP_RIGHT))
		return;
	int from_x = s->x, from_y = s->y;
	o->junction.entrance = o->frame;
	o->phase = CARRYING;
	s1_sonic_seize(g, o, HOLD_NO_MOVES);
	put_in_gap(d, o, s);
	s->x = (int16_t)((int16_t)(s->x + from_x) >> 1);
	s->y = (int16_t)((int16_t)(s->y + from_y) >> 1);
}

void s1_run_junction(struct game_state *g, const struct game_data *d, struct s1_object *o)
{
	if (o->phase == NEW)
		build(g, o);
	if (o->phase == TURNING) {
		turn(g, o);
		if (s1_seen(o))
			await_sonic(g, d, o);
	} else if (o->phase == CARRYING) {
		if ((o->frame == GAP_DOWN || o->frame == GAP_RIGHT) && o->frame != o->junction.entrance) {
			s1_set_speed(s1_sonic(g), o->frame == GAP_DOWN ? 0 : SPEED, SPEED);
			g->stage.hold = 0;
			o->phase = TURNING;
		}
		turn(g, o);
		put_in_gap(d, o, s1_sonic(g));
	}
	s1_show_or_release(g, o);
}

static void drive_sonic(struct s1_object *s, struct s1_object *o)
{
	enum { LEAST_SPEED = 0x400, MOST_SPEED = 0xF00 };
	if (!o->active) {
		o->active = s->sonic.sticks = true;
		if (!(s->status & BODY_ROLLING))
			s->anim = ANIM_WALK;
		s->status &= ~BODY_PUSHING;
		s->last_anim = ANIM_RUN;
	}
	int way = o->chain.speed < 0 ? -1 : 1, speed = s->ground_speed * way;
	s->ground_speed = (int16_t)(way * (speed < LEAST_SPEED  ? LEAST_SPEED
	                                   : speed < MOST_SPEED ? speed
	                                                        : MOST_SPEED));
}

/* The disc is in the terrain. This is the spot that turns on it. */
void s1_run_disc(struct game_state *g, const struct game_data *d, struct s1_object *o)
{
	struct s1_object *s = s1_sonic(g);
	bool small = o->subtype % 16;
	int reach = small ? 56 : 72;
	if (o->phase == NEW) {
		o->phase = TURNING;
		s1_set_level_look(o, &(struct s1_look){ SPRITES_DISC, 0x344 | PALETTE_2 | IN_FRONT, 8, 4 });
		s1_start_turning(o);
	}
	if ((uint16_t)(s->x - o->home_x + reach) >= 2 * reach ||
	    (uint16_t)(s->y - o->home_y + reach) >= 2 * reach) {
		s->sonic.sticks &= !o->active;
		o->active = false;
	} else if (s->status & BODY_IN_AIR) {
		o->active = false;
	} else {
		drive_sonic(s, o);
	}
	s1_place_on_circle(d, o, o, s1_turn_on(o), small ? 16 : 24);
	s1_show_while_near(g, o, o->home_x);
}

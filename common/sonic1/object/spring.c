/* Springs that face up, sideways or down: the original's Springs. */
#include "sonic1/engine/art.h"
#include "sonic1/player/solid.h"

/* Each way has three phases in a row: ready, stretching, and done. */
enum { NEW, READY_UP, READY_SIDEWAYS = 4, READY_DOWN = 7, WAY_PHASES = 3 };
enum { YELLOW = 1 << 1, SIDEWAYS = 1 << 4, DOWNWARD = 1 << 5 };
enum { RED_SPEED = 0x1000, YELLOW_SPEED = 0xA00, SINK = 8, LOCK_FRAMES = 15, NO_ANIM = 2 };

static void set_up(struct s1_object *o)
{
	bool sideways = o->subtype & SIDEWAYS;
	uint16_t tile =
		(sideways ? TILES_SIDE_SPRING : TILES_FLAT_SPRING) | (o->subtype & YELLOW ? PALETTE_1 : 0);
	s1_set_placed_look(o, &(struct s1_look){ SPRITES_SPRING, tile, sideways ? 8 : 16, 4 });
	o->phase = READY_UP;
	if (sideways) {
		o->phase = READY_SIDEWAYS;
		o->anim = 1;
		o->frame = 3;
	}
	if (o->subtype & DOWNWARD) {
		o->phase = READY_DOWN;
		o->status |= BODY_FLIP_Y;
	}
}

static int power(const struct s1_object *o)
{
	return o->subtype & YELLOW ? YELLOW_SPEED : RED_SPEED;
}

static void launch_along_y(struct s1_object *s, struct s1_object *o, int way)
{
	s->y -= way * SINK;
	s->vy = (int16_t)(way * power(o));
	s->status = (uint8_t)((s->status | BODY_IN_AIR) & ~BODY_RIDING);
	s->phase = SONIC_ACTIVE;
	o->status &= ~BODY_RIDING;
	o->action = 0;
}

static void launch_along_x(struct game_state *g, struct s1_object *o)
{
	struct s1_object *s = s1_sonic(g);
	int way = o->status & BODY_FLIP_X ? -1 : 1;
	s->x -= way * SINK;
	s->vx = s->ground_speed = (int16_t)(way * power(o));
	s->sonic.control_lock = LOCK_FRAMES;
	s->status ^= BODY_FLIP_X;
	if (!(s->status & BODY_ROLLING))
		s->anim = ANIM_WALK;
	s1_end_push(g, o);
}

static bool launch(struct game_state *g, const struct game_data *d, struct s1_object *o)
{
	if (o->phase == READY_SIDEWAYS) {
		s1_solid(g, d, o, 19, 14, 15);
		if (!(o->status & BODY_PUSHING))
			return false;
		launch_along_x(g, o);
		return true;
	}
	enum s1_contact contact = s1_solid(g, d, o, 27, 8, 16);
	if (o->phase == READY_UP && o->action) {
		launch_along_y(s1_sonic(g), o, -1);
		s1_sonic(g)->anim = ANIM_SPRING;
		return true;
	}
	if (o->phase == READY_DOWN && !o->action && contact == CONTACT_TOP_OR_BOTTOM) {
		launch_along_y(s1_sonic(g), o, 1);
		return true;
	}
	return false;
}

void s1_run_spring(struct game_state *g, const struct game_data *d, struct s1_object *o)
{
	if (o->phase == NEW) {
		set_up(o);
	} else if (o->phase % WAY_PHASES == 0) {
		o->last_anim = NO_ANIM;
		o->phase -= WAY_PHASES - 1;
	} else if (o->phase % WAY_PHASES != READY_UP) {
		s1_animate(d, o, SCRIPTS_SPRING);
	} else if (launch(g, d, o)) {
		o->phase++;
		s1_play_effect(g, SOUND_SPRING);
		s1_animate(d, o, SCRIPTS_SPRING);
	}
	s1_show_then_despawn(g, o, o->x);
}

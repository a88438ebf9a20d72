/* A floating platform that stays, sways or falls: the original's BasicPlatform. */
#include "sonic1/player/solid.h"

enum { NEW, LOST = 3, DROPPING };
enum motion {
	RIGHT_FIRST = 1,
	DOWN_FIRST,
	LOOSE,
	FALLING,
	LEFT_FIRST,
	UP_FIRST,
	SWITCHED,
	RISING,
	PILLAR = 10,
	SHORT_DOWN_FIRST,
	SHORT_UP_FIRST
};
enum {
	HALF_WIDTH = 32,
	FULL_SAG = 0x40,
	SAG_STEP = 4,
	SAG_PIXELS = 4,
	WIDE_MIDDLE = 0x40,
	SHORT_MIDDLE = 0x30,
	RISE = 512,
	HOLD_FRAMES = 30,
	CARRY_FRAMES = 32,
	SWITCH_FRAMES = 60,
};

static void fall(struct game_state *g, struct s1_object *o)
{
	if (o->timer && !--o->timer) {
		if (o->status & BODY_RIDING)
			s1_throw_off(g, o, o->vy);
		o->phase = DROPPING;
	}
	classic_advance(&o->platform.level, &o->platform.level_fraction, o->vy);
	o->vy += CLASSIC_GRAVITY;
	if (s1_below_act(g, o->platform.level))
		o->phase = LOST;
}

/* Once it is set off, it goes on to the next motion after `delay`. */
static void wait_for(struct s1_object *o, bool set_off, int16_t delay, int16_t next_timer)
{
	if (!o->timer) {
		o->timer = set_off ? delay : 0;
	} else if (!--o->timer) {
		o->timer = next_timer;
		o->subtype++;
	}
}

static void move(struct game_state *g, const struct game_data *d, struct s1_object *o)
{
	/* The wide swing is followed a frame late. */
	int wide = (int8_t)(o->platform.sway - WIDE_MIDDLE);
	int near = (int8_t)(s1_swing(g, SWING_96) - SHORT_MIDDLE);
	int16_t *level = &o->platform.level;
	switch (o->subtype & 0xF) {
	case RIGHT_FIRST: o->x = (int16_t)(o->home_x + wide); break;
	case LEFT_FIRST: o->x = (int16_t)(o->home_x - wide); break;
	case DOWN_FIRST: *level = (int16_t)(o->home_y + wide); break;
	case UP_FIRST: *level = (int16_t)(o->home_y - wide); break;
	case PILLAR: *level = (int16_t)(o->home_y + (wide >> 1)); break;
	case SHORT_DOWN_FIRST: *level = (int16_t)(o->home_y + near); break;
	case SHORT_UP_FIRST: *level = (int16_t)(o->home_y - near); break;
	case LOOSE: wait_for(o, o->status & BODY_RIDING, HOLD_FRAMES, CARRY_FRAMES); break;
	case SWITCHED: wait_for(o, g->stage.switches[o->subtype >> 4], SWITCH_FRAMES, 0); break;
	case FALLING: fall(g, o); break;
	case RISING:
		*level -= 2;
		if (*level == o->home_y - RISE)
			o->subtype = 0;
		break;
	default: break;
	}
	o->platform.sway = (uint8_t)s1_swing(g, SWING_128);
	o->y = (int16_t)(*level + (classic_sin(&d->trig, o->platform.sag) * SAG_PIXELS >> 8));
}

void s1_run_platform(struct game_state *g, const struct game_data *d, struct s1_object *o)
{
	if (o->phase == LOST) {
		s1_delete(o);
		return;
	}
	if (o->phase == NEW) {
		o->phase = PLATFORM_EMPTY;
		s1_set_level_look(o, &(struct s1_look){ SPRITES_PLATFORM, PALETTE_2, HALF_WIDTH, 4 });
		if (g->zone == S1_ZONE_SPRING_YARD)
			o->mapping = SPRITES_YARD_PLATFORM;
		if (g->zone == S1_ZONE_STAR_LIGHT) {
			o->mapping = SPRITES_STAR_PLATFORM;
			o->subtype = LOOSE;
		}
		o->home_x = o->x;
		o->home_y = o->platform.level = o->y;
		o->frame = o->subtype == PILLAR;
	}
	bool ridden = o->phase == PLATFORM_RIDDEN;
	if (ridden) {
		if (o->platform.sag != FULL_SAG)
			o->platform.sag += SAG_STEP;
		s1_keep_rider(g, o, HALF_WIDTH, 2 * HALF_WIDTH);
	} else if (o->phase == PLATFORM_EMPTY) {
		if (o->platform.sag)
			o->platform.sag -= SAG_STEP;
		s1_catch(g, o, HALF_WIDTH, o->y - 8);
	}
	int from_x = o->x;
	move(g, d, o);
	/* QUIRK(late-carry): he is put on it once more in the frame in which he leaves it. */
	if (ridden)
		s1_carry_on_platform(g, o, from_x);
	s1_show_then_despawn(g, o, o->home_x);
}

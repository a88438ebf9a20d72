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
	RISING = 8,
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
	RISE = 512
};

static void fall(struct game_state *g, struct s1_object *o)
{
	if (o->timer && !--o->timer) {
		if (o->status & BODY_RIDING) {
			struct s1_object *s = s1_sonic(g);
			s->status = (uint8_t)((s->status | BODY_IN_AIR) & ~BODY_RIDING);
			s->phase = SONIC_ACTIVE;
			s->vy = o->vy;
			o->status &= ~BODY_RIDING;
		}
		o->phase = DROPPING;
	}
	classic_advance(&o->platform.level, &o->platform.level_fraction, o->vy);
	o->vy += CLASSIC_GRAVITY;
	if (s1_below_act(g, o->platform.level))
		o->phase = LOST;
}

static void work_loose(struct s1_object *o)
{
	enum { HOLD_FRAMES = 30, CARRY_FRAMES = 32 };
	if (!o->timer) {
		if (o->status & BODY_RIDING)
			o->timer = HOLD_FRAMES;
	} else if (!--o->timer) {
		o->timer = CARRY_FRAMES;
		o->subtype++;
	}
}

static void move(struct game_state *g, const struct game_data *d, struct s1_object *o)
{
	/* The wide swing is followed a frame late. */
	int wide = (int8_t)(o->platform.sway - WIDE_MIDDLE);
	int near = (int8_t)((g->stage.short_swing.value >> 8) - SHORT_MIDDLE);
	int16_t *level = &o->platform.level;
	switch (o->subtype & 0xF) {
	case RIGHT_FIRST: o->x = (int16_t)(o->home_x + wide); break;
	case LEFT_FIRST: o->x = (int16_t)(o->home_x - wide); break;
	case DOWN_FIRST: *level = (int16_t)(o->home_y + wide); break;
	case UP_FIRST: *level = (int16_t)(o->home_y - wide); break;
	case PILLAR: *level = (int16_t)(o->home_y + (wide >> 1)); break;
	case SHORT_DOWN_FIRST: *level = (int16_t)(o->home_y + near); break;
	case SHORT_UP_FIRST: *level = (int16_t)(o->home_y - near); break;
	case LOOSE: work_loose(o); break;
	case FALLING: fall(g, o); break;
	case RISING:
		*level -= 2;
		if (*level == o->home_y - RISE)
			o->subtype = 0;
		break;
	default: break;
	}
	o->platform.sway = (uint8_t)(g->stage.wide_swing.value >> 8);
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
		s1_dress(o, &(struct s1_look){ SPRITES_PLATFORM, PALETTE_2, HALF_WIDTH, 4 });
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
		s1_carry(g, o->y - 9, o->x - from_x);
	s1_show_then_despawn(g, o, o->home_x);
}

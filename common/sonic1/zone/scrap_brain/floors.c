/* Doors, and floors that move, open or vanish: the original's AutoDoor, SpinPlatform, VanishPlatform, Girder
 * and Conveyor. */
#include "sonic1/engine/art.h"
#include "sonic1/zone/scrap_brain/zone.h"

/* It opens for one who comes from its left, or from its right if it is flipped. */
void s1_run_one_way_door(struct game_state *g, const struct game_data *d, struct s1_object *o)
{
	enum { REACH = 64 };
	if (!o->phase) {
		o->phase++;
		s1_set_placed_look(o, &(struct s1_look){ SPRITES_DOOR, 0x2E8 | PALETTE_2, 8, 4 });
	}
	int across = s1_to_sonic_x(g, o);
	o->anim = across >= -REACH && across < REACH && (across >= 0) == (o->status & BODY_FLIP_X);
	s1_animate(d, o, SCRIPTS_DOOR);
	if (!o->frame)
		s1_solid(g, d, o, 17, 32, 33);
	s1_show_or_release(g, o);
}

/* The subtype's low half is its delay. A spinner's high half says how often it starts. */
void s1_run_trapdoor(struct game_state *g, const struct game_data *d, struct s1_object *o)
{
	enum { NEW, TRAPDOOR, SPINNER, IS_SPINNER = 0x80, ANIM_SPINS = 2 };
	if (o->phase == NEW && o->subtype & IS_SPINNER) {
		o->phase = SPINNER;
		s1_set_placed_look(o, &(struct s1_look){ SPRITES_SPINNER, TILES_SPINNER, 16, 0 });
		o->anim = ANIM_SPINS;
		o->timer = o->period = (int16_t)(o->subtype % 16 * 6);
		o->blinker.mask = (uint16_t)((o->subtype / 16 % 8 + 1) * 64 - 1);
	} else if (o->phase == NEW) {
		o->phase = TRAPDOOR;
		s1_set_placed_look(o, &(struct s1_look){ SPRITES_TRAPDOOR, 0x492 | PALETTE_2, 128, 0 });
		o->period = (int16_t)(o->subtype % 16 * 60);
	}
	bool spins = o->phase == SPINNER;
	o->active |= !spins || !(g->act_frames & o->blinker.mask);
	if (o->active && s1_period_over(o)) {
		o->active = false;
		o->anim ^= 1;
		if (!spins)
			s1_sound_if_seen(g, o, SOUND_DOOR);
	}
	s1_animate(d, o, SCRIPTS_TRAPDOOR);
	s1_solid_while_shut(g, d, o, spins ? 27 : 75, spins ? 7 : 12);
	s1_show_or_release(g, o);
}

static void blink(struct game_state *g, const struct game_data *d, struct s1_object *o)
{
	enum { GONE_FRAMES = 127, FAINT = 2 };
	if (--o->timer < 0) {
		o->timer = o->anim ? o->period : GONE_FRAMES;
		o->anim ^= 1;
	}
	s1_animate(d, o, SCRIPTS_VANISHING);
	if (!(o->frame & FAINT)) {
		if (s1_begin_platform(g, o, o->half_width))
			s1_carry_on_platform(g, o, o->x);
	} else if (o->status & BODY_RIDING) {
		s1_end_ride(g, o);
		o->phase = PLATFORM_EMPTY;
	}
}

/* The subtype's low half is how long it stays, and the high half its place in the round. */
void s1_run_vanishing_platform(struct game_state *g, const struct game_data *d, struct s1_object *o)
{
	enum { NEW, AWAITS_TURN = 3 };
	if (o->phase == NEW) {
		int stay = (o->subtype % 16 + 1) * 128, round = stay + 128;
		o->phase = AWAITS_TURN;
		s1_set_placed_look(o, &(struct s1_look){ SPRITES_VANISHING, 0x4C3 | PALETTE_2, 16, 4 });
		o->timer = o->period = (int16_t)(stay - 1);
		o->blinker.offset = (uint16_t)(o->subtype / 16 * round / 16);
		o->blinker.mask = (uint16_t)(round - 1);
	}
	if (o->phase == AWAITS_TURN && !((g->act_frames - o->blinker.offset) & o->blinker.mask))
		o->phase = PLATFORM_EMPTY;
	if (o->phase == AWAITS_TURN)
		s1_animate(d, o, SCRIPTS_VANISHING);
	else
		blink(g, d, o);
	s1_show_or_release(g, o);
}

/* `travel` counts the legs of its round, and `period` the pause before each. */
static void begin_leg(struct s1_object *o)
{
	static const int16_t legs[4][3] = {
		{ 0x100, 0, 96 }, { 0, 0x100, 48 }, { -0x100, -0x40, 96 }, { 0, -0x100, 24 }
	};
	const int16_t *leg = legs[o->travel++ & 3];
	s1_set_speed(o, leg[0], leg[1]);
	o->timer = leg[2];
	o->period = 7;
}

void s1_run_girder(struct game_state *g, const struct game_data *d, struct s1_object *o)
{
	if (!o->phase) {
		o->phase++;
		s1_set_placed_look(o, &(struct s1_look){ SPRITES_GIRDER, 0x2F0 | PALETTE_2, 96, 4 });
		o->y_radius = 24;
		s1_set_home(o);
		begin_leg(o);
	}
	int from_x = o->x;
	if (!o->period || !--o->period) {
		classic_move(&o->body);
		if (!--o->timer)
			begin_leg(o);
	}
	if (s1_seen(o))
		s1_solid_block(g, d, o, from_x);
	s1_show_while_near(g, o, o->home_x);
}

/* The subtype's high half is its speed. */
void s1_run_conveyor(struct game_state *g, const struct game_data *d, struct s1_object *o)
{
	enum { REACH_ABOVE = 48 };
	struct s1_object *s = s1_sonic(g);
	int half_width = o->subtype % 16 ? 56 : 128;
	(void)d;
	if (s1_along(g, o, half_width, 2 * half_width) >= 0 &&
	    (uint16_t)(s->y - o->y + REACH_ABOVE) < REACH_ABOVE && !(s->status & BODY_IN_AIR))
		s->x += (int8_t)o->subtype >> 4;
	s1_despawn_if_far(g, o, o->x);
}

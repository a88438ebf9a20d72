/* Lifts, platforms that circle, and blocks that become stairs: the original's Elevator, CirclingPlatform and
 * Staircase. */
#include "sonic1/player/solid.h"

/* A lift's subtype chooses one of these. All but the last wait for Sonic. */
static const struct journey {
	int16_t length;
	int8_t across, down; /* in halves of its travel */
} journeys[] = {
	{ 128, 0, -2 }, { 256, 0, -2 }, { 416, 0, -2 }, { 128, 0, 2 },  { 256, 0, 2 },
	{ 416, 0, 2 },  { 160, 0, -2 }, { 288, 0, -2 }, { 352, 0, -2 }, { 160, 0, 2 },
	{ 288, 0, 2 },  { 352, 0, 2 },  { 256, 2, -1 }, { 256, -2, 1 }, { 384, 0, -2 },
};
enum { ENDLESS = COUNT_OF(journeys) - 1, IS_SOURCE = 0x80, ARRIVED = 0x7F };

/* It speeds up for half of the way, and slows down for the other half. */
static void travel(struct game_state *g, struct s1_object *o)
{
	enum { ACCELERATION = 0x10, TOP_SPEED = 0x800 };
	const struct journey *journey = &journeys[o->subtype];
	if (!o->active && o->subtype != ENDLESS) {
		o->active = o->phase == PLATFORM_RIDDEN;
		return;
	}
	if (o->travel > journey->length / 2)
		o->lift.speed -= o->lift.speed ? ACCELERATION : 0;
	else if (o->lift.speed < TOP_SPEED)
		o->lift.speed += ACCELERATION;
	classic_advance(&o->travel, &o->lift.fraction, o->lift.speed);
	o->x = (int16_t)(o->home_x + journey->across * o->travel / 2);
	o->y = (int16_t)(o->home_y + journey->down * o->travel / 2);
	if (o->travel != journey->length)
		return;
	if (o->subtype != ENDLESS) {
		o->subtype = ARRIVED;
		return;
	}
	if (o->status & BODY_RIDING)
		s1_throw_off(g, o, s1_sonic(g)->vy);
	s1_delete(o);
}

static void send_lifts(struct game_state *g, struct s1_object *o)
{
	if (!o->phase) {
		o->phase = 3;
		o->timer = o->period = (int16_t)((o->subtype - IS_SOURCE) * 6 - 1);
		return;
	}
	struct s1_object *lift = s1_period_over(o) ? s1_spawn(g, o->kind, o->x, o->y) : NULL;
	if (lift)
		lift->subtype = ENDLESS;
	s1_despawn_if_far(g, o, o->x);
}

void s1_run_lift(struct game_state *g, const struct game_data *d, struct s1_object *o)
{
	(void)d;
	if (o->subtype & IS_SOURCE) {
		send_lifts(g, o);
		return;
	}
	if (!o->phase) {
		o->phase = PLATFORM_EMPTY;
		s1_set_level_look(o, &(struct s1_look){ SPRITES_LIFT, PALETTE_2, 40, 4 });
		s1_set_home(o);
	}
	int from_x = o->x;
	bool ridden = s1_begin_platform(g, o, o->half_width);
	if (o->subtype < COUNT_OF(journeys))
		travel(g, o);
	if (ridden && o->kind)
		s1_carry_on_platform(g, o, from_x);
	s1_show_while_near(g, o, o->home_x);
}

void s1_run_circling_platform(struct game_state *g, const struct game_data *d, struct s1_object *o)
{
	enum { HALF_TURN_ON = 1, QUARTER_TURN_ON = 2, MIRRORED = 4, RADIUS = 80 };
	(void)d;
	if (!o->phase) {
		o->phase = PLATFORM_EMPTY;
		s1_set_level_look(o, &(struct s1_look){ SPRITES_CIRCLING_PLATFORM, PALETTE_2, 24, 4 });
		s1_set_home(o);
	}
	int from_x = o->x, sign = o->subtype & HALF_TURN_ON ? -1 : 1;
	bool ridden = s1_begin_platform(g, o, o->half_width);
	int first = sign * (s1_swing(g, SWING_CIRCLE_X) - RADIUS),
	    second = sign * (s1_swing(g, SWING_CIRCLE_Y) - RADIUS);
	int across = o->subtype & QUARTER_TURN_ON ? second : first;
	o->x = (int16_t)(o->home_x + (o->subtype & MIRRORED ? -across : across));
	o->y = (int16_t)(o->home_y + (o->subtype & QUARTER_TURN_ON ? -first : second));
	if (ridden)
		s1_carry_on_platform(g, o, from_x);
	s1_show_while_near(g, o, o->home_x);
}

enum { STAIRS_NEW, FIRST_STEP, OTHER_STEP };
enum { AWAITS_FOOT, AWAITS_HEAD = 2 }; /* the subtype; the next of each unfolds */
enum { STEPS = 4, STEP_SIDE = 32, TRODDEN = 1, BUMPED = -1 };

static void build_stairs(struct game_state *g, struct s1_object *o)
{
	o->parent = s1_slot(g, o);
	for (int i = 0; i < STEPS; i++) {
		struct s1_object *step = i ? s1_spawn_child(g, o, o->kind, o->x + i * STEP_SIDE, o->y) : o;
		if (!step)
			break;
		s1_set_level_look(step, &(struct s1_look){ SPRITES_STAIRS, PALETTE_2, STEP_SIDE / 2, 3 });
		step->phase = i ? OTHER_STEP : FIRST_STEP;
		step->subtype = o->subtype;
		step->y_radius = STEP_SIDE / 2;
		step->home_x = o->x;
		step->home_y = o->y;
		step->stairs.number = (uint8_t)(o->status & BODY_FLIP_X ? STEPS - 1 - i : i);
	}
}

static void unfold(struct s1_object *o)
{
	uint8_t *drops = o->stairs.drops;
	bool awaits_head = o->subtype % 4 == AWAITS_HEAD;
	if (o->subtype % 2) {
		int most = drops[0] + 1;
		for (int i = 0; most <= STEPS * STEP_SIDE && i < STEPS; i++)
			drops[i] = (uint8_t)(most * (STEPS - i) / STEPS);
	} else if (!o->timer) {
		if (o->stairs.touched == (awaits_head ? BUMPED : TRODDEN))
			o->timer = awaits_head ? 60 : 30;
	} else if (!--o->timer) {
		o->subtype++;
	} else {
		for (int i = 0; awaits_head && i < STEPS; i++)
			drops[i] = (uint8_t)((o->timer / 4 + i) % 2);
	}
}

void s1_run_stairs(struct game_state *g, const struct game_data *d, struct s1_object *o)
{
	if (o->phase == STAIRS_NEW)
		build_stairs(g, o);
	if (o->phase == FIRST_STEP)
		unfold(o);
	struct s1_object *first = s1_parent(g, o);
	o->y = (int16_t)(o->home_y + first->stairs.drops[o->stairs.number % STEPS]);
	const struct s1_object *s = s1_sonic(g);
	struct s1_object *last = s->status & BODY_RIDING ? &g->objects[s->sonic.ridden % SLOT_COUNT] : first;
	bool met = s1_solid_block(g, d, o, o->x) == CONTACT_TOP_OR_BOTTOM, ridden = o->status & BODY_RIDING;
	/* QUIRK(late-stairs): when he steps over from another object, that one is told in their place. */
	struct s1_object *told = met && ridden ? last : first;
	if ((met || ridden) && told->kind == o->kind)
		told->stairs.touched = ridden ? TRODDEN : BUMPED;
	s1_show_while_near(g, o, o->home_x);
}

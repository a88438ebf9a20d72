/* The original's PlatformObject, ExitPlatform and SolidObject. */
#include "sonic1/player/solid.h"

enum { CATCH_DEPTH = 16 };

static void change_mount(struct game_state *g, struct s1_object *o)
{
	struct s1_object *s = s1_sonic(g);
	if (s->status & BODY_RIDING) {
		g->objects[s->sonic.ridden].status &= ~BODY_RIDING;
		g->objects[s->sonic.ridden].action = 0;
	}
	s->sonic.ridden = s1_slot(g, o);
	s->angle = 0;
	s->vy = 0;
	s->ground_speed = s->vx;
	if (s->status & BODY_IN_AIR)
		s1_sonic_land(g);
	s->status |= BODY_RIDING;
	o->status |= BODY_RIDING;
}

void s1_mount(struct game_state *g, struct s1_object *o)
{
	const struct s1_object *s = s1_sonic(g);
	struct s1_object *old = &g->objects[s->sonic.ridden];
	if (s->status & BODY_RIDING && old->phase == PLATFORM_RIDDEN)
		old->phase = PLATFORM_EMPTY;
	change_mount(g, o);
}

void s1_catch_at(struct game_state *g, struct s1_object *o, int top)
{
	struct s1_object *s = s1_sonic(g);
	int sunk = (uint16_t)(s->y + s->y_radius + S1_FOOT_DROP) - (uint16_t)top;
	if (s->vy < 0 || sunk <= 0 || sunk > CATCH_DEPTH || s1_sonic_is_untouchable(g))
		return;
	s->y += S1_FOOT_DROP - 1 - sunk;
	o->phase++;
	s1_mount(g, o);
}

void s1_catch(struct game_state *g, struct s1_object *o, int half_width, int top)
{
	if (s1_along(g, o, half_width, 2 * half_width) >= 0)
		s1_catch_at(g, o, top);
}

static int rider_place(struct game_state *g, struct s1_object *o, int left, int width)
{
	struct s1_object *s = s1_sonic(g);
	int along = s->status & BODY_IN_AIR ? -1 : s1_along(g, o, left, width);
	if (along < 0) {
		s->status &= ~BODY_RIDING;
		o->status &= ~BODY_RIDING;
	}
	return along;
}

int s1_keep_rider(struct game_state *g, struct s1_object *o, int left, int width)
{
	int along = rider_place(g, o, left, width);
	if (along < 0)
		o->phase = PLATFORM_EMPTY;
	return along;
}

void s1_carry(struct game_state *g, int top, int moved_x)
{
	struct s1_object *s = s1_sonic(g);
	if (s1_sonic_is_untouchable(g))
		return;
	s->y = (int16_t)(top - s->y_radius);
	s->x += moved_x;
}

void s1_carry_on_slope(struct game_state *g, int top)
{
	struct s1_object *s = s1_sonic(g);
	if (s->status & BODY_RIDING)
		s->y = (int16_t)(top - s->y_radius);
}

bool s1_begin_platform(struct game_state *g, struct s1_object *o, int half_width)
{
	if (o->phase == PLATFORM_RIDDEN) {
		s1_keep_rider(g, o, half_width, 2 * half_width);
		return true;
	}
	s1_catch(g, o, half_width, o->y - S1_PLATFORM_TOP);
	return false;
}

void s1_end_ride(struct game_state *g, struct s1_object *o)
{
	s1_sonic(g)->status &= ~BODY_RIDING;
	o->status &= ~BODY_RIDING;
	o->action = 0;
}

void s1_throw_off(struct game_state *g, struct s1_object *o, int vy)
{
	struct s1_object *s = s1_sonic(g);
	s1_end_ride(g, o);
	s->status |= BODY_IN_AIR;
	s->phase = SONIC_ACTIVE;
	s->vy = (int16_t)vy;
}

bool s1_overlaps(struct game_state *g, const struct s1_object *o, int half_width, int half_height, int drop,
                 struct s1_overlap *overlap)
{
	const struct s1_object *s = s1_sonic(g);
	int along = s1_along(g, o, half_width, 2 * half_width + 1);
	int reach = half_height + s->y_radius;
	int down = (int16_t)(s->y - o->y + drop + reach);
	if (along < 0 || down < 0 || down >= 2 * reach)
		return false;
	overlap->x = along <= half_width ? along : along - 2 * half_width;
	overlap->y = down <= reach ? down : down - drop - 2 * reach;
	overlap->from_top = down;
	return true;
}

void s1_end_push(struct game_state *g, struct s1_object *o)
{
	o->status &= ~BODY_PUSHING;
	s1_sonic(g)->status &= ~BODY_PUSHING;
}

void s1_let_go(struct game_state *g, struct s1_object *o)
{
	if (!(o->status & BODY_PUSHING))
		return;
	/* QUIRK(walking-jump): this restarts his walk whatever he is doing, even if he has just jumped. */
	s1_sonic(g)->anim = ANIM_WALK;
	s1_sonic(g)->last_anim = ANIM_RUN;
	s1_end_push(g, o);
}

static bool moves_into(const struct s1_object *s, int overlap_x)
{
	return overlap_x && (overlap_x < 0) == (s->vx < 0);
}

void s1_block(struct game_state *g, struct s1_object *o, int overlap_x)
{
	struct s1_object *s = s1_sonic(g);
	if (moves_into(s, overlap_x)) {
		s->x -= overlap_x;
		s->vx = s->ground_speed = 0;
	}
	if (s->status & BODY_IN_AIR) {
		s1_end_push(g, o);
	} else {
		s->status |= BODY_PUSHING;
		o->status |= BODY_PUSHING;
	}
}

static enum s1_contact meet_side(struct game_state *g, struct s1_object *o, const struct s1_overlap *overlap)
{
	struct s1_object *s = s1_sonic(g);
	if (abs(overlap->y) <= S1_FOOT_DROP) {
		s1_end_push(g, o);
		return CONTACT_SIDE;
	}
	if (!moves_into(s, overlap->x))
		s->x -= overlap->x;
	s1_block(g, o, overlap->x);
	return CONTACT_SIDE;
}

static enum s1_contact meet_bottom(struct game_state *g, int overlap_y)
{
	struct s1_object *s = s1_sonic(g);
	if (s->vy < 0) {
		s->y -= overlap_y;
		s->vy = 0;
	} else if (!s->vy && !(s->status & BODY_IN_AIR)) {
		s1_sonic_kill(g, NULL);
	}
	return CONTACT_TOP_OR_BOTTOM;
}

static enum s1_contact meet_top(struct game_state *g, struct s1_object *o, int overlap_y)
{
	struct s1_object *s = s1_sonic(g);
	if (overlap_y >= CATCH_DEPTH) {
		s1_let_go(g, o);
		return CONTACT_NONE;
	}
	if (s1_along(g, o, o->half_width, 2 * o->half_width) < 0 || s->vy < 0)
		return CONTACT_NONE;
	s->y += S1_FOOT_DROP - 1 - overlap_y;
	change_mount(g, o);
	o->action = 1;
	return CONTACT_TOP_OR_BOTTOM;
}

enum s1_contact s1_meet(struct game_state *g, const struct game_data *d, struct s1_object *o,
                        const struct s1_overlap *overlap)
{
	if (!overlap || s1_sonic_is_untouchable(g)) {
		if (!overlap || g->stage.hold & HOLD_NO_TOUCH || !d->revised)
			s1_let_go(g, o);
		return CONTACT_NONE;
	}
	if (abs(overlap->x) <= abs(overlap->y))
		return meet_side(g, o, overlap);
	return overlap->y < 0 ? meet_bottom(g, overlap->y) : meet_top(g, o, overlap->y);
}

enum s1_contact s1_solid_box(struct game_state *g, const struct game_data *d, struct s1_object *o,
                             struct s1_solid_box box)
{
	if (o->action) {
		if (rider_place(g, o, box.half_width, 2 * box.half_width) < 0)
			o->action = 0;
		else
			s1_carry(g, o->y - box.top, box.moved_x);
		return CONTACT_NONE;
	}
	struct s1_overlap overlap;
	bool meets = (s1_seen(o) || box.even_unseen) &&
	             s1_overlaps(g, o, box.half_width, box.half_height, S1_FOOT_DROP, &overlap);
	return s1_meet(g, d, o, meets ? &overlap : NULL);
}

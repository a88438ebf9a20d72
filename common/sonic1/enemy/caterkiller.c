/* A caterpillar whose three spiked segments repeat the steps of its head: the original's Caterkiller. */
#include "sonic1/engine/ground.h"

enum { NEW, HEAD, FIRST_SEGMENT, MIDDLE_SEGMENT, LAST_SEGMENT, GONE, BOUNCING };
enum { RESTING, CRAWLING };
enum { STEPS = 16, TURN = INT8_MIN, SPACING = 12, SEGMENT_FRAME = 8, OPEN_FRAME = 16 };
enum { SPEED = 0xC0, SPEED_DROP = 0x40, REST_FRAMES = 7, CRAWL_FRAMES = 16, BOUNCE_SPEED = -0x400 };

static void release(struct game_state *g, struct s1_object *o)
{
	s1_release(g, o);
	o->phase = GONE;
}

static bool hatch(struct game_state *g, const struct game_data *d, struct s1_object *o)
{
	struct s1_look look = { SPRITES_CATERKILLER,
		                (g->zone == S1_ZONE_SCRAP_BRAIN ? 0x2B0 : 0x4FF) | PALETTE_1, 8, 4 };
	o->phase = HEAD;
	s1_set_look(o, &look, (o->render & RENDER_FLIPS) | RENDER_IN_LEVEL);
	o->status = o->render;
	o->hitbox = HITBOX_BADNIK | 0xB;
	look.depth++;
	const struct s1_object *ahead = o;
	for (int i = 0; i < 3; i++) {
		struct s1_object *segment =
			s1_spawn_child(g, o, o->kind, ahead->x + s1_unflipped(o) * SPACING, o->y);
		if (!segment && d->revised)
			return false;
		if (!segment)
			break;
		segment->phase = (uint8_t)(FIRST_SEGMENT + i);
		segment->parent = s1_slot(g, ahead);
		s1_set_look(segment, &look, o->render);
		segment->status = o->status;
		segment->hitbox = HITBOX_SPECIAL | 0xB;
		segment->frame = SEGMENT_FRAME;
		segment->caterkiller.next_step = (uint8_t)(4 * (i + 1));
		ahead = segment;
	}
	o->timer = REST_FRAMES;
	return true;
}

static unsigned next_step(struct s1_object *o)
{
	unsigned step = o->caterkiller.next_step % STEPS;
	o->caterkiller.next_step = (step + 1) % STEPS;
	return step;
}

/* REV00 takes the last move back. REV01 mirrors its place within the pixel. */
static void turn(const struct game_data *d, struct s1_object *o, const struct classic_body *before,
                 bool may_slip)
{
	unsigned step = next_step(o);
	o->caterkiller.steps[step] = TURN;
	o->x_fraction = d->revised ? (uint8_t)-o->x_fraction : before->x_fraction;
	if (!d->revised) {
		o->x = before->x;
	} else if (o->x_fraction && o->status & BODY_FLIP_X && may_slip) {
		o->x--;
		next_step(o);
		if (step + 1 < STEPS)
			o->caterkiller.steps[step + 1] = 0;
	}
	o->status ^= BODY_FLIP_X;
	o->render = o->status;
}

/* True if that took it to another pixel. */
static bool advance(struct s1_object *o)
{
	int from = o->x;
	classic_advance(&o->x, &o->x_fraction, s1_unflipped(o) * o->vx);
	return o->x != from;
}

static void crawl(struct game_state *g, const struct game_data *d, struct s1_object *o)
{
	struct classic_body before = o->body;
	bool moved = advance(o);
	if (d->revised && !moved)
		return;
	int floor = s1_floor_distance(g, d, o, o->x);
	if (!s1_walkable(floor)) {
		turn(d, o, &before, true);
		return;
	}
	o->y += floor;
	if (moved)
		o->caterkiller.steps[next_step(o)] = (int8_t)floor;
}

/* It stretches its head forward and draws its tail up in turn. */
static void lead(struct game_state *g, const struct game_data *d, struct s1_object *o)
{
	if (o->action == RESTING) {
		if (--o->timer >= 0)
			return;
		bool stretches = o->caterkiller.stretched;
		o->action = CRAWLING;
		o->timer = CRAWL_FRAMES;
		o->vx = stretches ? -SPEED : 0;
		o->ground_speed = stretches ? SPEED_DROP : -SPEED_DROP;
		o->caterkiller.stretched = !stretches;
		o->caterkiller.humping = true;
	}
	if (--o->timer >= 0) {
		crawl(g, d, o);
		return;
	}
	o->action = RESTING;
	o->timer = REST_FRAMES;
	o->vx = 0;
	if (d->revised)
		o->ground_speed = 0;
}

static int next_hump(struct s1_object *o)
{
	int at = o->caterkiller.hump % 128;
	o->caterkiller.hump += 4;
	return at;
}

static void be_head(struct game_state *g, const struct game_data *d, struct s1_object *o)
{
	lead(g, d, o);
	if (o->caterkiller.humping) {
		int height = s1_signed_byte(d, TABLE_HUMPS, next_hump(o));
		o->caterkiller.humping = height >= 0;
		if (height >= 0)
			o->frame = (uint8_t)(height + (o->caterkiller.stretched ? OPEN_FRAME : 0));
	}
	if (s1_out_of_range(g, o->x))
		release(g, o);
	else
		s1_show(g, o);
}

static void follow(const struct game_data *d, struct s1_object *o, const struct s1_object *ahead)
{
	struct classic_body before = o->body;
	o->action = ahead->action;
	if (o->action == RESTING)
		return;
	o->ground_speed = ahead->ground_speed;
	o->vx = (int16_t)(ahead->vx + o->ground_speed);
	if (!advance(o))
		return;
	int8_t step = ahead->caterkiller.steps[o->caterkiller.next_step % STEPS];
	if (step == TURN) {
		turn(d, o, &before, o->vx == -SPEED);
		return;
	}
	o->y += step;
	o->caterkiller.steps[next_step(o)] = step;
}

static void break_up(struct s1_object *o)
{
	static const int16_t speeds[] = { -0x200, -0x180, 0x180, 0x200 };
	s1_set_speed(o, speeds[o->phase - HEAD] * s1_unflipped(o), BOUNCE_SPEED);
	o->phase = BOUNCING;
	o->frame &= ~7;
}

static void be_segment(struct game_state *g, const struct game_data *d, struct s1_object *o)
{
	struct s1_object *ahead = s1_parent(g, o);
	o->caterkiller.humping = ahead->caterkiller.humping;
	if (o->phase == MIDDLE_SEGMENT && o->caterkiller.humping) {
		int at = next_hump(o);
		if (s1_signed_byte(d, TABLE_HUMPS, at + 4) < 0)
			next_hump(o);
		o->frame = (uint8_t)(s1_byte(d, TABLE_HUMPS, at) + SEGMENT_FRAME);
	}
	if (!(o->status & BODY_DEFEATED))
		follow(d, o, ahead);
	if (o->status & BODY_DEFEATED || ahead->phase == BOUNCING) {
		ahead->status |= BODY_DEFEATED;
		break_up(o);
		return;
	}
	if (ahead->kind == S1_EXPLOSION || ahead->phase == GONE)
		o->phase = GONE;
	s1_show(g, o);
}

void s1_run_caterkiller(struct game_state *g, const struct game_data *d, struct s1_object *o)
{
	if (o->phase == NEW) {
		o->y_radius = 7;
		if (!s1_drop_in(g, d, o))
			return;
		if (!hatch(g, d, o)) {
			release(g, o);
			return;
		}
	}
	if (o->phase == GONE)
		s1_delete(o);
	else if (o->phase == HEAD && o->status & BODY_DEFEATED)
		break_up(o);
	else if (o->phase == HEAD)
		be_head(g, d, o);
	else if (o->phase <= LAST_SEGMENT)
		be_segment(g, d, o);
	if (o->phase != BOUNCING)
		return;
	classic_fall(&o->body, CLASSIC_GRAVITY);
	if (o->vy >= 0 && s1_land(g, d, o))
		o->vy = BOUNCE_SPEED;
	if (s1_seen(o))
		s1_show(g, o);
	else
		release(g, o);
}

/* A spiked weight on a chain, which drops and is wound up again: the original's ChainStomp. SideStomp
 * does the same sideways, and no act of the game places it. */
#include "sonic1/player/solid.h"

enum { NEW, WEIGHT, SPIKES, MOUNT, CHAIN };
/* The subtype's low half chooses the chain's length and one of these. The high half is the weight's shape. */
enum { SWITCHED = 0, FIRST_AMBUSH = 3, SECOND_AMBUSH = 5, HAS_SWITCH = 0x80 };
enum { BARE_SHAPE = 2, FIRST_CHAIN_FRAME = 3 };
enum { FALL_GRAVITY = 0x70, WIND_SPEED = 0x80, REST_FRAMES = 60, CRUSHING_DROP = 16, AMBUSH_REACH = 144 };

static void add_part(struct game_state *g, struct s1_object *o, uint8_t phase)
{
	static const struct {
		int8_t y;
		uint8_t frame, half_width, depth;
	} parts[] = { [SPIKES] = { 28, 1, 56, 4 },
		      [CHAIN] = { -52, FIRST_CHAIN_FRAME, 16, 4 },
		      [MOUNT] = { -16, 2, 16, 3 } };
	struct s1_object *part = s1_spawn_child(g, o, o->kind, o->x, o->y + parts[phase].y);
	if (!part)
		return;
	s1_set_level_look(
		part, &(struct s1_look){ o->mapping, o->tile, parts[phase].half_width, parts[phase].depth });
	part->phase = phase;
	part->frame = parts[phase].frame;
	part->home_y = part->y;
	if (phase == SPIKES)
		part->hitbox = HITBOX_HARMFUL | 0x10;
}

static void set_up(struct game_state *g, struct s1_object *o)
{
	static const uint8_t lengths[] = { 112, 160, 80, 120, 56, 88, 184 };
	static const uint8_t shapes[][2] = { { 56, 0 }, { 48, 9 }, { 16, 10 } }; /* half width and frame */
	if (o->subtype & HAS_SWITCH) {
		o->lever = o->subtype % 2;
		o->subtype = SWITCHED;
	}
	unsigned shape = o->subtype / 16U % COUNT_OF(shapes);
	o->phase = WEIGHT;
	o->frame = shapes[shape][1];
	o->home_y = o->y;
	o->crusher.length = (uint16_t)(lengths[o->subtype % 16U % COUNT_OF(lengths)] * 256);
	if (o->subtype % 16 == SWITCHED)
		o->crusher.drop = o->crusher.length;
	s1_set_level_look(o, &(struct s1_look){ SPRITES_CRUSHER, 0x300, shapes[shape][0], 4 });
	o->y_radius = 12;
	if (shape != BARE_SHAPE)
		add_part(g, o, SPIKES);
	add_part(g, o, CHAIN);
	add_part(g, o, MOUNT);
}

/* True in the frame in which the chain goes taut. */
static bool extend(struct s1_object *o)
{
	if (o->crusher.drop == o->crusher.length)
		return false;
	o->crusher.drop += o->vy;
	o->vy += FALL_GRAVITY;
	if (o->crusher.drop < o->crusher.length)
		return false;
	o->crusher.drop = o->crusher.length;
	o->vy = 0;
	return true;
}

static bool fall(struct game_state *g, struct s1_object *o)
{
	bool taut = extend(o);
	if (taut)
		s1_sound_if_seen(g, o, SOUND_STOMP);
	return taut;
}

/* True once it is past the top. */
static bool retract(struct s1_object *o)
{
	if (o->crusher.drop >= WIND_SPEED) {
		o->crusher.drop -= WIND_SPEED;
		return false;
	}
	o->crusher.drop = 0;
	o->vy = 0;
	return true;
}

static bool wind_up(struct game_state *g, struct s1_object *o)
{
	if (g->vblanks % 16 == 0)
		s1_sound_if_seen(g, o, SOUND_CHAIN);
	return retract(o);
}

static void obey_switch(struct game_state *g, struct s1_object *o)
{
	bool leaves_room =
		g->stage.crusher_y < 0 && o->crusher.drop >> 8 == CRUSHING_DROP; /* for a block on it */
	if (!g->stage.switches[o->lever % S1_SWITCHES])
		fall(g, o);
	else if (leaves_room || !o->crusher.drop)
		o->vy = 0;
	else
		wind_up(g, o);
}

static void move(struct game_state *g, struct s1_object *o)
{
	int motion = o->subtype % 16;
	if (motion == SWITCHED) {
		obey_switch(g, o);
	} else if (motion == FIRST_AMBUSH || motion == SECOND_AMBUSH) {
		o->subtype += abs(s1_to_sonic_x(g, o)) < AMBUSH_REACH;
	} else if (!o->active) {
		o->active = fall(g, o);
		o->timer = REST_FRAMES;
	} else if (o->timer) {
		o->timer--;
	} else {
		o->active = !wind_up(g, o);
	}
}

void s1_run_crusher(struct game_state *g, const struct game_data *d, struct s1_object *o)
{
	if (o->phase == NEW)
		set_up(g, o);
	if (o->phase == WEIGHT)
		move(g, o);
	int drop = (o->phase == WEIGHT ? o : s1_parent(g, o))->crusher.drop >> 8;
	if (o->phase != MOUNT)
		o->y = (int16_t)(o->home_y + drop);
	if (o->phase == CHAIN) {
		o->y_radius = 128;
		o->render |= RENDER_TALL;
		o->frame = (uint8_t)(FIRST_CHAIN_FRAME + drop / 32);
	} else if (o->phase == WEIGHT) {
		g->stage.crusher_y = o->y;
		s1_solid_block(g, d, o, o->x);
		if (o->status & BODY_RIDING && drop < CRUSHING_DROP)
			s1_sonic_kill(g, NULL);
	}
	s1_show_then_despawn(g, o, o->x);
}

/* Each part keeps the weight's first x as its home, and its own distance from that as `travel`. */
static void build_sideways(struct game_state *g, struct s1_object *o)
{
	static const struct {
		uint8_t phase;
		int8_t x;
		uint8_t frame, depth;
	} parts[] = { { SPIKES, -28, 1, 4 }, { CHAIN, 52, FIRST_CHAIN_FRAME, 4 }, { MOUNT, 40, 2, 3 } };
	o->phase = WEIGHT;
	o->home_x = o->x += 4;
	o->crusher.length = (o->subtype ? 160 : 56) * 256;
	s1_set_level_look(o, &(struct s1_look){ SPRITES_SIDE_CRUSHER, 0x300, 16, 4 });
	for (size_t i = 0; i < COUNT_OF(parts); i++) {
		struct s1_object *part = s1_spawn_child(g, o, o->kind, o->x + parts[i].x, o->y);
		if (!part)
			return;
		s1_set_level_look(part, &(struct s1_look){ o->mapping, o->tile, 32, parts[i].depth });
		part->phase = parts[i].phase;
		part->frame = parts[i].frame;
		part->hitbox = part->phase == SPIKES ? HITBOX_HARMFUL | 0x11 : 0;
		part->home_x = o->x;
		part->travel = (int16_t)parts[i].x;
	}
}

static void thrust(struct s1_object *o)
{
	if (!o->active) {
		o->active = extend(o);
		o->timer = REST_FRAMES;
	} else if (o->timer) {
		o->timer--;
	} else {
		o->active = !retract(o);
	}
}

/* The subtype is 0 for a short stroke and 1 for a long one. Any other sends the original astray. */
void s1_run_side_crusher(struct game_state *g, const struct game_data *d, struct s1_object *o)
{
	if (o->subtype > 1) {
		s1_run_unbuilt(g, d, o);
		return;
	}
	if (o->phase == NEW)
		build_sideways(g, o);
	if (o->phase == WEIGHT)
		thrust(o);
	int from_x = o->x, stroke = (o->phase == WEIGHT ? o : s1_parent(g, o))->crusher.drop >> 8;
	if (o->phase != MOUNT)
		o->x = (int16_t)(o->home_x + o->travel - stroke);
	if (o->phase == CHAIN)
		o->frame = (uint8_t)(FIRST_CHAIN_FRAME + (stroke + 16) / 32);
	else if (o->phase == WEIGHT)
		s1_solid_box(g, d, o, (struct s1_solid_box){ 23, 32, 32, o->x - from_x, false });
	s1_show_then_despawn(g, o, o->home_x);
}

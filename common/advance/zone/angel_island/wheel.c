/* A wheel that travels along a rail while the leader runs on top of it, and rolls back when left alone. The
 * first data byte is the rail's direction in eighths of a turn, and the third its length.
 * Original: run_wheel.c. */
#include <stdlib.h>

#include "advance/object/object.h"

enum { BACKWARD, FORWARD }; /* variants */
enum { ANIM = 542, TILES = 16, SPIN_PER_ANIM_SPEED = 28 };
/* Travel is the sum of the spin. A step along the rail is two pixels on each axis that it takes. */
enum { TRAVEL_PER_LENGTH = 4320, TRAVEL_PER_STEP = 3200, SINE_PER_PIXEL = 6000 };
enum { ROLL_BACK = 12, RIDDEN_ROLL_BACK = 16, TOP_SPIN = Q8(11.125), FAST = Q8(5), FASTER = Q8(8.125) };
/* The rider's speeds. */
enum { SLIP = Q8(0.25), MOST_BACK = Q8(-9), MOST_AHEAD = Q8(4.5), MOST_ATTACKING = Q8(2.25) };
enum { MOST_LEAPING = Q8(1.125), SLIDE_KICK = 3 };

struct wheel {
	int32_t travel, spin;
	int32_t ridden_spin; /* in the frame before */
	uint16_t time;
};

struct point {
	int x, y;
};

extern const struct adv_kind adv_wheel_kind;

static void spawn(struct game_state *g, const struct game_data *d, const struct adv_place *place)
{
	adv_sprite_step(g, d, &adv_object_add(g, &adv_wheel_kind, place, TILES, ANIM, FORWARD)->sprite);
}

static struct point position(const struct game_data *d, struct adv_task *t)
{
	int turn = t->place.data[0] * ADV_TURN / 8;
	int steps = ADV_STATE(struct wheel, t)->travel / TRAVEL_PER_STEP;
	return (struct point){ t->place.x + adv_fine_cos(d, turn) / SINE_PER_PIXEL * steps,
		               t->place.y + adv_fine_sin(d, turn) / SINE_PER_PIXEL * steps };
}

/* Sets the spin and travels by it; false if that met the rail's start. */
static bool turn(struct adv_task *t, struct wheel *wheel, int spin)
{
	int length = t->place.data[2] * TRAVEL_PER_LENGTH;
	int travel = wheel->travel + spin;
	t->sprite.speed = (uint8_t)(abs(wheel->spin) / SPIN_PER_ANIM_SPEED);
	wheel->travel = clamp32(travel, 0, length);
	wheel->spin = travel < 0 ? 0 : spin;
	return travel >= 0;
}

static void rattle(struct game_state *g, const struct game_data *d, struct wheel *wheel)
{
	static const struct {
		uint8_t period, song;
	} rattles[] = { { 25, ADV_SONG_WHEEL_A }, { 16, ADV_SONG_WHEEL_B }, { 8, ADV_SONG_WHEEL_C } };
	int pace = (abs(wheel->spin) >= FAST) + (abs(wheel->spin) >= FASTER);
	if (++wheel->time % rattles[pace].period == 0 && wheel->spin != 0)
		adv_sound(g, d, rattles[pace].song);
}

static void coast(struct game_state *g, const struct game_data *d, struct adv_task *t, struct wheel *wheel)
{
	turn(t, wheel, wheel->spin - ROLL_BACK);
	unsigned variant = wheel->spin >= 0 ? FORWARD : BACKWARD;
	if (t->sprite.variant != variant)
		adv_sprite_play(&t->sprite, ANIM, variant);
	rattle(g, d, wheel);
}

/* Amy, crouching, holds it still. */
static int spin_under(const struct adv_player *p)
{
	bool brakes = p->character == CHARACTER_AMY && p->pose == ADV_POSE_CROUCH;
	int spin = p->speed - (brakes ? 0 : RIDDEN_ROLL_BACK);
	return spin > 0 ? min32(2 * spin, TOP_SPIN) : spin;
}

static void drive(struct game_state *g, const struct game_data *d, struct adv_task *t, struct adv_player *p)
{
	struct wheel *wheel = ADV_STATE(struct wheel, t);
	int spin = spin_under(p);
	bool clear = turn(t, wheel, spin);
	bool kicks = p->character == CHARACTER_SONIC && p->attack == SLIDE_KICK;
	int speed = p->speed - (spin < 0 && p->speed <= 0 && !kicks ? SLIP : 0);
	p->speed = (int16_t)clamp32(speed, clear || p->attack ? MOST_BACK : 0, MOST_AHEAD);
	if (wheel->spin < 0 && wheel->ridden_spin >= 0)
		adv_sprite_play(&t->sprite, ANIM, BACKWARD);
	else if (!clear || (wheel->spin >= 0 && wheel->ridden_spin <= 0))
		adv_sprite_play(&t->sprite, ANIM, FORWARD);
	rattle(g, d, wheel);
	wheel->ridden_spin = wheel->spin;
}

static void leap_off(struct adv_task *t, struct adv_player *p)
{
	adv_let_off(t, p);
	p->powers &= ~ADV_ON_RAIL;
	if (p->character == CHARACTER_AMY && p->flags & ADV_HOPPING)
		ADV_STATE(struct wheel, t)->spin = 0;
	else
		p->vx = (int16_t)clamp32(p->vx, -MOST_LEAPING, MOST_LEAPING);
}

/* A rider is kept on its top, except that an attack can carry them off it. */
static void carry(struct game_state *g, const struct game_data *d, struct adv_task *t, struct point at,
                  struct adv_player *p)
{
	struct wheel *wheel = ADV_STATE(struct wheel, t);
	p->y = q8_from_px(at.y + t->sprite.hitbox[ADV_HITBOX_BODY].top - p->half_height);
	if (p->flags & ADV_IN_AIR || p->attack)
		wheel->time = 0;
	if (p->flags & ADV_IN_AIR) {
		leap_off(t, p);
	} else if (!p->attack) {
		p->x = q8_from_px(position(d, t).x) - p->vx;
	} else if (adv_solid_block(g, d, t, at.x, at.y, p) & ADV_MET_TOP) {
		p->speed = (int16_t)clamp32(p->speed, -MOST_ATTACKING, MOST_ATTACKING);
		p->powers |= ADV_ON_RAIL;
	}
	if (p->index == 0)
		drive(g, d, t, p);
	else
		p->speed = (int16_t)(wheel->spin > 0 ? wheel->spin / 2 : wheel->spin);
}

static void try_mount(struct game_state *g, const struct game_data *d, struct adv_task *t, struct point at,
                      struct adv_player *p)
{
	struct wheel *wheel = ADV_STATE(struct wheel, t);
	if (!(adv_solid_block(g, d, t, at.x, at.y, p) & ADV_MET_TOP))
		return;
	wheel->ridden_spin = wheel->time = 0;
	p->speed = (int16_t)wheel->spin;
	p->powers |= ADV_ON_RAIL;
	p->flags &= ~ADV_HELD;
}

/* `at` is where it was as the frame began. */
static void meet(struct game_state *g, const struct game_data *d, struct adv_task *t, struct point at,
                 struct adv_player *p)
{
	bool rides = adv_stands_on(t, p);
	if (rides && (p->pose == ADV_POSE_HURT || p->flags & ADV_DEAD)) {
		adv_let_off(t, p);
	} else if (adv_leader_climbs(g)) {
		struct point now = position(d, t);
		adv_solid_block(g, d, t, now.x, now.y, p);
	} else if (rides) {
		carry(g, d, t, at, p);
	} else {
		try_mount(g, d, t, at, p);
	}
	if (!rides && p->index == 0)
		coast(g, d, t, ADV_STATE(struct wheel, t));
}

static void step(struct game_state *g, const struct game_data *d, struct adv_task *t)
{
	struct point at = position(d, t);
	if (!adv_object_stays_at(g, t, at.x, at.y))
		return;
	for (int i = 0; i < g->player_count; i++)
		meet(g, d, t, at, &g->player[i]);
	if (ADV_STATE(struct wheel, t)->spin != 0)
		adv_sprite_step(g, d, &t->sprite);
	adv_show(g, &t->sprite);
}

const struct adv_kind adv_wheel_kind = { .name = "wheel", .spawn = spawn, .step = step, .heap_size = 80 };

/* The six bumpers. Each throws a player off as a ball, and then wobbles. Original: bumpers.c. */
#include "advance/object/bumper.h"
#include "advance/stage/aim.h"
#include "advance/stage/counters.h"

enum { HEXAGON = 48, SLIDING, CIRCLING, WIDE, TALL, BIG };
enum { RESTING, WOBBLING };
enum { HEXAGON_TILES = 30, WOBBLE_FRAMES = 8, WOBBLE_BITS = 12, CIRCLING_HEAP_SIZE = 84 };
enum { ROUND_POINTS = 10, ROUND_SLOWNESS = 15, LEAST_SPEED_X = 8 };
enum { STRAIGHT = 1638, MAJOR = 1497, MINOR = 663 }; /* one speed, along an axis and at a slant to it */
enum { BIG_SPEED = Q8(4.6875), BIG_FLOOR_REACH = 60, BIG_CEILING_REACH = 65 };

static const struct {
	uint16_t anim, tile;
} art[] = { { 484, 0 }, { 485, 369 }, { 485, 369 }, { 476, 345 }, { 477, 357 }, { 475, 309 } };

/* A flat side, by the last direction from the middle that it covers. A speed of 0 leaves the player's. */
struct side {
	int16_t last, vx, vy;
};

enum { LAST = ADV_TURN - 1 };
static const struct side hexagon[] = { { 63, STRAIGHT, 0 },   { 256, MINOR, MAJOR },   { 448, -MINOR, MAJOR },
	                               { 585, -STRAIGHT, 0 }, { 768, -MINOR, -MAJOR }, { 960, MINOR, -MAJOR },
	                               { LAST, STRAIGHT, 0 } };
static const struct side points_down[] = { { 255, MINOR, MAJOR },
	                                   { 511, -MINOR, MAJOR },
	                                   { LAST, 0, -STRAIGHT } };
static const struct side points_up[] = {
	{ 20, MINOR, -MAJOR }, { 494, 0, STRAIGHT }, { 768, -MINOR, -MAJOR }, { LAST, MINOR, -MAJOR }
};
static const struct side points_left[] = {
	{ 252, STRAIGHT, 0 }, { 512, -MAJOR, MINOR }, { 771, -MAJOR, -MINOR }, { LAST, STRAIGHT, 0 }
};
static const struct side points_right[] = { { 259, MAJOR, MINOR },
	                                    { 764, -STRAIGHT, 0 },
	                                    { LAST, MAJOR, -MINOR } };

struct bumper {
	uint8_t time;
};

extern const struct adv_kind adv_bumper_kind;

static void spawn(struct game_state *g, const struct game_data *d, const struct adv_place *place)
{
	struct adv_task *t = adv_task_place(g, &adv_bumper_kind, ADV_PRIORITY_OBJECT, place);
	struct adv_sprite *s = &t->sprite;
	unsigned shape = place->number;
	if (shape == CIRCLING)
		adv_task_resize(g, t, CIRCLING_HEAP_SIZE);
	if (shape == HEXAGON)
		adv_sprite_init(g, s, HEXAGON_TILES, art[0].anim, 0, ADV_OBJECT_ORDER);
	else
		adv_sprite_init_at(s, art[shape - HEXAGON].tile, art[shape - HEXAGON].anim, 0,
		                   ADV_OBJECT_ORDER);
	adv_sprite_set_flag(s, ADV_FLIP_X, (shape == TALL || shape == BIG) && !place->data[0]);
	adv_sprite_set_flag(s, ADV_FLIP_Y,
	                    (shape == WIDE && !place->data[0]) || (shape == BIG && !place->data[1]));
	adv_sprite_step(g, d, s);
}

/* Its data bytes are the eighth of a turn at which it starts, its speed, and its radius: in the third byte
 * to circle one way, and in the fourth for the other. */
static struct adv_swing circle(const struct game_state *g, const struct game_data *d,
                               const struct adv_place *place)
{
	uint32_t speed =
		(uint32_t)(adv_swings_sideways(place) ? (int8_t)place->data[1] : -(int8_t)place->data[1]);
	int turn = (int)((speed * g->stage.ticks / 2 + place->data[0] * (ADV_TURN / 8U)) % ADV_TURN);
	int radius = max32(place->data[2], place->data[3]);
	return (struct adv_swing){ adv_fine_sin(d, turn) * radius, adv_fine_cos(d, turn) * radius };
}

/* Where it is from its place; for one that circles, eight times as far. */
static struct adv_swing travel(const struct game_state *g, const struct game_data *d,
                               const struct adv_place *place)
{
	switch (place->number) {
	case HEXAGON: return (struct adv_swing){ .x = adv_place_swing(g, d, place, 0) };
	case SLIDING: return adv_swing_of(g, d, place);
	case CIRCLING: return circle(g, d, place);
	default: return (struct adv_swing){ 0 };
	}
}

static void leave_side(const struct side *side, int dx, int dy, struct adv_player *p)
{
	int turn = adv_angle_of(dx, dy) & LAST;
	while (turn > side->last)
		side++;
	if (side->vx)
		p->vx = side->vx;
	if (side->vy)
		p->vy = side->vy;
}

static void leave_round(struct game_state *g, const struct game_data *d, int dx, int dy, struct adv_player *p)
{
	struct adv_aim aim = adv_aim_toward(d, dx, dy);
	p->speed = (int16_t)(aim.x / ROUND_SLOWNESS);
	p->vx = (int16_t)(p->speed ? p->speed : LEAST_SPEED_X);
	p->vy = (int16_t)(aim.y / ROUND_SLOWNESS);
	adv_add_score(g, ROUND_POINTS);
}

/* A big one fills a corner, and so only half of its hitbox. */
static bool is_on_slope(const struct adv_sprite *s, int dx, int dy)
{
	int out = s->look.flags & ADV_FLIP_X ? -dx : dx;
	return s->look.flags & ADV_FLIP_Y ? out + dy < BIG_CEILING_REACH : out - dy < BIG_FLOOR_REACH;
}

/* The player is at (dx, dy) from it. */
static void throw_off(struct game_state *g, const struct game_data *d, const struct adv_task *t, int dx,
                      int dy, struct adv_player *p)
{
	unsigned flips = t->sprite.look.flags;
	adv_bump_out_of_flight(g, d, p);
	adv_bump_into_air(p);
	p->flags = (p->flags & ~ADV_ON_OBJECT) | ADV_CURLED;
	adv_player_set_size(p, ADV_BALL);
	switch (t->place.number) {
	case HEXAGON: leave_side(hexagon, dx, dy, p); break;
	case WIDE: leave_side(flips & ADV_FLIP_Y ? points_down : points_up, dx, dy, p); break;
	case TALL: leave_side(flips & ADV_FLIP_X ? points_left : points_right, dx, dy, p); break;
	case BIG:
		p->vx = flips & ADV_FLIP_X ? -BIG_SPEED : BIG_SPEED;
		p->vy = flips & ADV_FLIP_Y ? BIG_SPEED : -BIG_SPEED;
		break;
	default: leave_round(g, d, dx, dy, p); break;
	}
	adv_sound(g, d, t->place.number < WIDE ? ADV_SONG_BUMPER_A : ADV_SONG_BUMPER_B);
}

/* QUIRK(bumper-throws-inward): the way out of a circling bumper is measured from a point that is eight times
 * as far from its place as it is, so it throws a player toward the middle of its circle. */
static bool bump(struct game_state *g, const struct game_data *d, const struct adv_task *t, int x, int y,
                 struct adv_swing offset, struct adv_player *p)
{
	unsigned shape = t->place.number;
	int dx = adv_player_px(p) - t->place.x - q8_to_px(offset.x);
	int dy = adv_player_py(p) - t->place.y - q8_to_px(offset.y);
	if (!adv_sprite_touches(&t->sprite, x, y, p) || (p->flags & ADV_HELD && shape != CIRCLING) ||
	    (shape == BIG && !is_on_slope(&t->sprite, dx, dy)))
		return false;
	throw_off(g, d, t, dx, dy, p);
	return true;
}

/* The original reads the last two cosines from beyond its table, where the numbers are too small to show. */
static int wobble_x(const struct game_data *d, int time)
{
	return time < WOBBLE_FRAMES ? adv_fine_cos(d, time * (ADV_TURN / WOBBLE_FRAMES)) >> WOBBLE_BITS : 0;
}

static void step(struct game_state *g, const struct game_data *d, struct adv_task *t)
{
	struct bumper *bumper = ADV_STATE(struct bumper, t);
	unsigned shape = t->place.number;
	struct adv_swing offset = travel(g, d, &t->place);
	int shrink = shape == CIRCLING ? 3 : 0;
	int x = t->place.x + q8_to_px(offset.x >> shrink);
	int y = t->place.y + q8_to_px(offset.y >> shrink);

	bool wobbles = t->phase == WOBBLING;
	int time = bumper->time += wobbles;
	if (time > WOBBLE_FRAMES)
		t->phase = RESTING;
	for (int i = 0; i < g->player_count; i++) {
		if (!bump(g, d, t, x, y, offset, &g->player[i]))
			continue;
		bumper->time = 0;
		if (!wobbles)
			t->phase = WOBBLING;
	}
	if (wobbles) {
		/* Three of the shapes show a new hit in its own frame. */
		if (shape == HEXAGON || shape == SLIDING || shape == TALL)
			time = bumper->time;
		x += t->sprite.look.flags & ADV_FLIP_X ? wobble_x(d, time) : -wobble_x(d, time);
		y += adv_fine_sin(d, time * (ADV_TURN / WOBBLE_FRAMES)) >> WOBBLE_BITS;
	}
	if (adv_object_stays_at(g, t, x, y))
		adv_show(g, &t->sprite);
}

const struct adv_kind adv_bumper_kind = { .name = "bumper", .spawn = spawn, .step = step, .heap_size = 80 };

/* A block that swings to and fro, carries a player, and crushes one against the terrain. From the fifth zone
 * on it has a second shape, which the data byte of the axis that it does not swing along chooses.
 * Original: Task_Platform_Square. */
#include "advance/object/object.h"
#include "advance/player/player.h"
#include "advance/player/sensors.h"
#include "advance/stage/act.h"

enum { SQUARE_TILES = 36, LONG_TILES = 40, CORNER = 3 };

struct platform {
	struct adv_swing swing;
	bool carries[2], touched[2];
};

/* The platform in one frame. */
struct frame {
	struct game_state *g;
	const struct game_data *d;
	struct adv_task *t;
	int x, y;
	q8 dx, dy;
	bool sideways;
	unsigned met; /* the last test's, which a player under a ceiling inherits from the one before */
};

struct look {
	uint16_t anim;
	uint8_t tiles;
};

extern const struct adv_kind adv_square_platform_kind;

static struct look look_in(enum adv_act_number act, bool second)
{
	switch (act) {
	case ADV_ACT_4_1:
	case ADV_ACT_4_2: return (struct look){ 524, SQUARE_TILES };
	case ADV_ACT_5_1:
	case ADV_ACT_5_2: return (struct look){ second ? 537 : 536, LONG_TILES };
	case ADV_ACT_6_1:
		return second ? (struct look){ 519, LONG_TILES } : (struct look){ 518, SQUARE_TILES };
	case ADV_ACT_6_2:
		return second ? (struct look){ 600, LONG_TILES } : (struct look){ 599, SQUARE_TILES };
	default: return (struct look){ 494, SQUARE_TILES };
	}
}

static void spawn(struct game_state *g, const struct game_data *d, const struct adv_place *place)
{
	struct look look = look_in(g->stage.level, place->data[adv_swings_sideways(place)]);
	adv_sprite_step(
		g, d, &adv_object_add(g, &adv_square_platform_kind, place, look.tiles, look.anim, 0)->sprite);
}

/* A sensor at an offset from the player's centre. */
static int sense(const struct frame *f, const struct adv_player *p, int dx, int dy, enum adv_way way)
{
	return adv_terrain_sense(adv_level_of(f->g, f->d), adv_player_px(p) + dx, adv_player_py(p) + dy,
	                         p->layer, way, NULL);
}

/* The room over the head or under the feet. */
static int room(const struct frame *f, const struct adv_player *p, enum adv_way way)
{
	int dy = adv_way_dy(way) * p->half_height;
	return min32(sense(f, p, -p->half_width, dy, way), sense(f, p, p->half_width, dy, way));
}

static void crush(struct adv_player *p)
{
	p->flags = (p->flags & ~ADV_PUSHING) | ADV_DEAD | ADV_HELD;
}

/* False once the player has left it. */
static bool carry(const struct frame *f, struct adv_player *p)
{
	q8 was_x = p->x;
	p->x += f->dx;
	p->y += f->dy + Q8(1);
	enum adv_way way = f->dx > 0 ? ADV_RIGHT : ADV_LEFT;
	int reach = adv_way_dx(way) * (p->half_width + ADV_SENSOR_CORNER);
	int ahead = min32(sense(f, p, reach, 0, way), sense(f, p, reach, -p->half_height, way));
	adv_nudge(p, way, min32(ahead, 0));
	if (room(f, p, ADV_UP) >= 0)
		return adv_sprite_touches(&f->t->sprite, f->x, f->y, p);
	if (!f->sideways) {
		p->x = was_x;
		crush(p);
	}
	return true;
}

static void shove(const struct frame *f, struct adv_player *p)
{
	if (adv_player_py(p) + p->half_height > f->y + f->t->sprite.hitbox[ADV_HITBOX_BODY].top + CORNER)
		adv_solid_shove(f->g, f->d, f->t, f->x, f->y, p, 1);
}

/* A player at the side that `way` names is crushed by a wall behind them, or may lean on the platform. */
static void press_sideways(const struct frame *f, struct adv_player *p, enum adv_way way)
{
	bool right = way == ADV_RIGHT;
	int least_room = right ? 1 : 0;
	if (sense(f, p, adv_way_dx(way) * p->half_width, 0, way) < least_room) {
		crush(p);
	} else if (p->held & (right ? BUTTON_LEFT : BUTTON_RIGHT) && !(p->flags & ADV_IN_AIR)) {
		adv_nudge(p, way, -1);
		p->flags |= ADV_PUSHING;
	}
}

static void press_down(const struct frame *f, struct adv_player *p, q8 was_y)
{
	int bottom = f->y + f->t->sprite.hitbox[ADV_HITBOX_BODY].bottom;
	if (room(f, p, ADV_DOWN) <= 0 && adv_player_py(p) > bottom) {
		p->y = was_y;
		crush(p);
	}
}

/* True if the player met a side or the bottom. */
static bool block(struct frame *f, struct adv_player *p)
{
	q8 was_x = p->x;
	q8 was_y = p->y;
	if (room(f, p, ADV_UP) < 0)
		shove(f, p);
	else
		f->met = adv_solid_block(f->g, f->d, f->t, f->x, f->y, p);
	if (f->met & (ADV_MET_LEFT | ADV_MET_RIGHT)) {
		if (f->sideways)
			press_sideways(f, p, f->met & ADV_MET_RIGHT ? ADV_RIGHT : ADV_LEFT);
		return true;
	}
	if (!(f->met & ADV_MET_BOTTOM))
		return false;
	p->x = was_x;
	if (!f->sideways)
		press_down(f, p, was_y);
	return true;
}

static void end_push(const struct frame *f, struct adv_player *p)
{
	adv_player_cancel_moves(f->g, f->d, p);
	p->speed = 0;
	p->pose = p->flags & ADV_IN_AIR ? ADV_POSE_BALL : ADV_POSE_WALK;
}

/* True if a player who is above it and not rising stands on it. */
static bool catches(struct frame *f, struct adv_player *p)
{
	if (p->flags & ADV_DEAD || p->vy < 0 || adv_player_py(p) >= f->y)
		return false;
	shove(f, p);
	q8 was_x = p->x;
	f->met = adv_solid_block(f->g, f->d, f->t, f->x, f->y, p);
	if (f->met & ADV_MET_TOP)
		p->y += Q8(1);
	else if (f->met & ADV_MET_BOTTOM)
		p->x = was_x;
	return f->met & ADV_MET_TOP;
}

static void meet(struct frame *f, struct platform *platform, struct adv_player *p)
{
	int i = p->index;
	if (platform->carries[i]) {
		platform->carries[i] = carry(f, p);
	} else if (block(f, p)) {
		platform->touched[i] = true;
	} else if (platform->touched[i] && p->pose == ADV_POSE_PUSH) {
		platform->touched[i] = false;
		end_push(f, p);
	}
	if (catches(f, p))
		platform->carries[i] = true;
}

static void step(struct game_state *g, const struct game_data *d, struct adv_task *t)
{
	struct platform *platform = ADV_STATE(struct platform, t);
	struct adv_swing swing = adv_swing_of(g, d, &t->place);
	struct frame f = {
		.g = g,
		.d = d,
		.t = t,
		.x = t->place.x + q8_to_px(swing.x),
		.y = t->place.y + q8_to_px(swing.y),
		.dx = swing.x - platform->swing.x,
		.dy = swing.y - platform->swing.y,
		.sideways = adv_swings_sideways(&t->place),
	};
	platform->swing = swing;
	for (int i = 0; i < g->player_count; i++)
		if (!(g->player[i].flags & (ADV_DEAD | ADV_HELD)))
			meet(&f, platform, &g->player[i]);
	if (adv_object_stays_at(g, t, f.x, f.y))
		adv_step_and_show(g, d, &t->sprite);
}

const struct adv_kind adv_square_platform_kind = {
	.name = "square-platform", .spawn = spawn, .step = step, .heap_size = 84
};

/* A platform of blocks that sways, or sets off when it is trodden on: the original's MovingBlock. */
#include "sonic1/engine/art.h"
#include "sonic1/player/solid.h"

/* The subtype's low half. Each of those that wait goes on to the next. */
enum motion {
	STILL,
	SWAYS,
	WAITS_TO_CROSS,
	CROSSES,
	WAITS_TO_DROP,
	CROSSES_TO_DROP,
	DROPS,
	HIDDEN,
	BOBS,
	WAITS_TO_DART,
	DARTS
};

static void set_up(struct game_state *g, struct s1_object *o)
{
	enum { SHORT_SUBTYPE = 0x28 };
	static const uint8_t half_widths[] = { 16, 32, 32, 64, 48 };
	o->phase = PLATFORM_EMPTY;
	o->frame = o->subtype / 16 % COUNT_OF(half_widths);
	s1_set_level_look(o, &(struct s1_look){ SPRITES_MOVING_BLOCK, TILES_MARBLE_BLOCK | PALETTE_2,
	                                        half_widths[o->frame], 4 });
	if (g->zone == S1_ZONE_LABYRINTH) {
		o->mapping = SPRITES_RAFT;
		o->tile = 0x3BC | PALETTE_2;
		o->y_radius = 7;
	} else if (g->zone == S1_ZONE_SCRAP_BRAIN) {
		o->tile = o->subtype == SHORT_SUBTYPE ? 0x2C0 | PALETTE_1 : 0x460 | PALETTE_2;
	}
	s1_set_home(o);
	o->subtype %= 16;
}

/* It goes its own length, waits, and comes back. */
static void dart(struct s1_object *o)
{
	enum { SPEED = 8, WAIT_FRAMES = 300 };
	int way = s1_unflipped(o), gone = (o->x - o->home_x) * way;
	if (o->active && !gone) {
		o->active = false;
		o->subtype = WAITS_TO_DART;
	} else if (o->active) {
		o->x -= way * SPEED;
	} else if (gone != 2 * o->half_width) {
		o->x += way * SPEED;
		o->timer = WAIT_FRAMES;
	} else {
		o->active = !--o->timer;
	}
}

static void move(struct game_state *g, const struct game_data *d, struct s1_object *o)
{
	switch (o->subtype) {
	case SWAYS: o->x = (int16_t)(o->home_x - s1_swing_as_placed(g, o, SWING_96, 96)); break;
	case BOBS: o->y = (int16_t)(o->home_y - s1_swing_as_placed(g, o, SWING_128_SLOW, 128)); break;
	case WAITS_TO_CROSS:
	case WAITS_TO_DROP:
	case WAITS_TO_DART: o->subtype += o->phase == PLATFORM_RIDDEN; break;
	case CROSSES:
	case CROSSES_TO_DROP:
		if (s1_wall_distance(g, d, o, o->half_width) >= 0)
			o->home_x = ++o->x;
		else
			o->subtype = o->subtype == CROSSES ? STILL : DROPS;
		break;
	case DROPS:
		classic_fall(&o->body, S1_LIGHT_GRAVITY);
		if (s1_land(g, d, o)) {
			o->vy = 0;
			o->subtype = STILL;
		}
		break;
	case DARTS: dart(o); break;
	default: break;
	}
}

void s1_run_moving_block(struct game_state *g, const struct game_data *d, struct s1_object *o)
{
	enum { REVEALING_SWITCH = 2 };
	if (!o->phase)
		set_up(g, o);
	if (o->subtype == HIDDEN) {
		if (g->stage.switches[REVEALING_SWITCH])
			o->subtype = WAITS_TO_DROP;
		s1_despawn_if_far(g, o, o->home_x);
		return;
	}
	if (o->phase == PLATFORM_RIDDEN) {
		int from_x = o->x;
		s1_begin_platform(g, o, o->half_width);
		move(g, d, o);
		s1_carry_on_platform(g, o, from_x);
	} else {
		move(g, d, o);
		s1_begin_platform(g, o, o->half_width);
	}
	s1_show_while_near(g, o, o->home_x);
}

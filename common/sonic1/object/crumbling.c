/* Ground that crumbles once it is trodden on: the original's CollapseLedge and CollapseFloor. */
#include "sonic1/engine/art.h"
#include "sonic1/player/solid.h"

enum { NEW, CRUMBLING = 3 };
enum { HOLD_FRAMES = 7, LEDGE_HALF_WIDTH = 48, FLOOR_HALF_WIDTH = 32 };
enum { OTHER_ORDER = 1, TURNS_TO_SONIC = 0x80 }; /* in a floor's subtype */

static bool is_ledge(const struct s1_object *o)
{
	return o->kind == S1_LEDGE;
}

static void crumble(struct game_state *g, const struct game_data *d, struct s1_object *o)
{
	enum s1_asset delays = is_ledge(o)                ? TABLE_LEDGE_DELAYS
	                       : o->subtype & OTHER_ORDER ? TABLE_OTHER_FLOOR_DELAYS
	                                                  : TABLE_FLOOR_DELAYS;
	struct s1_look look = s1_look_of(o);
	o->frame += is_ledge(o) ? 2 : 1;
	for (int i = 0; i < (is_ledge(o) ? 25 : 8); i++) {
		struct s1_object *piece = i ? s1_spawn(g, o->kind, o->x, o->y) : o;
		if (!piece)
			break;
		s1_set_look(piece, &look, o->render | RENDER_ONE_PIECE);
		piece->phase = CRUMBLING;
		piece->frame = o->frame;
		piece->piece = (uint8_t)i;
		piece->timer = s1_byte(d, delays, i);
		if (piece < o) /* its turn in this frame has passed */
			s1_show(g, piece);
	}
	s1_show(g, o);
	s1_play_effect(g, SOUND_COLLAPSE);
}

static void catch_sonic(struct game_state *g, const struct game_data *d, struct s1_object *o)
{
	if (is_ledge(o)) {
		int along = s1_along(g, o, LEDGE_HALF_WIDTH, 2 * LEDGE_HALF_WIDTH);
		if (along >= 0)
			s1_catch_at(g, o, s1_slope_top(d, o, TABLE_LEDGE_SLOPE, LEDGE_HALF_WIDTH, along));
		return;
	}
	s1_catch(g, o, FLOOR_HALF_WIDTH, o->y - S1_PLATFORM_TOP);
	if (o->subtype & TURNS_TO_SONIC && s1_sonic(g)->status & BODY_RIDING)
		s1_set_flips(o, (o->render & BODY_FLIP_Y) | (s1_to_sonic_x(g, o) < 0));
}

static void carry(struct game_state *g, const struct game_data *d, struct s1_object *o)
{
	if (is_ledge(o)) {
		int along = s1_keep_rider(g, o, LEDGE_HALF_WIDTH, 2 * LEDGE_HALF_WIDTH);
		s1_carry_on_slope(g, s1_slope_top(d, o, TABLE_LEDGE_SLOPE, LEDGE_HALF_WIDTH, along));
	} else {
		s1_keep_rider(g, o, FLOOR_HALF_WIDTH, 2 * FLOOR_HALF_WIDTH);
		s1_carry_on_platform(g, o, o->x);
	}
	s1_show_or_release(g, o);
}

/* The first piece carries him until its own time comes. */
static void be_piece(struct game_state *g, const struct game_data *d, struct s1_object *o)
{
	if (!o->timer) {
		classic_fall(&o->body, CLASSIC_GRAVITY);
		s1_show(g, o);
		if (!s1_seen(o))
			s1_delete(o);
		return;
	}
	o->timer--;
	if (!o->active) {
		s1_show(g, o);
		return;
	}
	carry(g, d, o);
	struct s1_object *s = s1_sonic(g);
	if (s->status & BODY_RIDING) {
		if (o->timer)
			return;
		s->status &= ~(BODY_RIDING | BODY_PUSHING);
		s->last_anim = ANIM_RUN;
	}
	o->active = false;
	o->phase = CRUMBLING;
}

static void run(struct game_state *g, const struct game_data *d, struct s1_object *o)
{
	if (o->phase == NEW) {
		o->phase = PLATFORM_EMPTY;
		o->timer = HOLD_FRAMES;
	}
	bool ridden = o->phase == PLATFORM_RIDDEN;
	if (o->phase == CRUMBLING) {
		be_piece(g, d, o);
	} else if (!o->timer && (ridden || o->active)) {
		o->active &= ridden;
		crumble(g, d, o);
	} else if (ridden) {
		o->active = true;
		o->timer--;
		carry(g, d, o);
	} else {
		o->timer -= o->active;
		catch_sonic(g, d, o);
		s1_show_or_release(g, o);
	}
}

void s1_run_ledge(struct game_state *g, const struct game_data *d, struct s1_object *o)
{
	if (o->phase == NEW) {
		s1_set_placed_look(o, &(struct s1_look){ SPRITES_LEDGE, PALETTE_2, 100, 4 });
		o->render |= RENDER_TALL;
		o->y_radius = 56;
		o->frame = o->subtype;
	}
	run(g, d, o);
}

void s1_run_crumbling_floor(struct game_state *g, const struct game_data *d, struct s1_object *o)
{
	if (o->phase == NEW) {
		uint16_t tile = g->zone == S1_ZONE_STAR_LIGHT    ? 0x4E0
		                : g->zone == S1_ZONE_SCRAP_BRAIN ? 0x3F5
		                                                 : TILES_MARBLE_BLOCK;
		s1_set_placed_look(o, &(struct s1_look){ SPRITES_CRUMBLING_FLOOR, tile | PALETTE_2, 68, 4 });
		o->frame += g->zone == S1_ZONE_STAR_LIGHT ? 2 : 0;
	}
	run(g, d, o);
}

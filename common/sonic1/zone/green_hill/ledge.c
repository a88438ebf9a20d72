/* A sloping ledge that crumbles once it is trodden on: the original's CollapseLedge. */
#include "sonic1/player/solid.h"

enum { NEW, CRUMBLING = 3 };
enum { HALF_WIDTH = 48, HOLD_FRAMES = 7, PIECES = 25, PIECES_FRAME = 2 };

static const struct s1_look look = { SPRITES_LEDGE, PALETTE_2, 100, 4 };

static int surface(const struct game_data *d, const struct s1_object *o, int along)
{
	int column = along / 2;
	return o->y -
	       s1_byte(d, TABLE_LEDGE_SLOPE, o->render & BODY_FLIP_X ? HALF_WIDTH - 1 - column : column);
}

static void crumble(struct game_state *g, const struct game_data *d, struct s1_object *o)
{
	o->frame += PIECES_FRAME;
	for (int i = 0; i < PIECES; i++) {
		struct s1_object *piece = i ? s1_spawn(g, S1_LEDGE, o->x, o->y) : o;
		if (!piece)
			break;
		s1_set_look(piece, &look, o->render | RENDER_ONE_PIECE);
		piece->phase = CRUMBLING;
		piece->frame = o->frame;
		piece->piece = (uint8_t)i;
		piece->timer = s1_byte(d, TABLE_LEDGE_DELAYS, i);
		if (piece < o) /* its turn in this frame has passed */
			s1_show(g, piece);
	}
	s1_show(g, o);
	s1_play_effect(g, SOUND_COLLAPSE);
}

static void carry(struct game_state *g, const struct game_data *d, struct s1_object *o)
{
	struct s1_object *s = s1_sonic(g);
	int along = s1_keep_rider(g, o, HALF_WIDTH, 2 * HALF_WIDTH);
	if (s->status & BODY_RIDING)
		s->y = (int16_t)(surface(d, o, along) - s->y_radius);
	s1_show_or_release(g, o);
}

/* The first piece bears him until its own time comes. */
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
	if (!o->ledge.trodden) {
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
	o->ledge.trodden = false;
	o->phase = CRUMBLING;
}

void s1_run_ledge(struct game_state *g, const struct game_data *d, struct s1_object *o)
{
	if (o->phase == NEW) {
		o->phase = PLATFORM_EMPTY;
		s1_set_look(o, &look, o->render | RENDER_IN_LEVEL | RENDER_TALL);
		o->y_radius = 56;
		o->timer = HOLD_FRAMES;
		o->frame = o->subtype;
	}
	bool ridden = o->phase == PLATFORM_RIDDEN;
	if (o->phase == CRUMBLING) {
		be_piece(g, d, o);
	} else if (!o->timer && (ridden || o->ledge.trodden)) {
		o->ledge.trodden &= ridden;
		crumble(g, d, o);
	} else if (ridden) {
		o->ledge.trodden = true;
		o->timer--;
		carry(g, d, o);
	} else {
		o->timer -= o->ledge.trodden;
		int along = s1_along(g, o, HALF_WIDTH, 2 * HALF_WIDTH);
		if (along >= 0)
			s1_catch_at(g, o, surface(d, o, along));
		s1_show_or_release(g, o);
	}
}

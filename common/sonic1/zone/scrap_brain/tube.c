/* The mouth of a tube that takes Sonic along straight lines: the original's Teleport. The subtype is its
 * route. */
#include "sonic1/player/solid.h"

enum { NEW, WAITING, LIFTING, SENDING };
enum { POINT_BYTES = 4, SPEED = 0x1000, TOLL_ROUTE = 7, TOLL = 50 };

static int route_of(const struct game_data *d, const struct s1_object *o)
{
	return s1_word(d, TABLE_TUBES, o->subtype % 16 * 2);
}

static void head_for_corner(const struct game_data *d, struct s1_object *o, struct s1_object *s)
{
	int at = route_of(d, o) + 2 + o->belt.corner * POINT_BYTES;
	o->belt.to_x = s1_word(d, TABLE_TUBES, at);
	o->belt.to_y = s1_word(d, TABLE_TUBES, at + 2);
	int across = (int16_t)(o->belt.to_x - s->x), down = (int16_t)(o->belt.to_y - s->y);
	int length = abs(down) >= abs(across) ? abs(down) : abs(across);
	if (length)
		s1_set_speed(s, across * SPEED / length, down * SPEED / length);
	else
		s1_set_speed(s, 0, SPEED);
	o->timer = (int16_t)(length * 256 / SPEED);
}

static void await_sonic(struct game_state *g, struct s1_object *o)
{
	struct s1_object *s = s1_sonic(g);
	if (s1_along(g, o, o->status & BODY_FLIP_X ? 15 : 0, 16) < 0 || (uint16_t)(s->y - o->y + 32) >= 64 ||
	    g->stage.hold || (o->subtype == TOLL_ROUTE && g->rings < TOLL))
		return;
	o->phase = LIFTING;
	o->angle = o->belt.corner = 0;
	s1_sonic_seize(g, o, HOLD_NO_MOVES | HOLD_NO_TOUCH);
	s->x = o->x;
	s->y = o->y;
	s1_play_effect(g, SOUND_ROLL);
}

static void send(struct game_state *g, const struct game_data *d, struct s1_object *o)
{
	struct s1_object *s = s1_sonic(g);
	if (--o->timer >= 0) {
		classic_move(&s->body);
		return;
	}
	s->x = o->belt.to_x;
	s->y = o->belt.to_y;
	if (++o->belt.corner * POINT_BYTES < s1_byte(d, TABLE_TUBES, route_of(d, o) + 1)) {
		head_for_corner(d, o, s);
		return;
	}
	s->y &= 0x7FF;
	s1_set_speed(s, 0, 0x200);
	g->stage.hold = 0;
	o->phase = NEW;
}

void s1_run_tube(struct game_state *g, const struct game_data *d, struct s1_object *o)
{
	if (o->phase == SENDING) {
		send(g, d, o);
		return;
	}
	if (o->phase != LIFTING) {
		o->phase = WAITING;
		await_sonic(g, o);
	} else {
		s1_sonic(g)->y = (int16_t)(o->y - (classic_sin(&d->trig, o->angle) >> 5));
		o->angle += 2;
		if (o->angle == CLASSIC_HALF_TURN) {
			head_for_corner(d, o, s1_sonic(g));
			o->phase = SENDING;
			s1_play_effect(g, SOUND_TELEPORT);
		}
	}
	s1_despawn_if_far(g, o, o->x);
}

/* A wall that a fast roll breaks into pieces: the original's SmashWall. */
#include "sonic1/engine/art.h"
#include "sonic1/player/solid.h"

enum { NEW, WHOLE, PIECE };
enum { BREAKING_SPEED = 0x480, PIECES = 8, PIECE_GRAVITY = 0x70, SPEED_BYTES = 4 };

static const struct s1_look look = { SPRITES_BREAKABLE_WALL, TILES_BREAKABLE_WALL | PALETTE_2, 16, 4 };

static void shatter(struct game_state *g, const struct game_data *d, struct s1_object *o, int first_speed)
{
	for (int i = 0; i < PIECES; i++) {
		struct s1_object *piece = i ? s1_spawn(g, S1_BREAKABLE_WALL, o->x, o->y) : o;
		if (!piece)
			break;
		s1_set_look(piece, &look, o->render | RENDER_ONE_PIECE);
		piece->phase = PIECE;
		piece->frame = o->frame;
		piece->piece = (uint8_t)i;
		piece->vx = s1_word(d, TABLE_WALL_PIECES, (first_speed + i) * SPEED_BYTES);
		piece->vy = s1_word(d, TABLE_WALL_PIECES, (first_speed + i) * SPEED_BYTES + 2);
		/* QUIRK(light-pieces): one whose turn has passed is moved here. In place of its gravity it
		 * gets the fraction of its x, which the game's own speeds leave at 0. */
		if (piece < o) {
			classic_move(&piece->body);
			piece->vy = (int16_t)(piece->vy + piece->x_fraction * 256);
			s1_show(g, piece);
		}
	}
	s1_play_effect(g, SOUND_SMASH);
}

static void stand(struct game_state *g, const struct game_data *d, struct s1_object *o)
{
	struct s1_object *s = s1_sonic(g);
	int16_t speed = s->vx;
	s1_solid(g, d, o, 27, 32, 32);
	if (!(o->status & BODY_PUSHING) || s->anim != ANIM_ROLL || abs(speed) < BREAKING_SPEED)
		return;
	bool from_right = (uint16_t)(s->x + 4) > (uint16_t)o->x;
	s->x += from_right ? 4 : -4;
	s->vx = s->ground_speed = speed;
	s1_end_push(g, o);
	shatter(g, d, o, from_right ? 0 : PIECES);
}

void s1_run_breakable_wall(struct game_state *g, const struct game_data *d, struct s1_object *o)
{
	if (o->phase == NEW) {
		o->phase = WHOLE;
		o->frame = o->subtype;
		s1_dress(o, &look);
	}
	if (o->phase == WHOLE)
		stand(g, d, o);
	if (o->phase == PIECE) {
		classic_fall(&o->body, PIECE_GRAVITY);
		s1_show(g, o); /* QUIRK(pieces-twice): each is shown twice, and takes two sprites. */
		if (!s1_seen(o))
			s1_delete(o);
	}
	s1_show_or_release(g, o);
}

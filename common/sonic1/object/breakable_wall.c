/* A wall that a fast roll breaks into pieces: the original's SmashWall. */
#include "sonic1/effect/debris.h"
#include "sonic1/engine/art.h"
#include "sonic1/player/solid.h"

enum { NEW, WHOLE };
enum { BREAKING_SPEED = 0x480, PIECES = 8, PIECE_GRAVITY = 0x70 };

static const struct s1_look look = { SPRITES_BREAKABLE_WALL, TILES_BREAKABLE_WALL | PALETTE_2, 16, 4 };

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
	s1_shatter(g, d, o, TABLE_WALL_PIECES, from_right ? 0 : PIECES, PIECES);
}

void s1_run_breakable_wall(struct game_state *g, const struct game_data *d, struct s1_object *o)
{
	if (o->phase == NEW) {
		o->phase = WHOLE;
		o->frame = o->subtype;
		s1_set_level_look(o, &look);
	}
	if (o->phase == WHOLE)
		stand(g, d, o);
	if (o->phase == S1_SHARD)
		s1_fly_as_shard(g, o, PIECE_GRAVITY);
	s1_show_or_release(g, o);
}

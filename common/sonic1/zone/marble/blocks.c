/* Bricks that wobble and fall, and green blocks that a jump breaks: the original's MarbleBrick and
 * SmashBlock. */
#include "sonic1/effect/debris.h"
#include "sonic1/engine/art.h"
#include "sonic1/engine/counters.h"
#include "sonic1/player/solid.h"

enum brick_motion { STILL, WOBBLES, LOOSE, FALLS, FLOATS };

static void fall(struct game_state *g, const struct game_data *d, struct s1_object *o)
{
	enum { FIRST_REVISION_LAVA = 0x2E8 };
	classic_fall(&o->body, S1_LIGHT_GRAVITY);
	/* QUIRK(sunken-brick): REV00 looks for lava among blocks that do not exist, so no brick floats there.
	 */
	bool on_lava =
		s1_floor_block(g, d, o) >= (d->revised ? (unsigned)S1_FIRST_LAVA_BLOCK : FIRST_REVISION_LAVA);
	if (!s1_land(g, d, o))
		return;
	o->vy = 0;
	o->home_y = o->y;
	o->subtype = on_lava ? FLOATS : STILL;
}

static void move_brick(struct game_state *g, const struct game_data *d, struct s1_object *o)
{
	enum { OTHER_WAY = 8, NOTICE = 144 };
	int motion = o->subtype % 8, wobble = s1_swing(g, SWING_16);
	if (motion == LOOSE && abs(s1_to_sonic_x(g, o)) < NOTICE)
		o->subtype = FALLS;
	if (motion == WOBBLES || motion == LOOSE)
		o->y = (int16_t)(o->home_y - (o->subtype & OTHER_WAY ? 16 - wobble : wobble));
	else if (motion == FALLS)
		fall(g, d, o);
	else if (motion == FLOATS)
		o->y = (int16_t)(o->home_y - s1_swing(g, SWING_64_QUICK) / 8);
}

void s1_run_brick(struct game_state *g, const struct game_data *d, struct s1_object *o)
{
	if (!o->phase) {
		o->phase++;
		s1_set_level_look(o, &(struct s1_look){ SPRITES_BRICK, PALETTE_2, 16, 3 });
		o->y_radius = 15;
		o->home_y = o->y;
	}
	if (s1_seen(o)) {
		move_brick(g, d, o);
		s1_solid(g, d, o, 27, 16, 17);
	}
	if (d->revised)
		s1_show_or_despawn(g, o);
	else
		s1_show_then_despawn(g, o, o->x);
}

static void await_jump(struct game_state *g, const struct game_data *d, struct s1_object *o)
{
	struct s1_object *s = s1_sonic(g);
	uint16_t chain = g->stage.chain; /* landing on it ends none */
	bool spinning = s->anim == ANIM_ROLL;
	s1_solid(g, d, o, 27, 16, 17);
	if (!(o->status & BODY_RIDING) || !spinning)
		return;
	g->stage.chain = chain;
	s1_sonic_make_ball(s);
	s1_throw_off(g, o, -0x300);
	o->frame = 1;
	s1_shatter(g, d, o, TABLE_BLOCK_PIECES, 0, 4);
	struct s1_object *points = s1_spawn(g, S1_POINTS, o->x, o->y);
	if (points)
		points->frame = s1_score_chain(g);
}

void s1_run_green_block(struct game_state *g, const struct game_data *d, struct s1_object *o)
{
	if (!o->phase) {
		o->phase++;
		s1_set_level_look(
			o, &(struct s1_look){ SPRITES_GREEN_BLOCK, TILES_MARBLE_BLOCK | PALETTE_2, 16, 4 });
		o->frame = o->subtype;
	}
	if (o->phase != S1_SHARD)
		await_jump(g, d, o);
	if (o->phase == S1_SHARD)
		s1_fly_as_shard(g, o, CLASSIC_GRAVITY);
	s1_show_or_release(g, o);
}

/* Turning lamps, and bumpers: the original's SpinningLight and Bumper. */
#include "sonic1/engine/counters.h"
#include "sonic1/engine/object.h"

void s1_run_lamp(struct game_state *g, const struct game_data *d, struct s1_object *o)
{
	(void)d;
	if (!o->phase) {
		o->phase++;
		s1_set_level_look(o, &(struct s1_look){ SPRITES_LAMP, 0, 16, 6 });
	}
	if (s1_frame_over(o, 7))
		o->frame = (o->frame + 1) % 6;
	s1_show_or_despawn(g, o);
}

/* A remembered one pays for ten hits. */
static void bump(struct game_state *g, const struct game_data *d, struct s1_object *o)
{
	enum { SPEED = -0x700, ANIM_HIT = 1, PAID_HITS = 10, TEN_POINTS_FRAME = 4 };
	struct s1_object *s = s1_sonic(g);
	uint8_t angle = classic_direction(&d->trig, (int16_t)(o->x - s->x), (int16_t)(o->y - s->y));
	s1_set_speed(s, classic_cos(&d->trig, angle) * SPEED >> 8, classic_sin(&d->trig, angle) * SPEED >> 8);
	s->status = (uint8_t)((s->status | BODY_IN_AIR) & ~(BODY_ROLL_JUMP | BODY_PUSHING));
	s->sonic.jumping = false;
	o->anim = ANIM_HIT;
	s1_play_effect(g, SOUND_BUMPER);
	if (o->memo && *s1_memo(g, o) >= CLASSIC_MEMO_SPAWNED + PAID_HITS)
		return;
	*s1_memo(g, o) += o->memo != 0;
	s1_add_score(g, 1);
	struct s1_object *points = s1_spawn(g, S1_POINTS, o->x, o->y);
	if (points)
		points->frame = TEN_POINTS_FRAME;
}

void s1_run_bumper(struct game_state *g, const struct game_data *d, struct s1_object *o)
{
	if (!o->phase) {
		o->phase++;
		s1_set_level_look(o, &(struct s1_look){ SPRITES_BUMPER, 0x380, 16, 1 });
		o->hitbox = HITBOX_SPECIAL | 0x17;
	}
	if (o->touches)
		bump(g, d, o);
	o->touches = 0;
	s1_animate(d, o, SCRIPTS_BUMPER);
	s1_show_or_release(g, o);
}

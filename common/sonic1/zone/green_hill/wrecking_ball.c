/* The ball and chain under Eggman's ship: the original's BossBall. The chain's mount runs it. */
#include "sonic1/effect/explosion.h"
#include "sonic1/engine/art.h"
#include "sonic1/object/swing.h"
#include "sonic1/zone/green_hill/zone.h"

enum { NEW, LOWERING, SWINGING, LINK, BALL };
enum { LINKS = 5, LINK_LENGTH = 16, BALL_RADIUS = 96, MOUNT_DROP = 32, TOP_SPEED = 0x200, ACCELERATION = 8 };

static void assemble(struct game_state *g, struct s1_object *o)
{
	o->phase = LOWERING;
	o->chain.angle = 0x4080;
	o->chain.speed = -TOP_SPEED;
	s1_set_level_look(o, &(struct s1_look){ SPRITES_BOSS_WEAPONS, TILES_BOSS_WEAPONS, 8, 6 });
	s1_add_part(g, &o->chain.links, o);
	for (int i = 1; i <= LINKS; i++) {
		struct s1_object *link = s1_spawn_from(g, s1_slot(g, o), S1_WRECKING_BALL, o->x, o->y);
		if (!link)
			break;
		link->phase = LINK;
		link->frame = 1;
		link->parent = o->parent;
		s1_set_level_look(link, &(struct s1_look){ SPRITES_SWING, TILES_SWING, 8, 6 });
		s1_add_part(g, &o->chain.links, link);
		if (i == LINKS) {
			link->phase = BALL;
			link->hitbox = HITBOX_HARMFUL | 1;
			s1_set_level_look(link,
			                  &(struct s1_look){ SPRITES_BALL, TILES_BALL | PALETTE_2, 8, 5 });
		}
	}
}

static void blow_up(struct s1_object *o)
{
	o->kind = S1_BLAST;
	o->phase = 0;
}

static void lower(struct game_state *g, struct s1_object *o, const struct s1_object *ship)
{
	bool fully_out = false;
	for (unsigned i = 0; i < o->chain.links.count; i++) {
		uint8_t *radius = &g->objects[o->chain.links.slot[i]].chain.radius;
		unsigned goal = i == LINKS ? BALL_RADIUS : i * LINK_LENGTH;
		*radius += *radius != goal;
		fully_out = *radius == goal;
	}
	if (fully_out && ship->action == SHIP_CROSSES)
		o->phase = SWINGING;
	o->chain.drop += o->chain.drop != MOUNT_DROP;
}

static void be_mount(struct game_state *g, const struct game_data *d, struct s1_object *o,
                     const struct s1_object *ship)
{
	if (o->phase == LOWERING) {
		lower(g, o, ship);
	} else {
		o->chain.speed += o->chain.slowing ? -ACCELERATION : ACCELERATION;
		o->chain.angle += o->chain.speed;
		if (abs(o->chain.speed) == TOP_SPEED)
			o->chain.slowing = !o->chain.slowing;
	}
	o->anim_step += 32;
	if (o->anim_step < 32)
		o->frame ^= 1;
	o->home_x = ship->x;
	o->home_y = (int16_t)(ship->y + o->chain.drop);
	o->status = ship->status;
	s1_swing_chain(g, d, o, (uint8_t)(o->chain.angle >> 8));
}

void s1_run_wrecking_ball(struct game_state *g, const struct game_data *d, struct s1_object *o)
{
	const struct s1_object *ship = &g->objects[o->parent];
	bool defeated = ship->status & BODY_DEFEATED;
	if (o->phase == NEW) {
		assemble(g, o);
		return;
	}
	if (o->phase == BALL) {
		o->frame = !o->frame;
		if (defeated) {
			o->hitbox = 0;
			s1_scatter_blasts(g, o);
			if ((int8_t)--o->chain.radius < 0) /* it lasts a frame for each pixel of the chain */
				blow_up(o);
		}
	} else {
		if (o->phase != LINK)
			be_mount(g, d, o, ship);
		if (defeated)
			blow_up(o);
	}
	s1_show(g, o);
}

/* A ball with four spiked ones round it, which it may throw: the original's Orbinaut. */
#include "sonic1/engine/object.h"

enum { NEW, WATCHING, DRIFTING, ORBITING, THROWN };
enum { ANIM_ANGRY = 1, ANGRY_FRAME = 2, ORB_FRAME = 3, SPEED = 0x40, THROW_SPEED = 0x200 };

static void set_up(struct game_state *g, struct s1_object *o)
{
	uint16_t tile = g->zone == S1_ZONE_LABYRINTH     ? 0x467
	                : g->zone == S1_ZONE_SCRAP_BRAIN ? 0x429
	                                                 : 0x429 | PALETTE_1;
	s1_set_placed_look(o, &(struct s1_look){ SPRITES_ORBINAUT, tile, 12, 4 });
	o->hitbox = HITBOX_BADNIK | 0xB;
	for (int i = 0; i < 4; i++) {
		struct s1_object *orb = s1_spawn_child(g, o, o->kind, 0, 0);
		if (!orb)
			break;
		s1_add_part(g, &o->orbinaut.orbs, orb);
		s1_set_placed_look(orb, &(struct s1_look){ SPRITES_ORBINAUT, tile, 8, 4 });
		orb->phase = ORBITING;
		orb->frame = ORB_FRAME;
		orb->hitbox = HITBOX_HARMFUL | 0x18;
		orb->angle = (uint8_t)(i * CLASSIC_QUARTER_TURN);
	}
	o->orbinaut.spin = (int8_t)s1_unflipped(o);
	o->phase = o->subtype ? DRIFTING : WATCHING;
	o->vx = (int16_t)(s1_facing(o) * SPEED);
}

/* Each is thrown as it passes below an angry one. */
static void orbit(struct game_state *g, const struct game_data *d, struct s1_object *o)
{
	struct s1_object *core = s1_parent(g, o);
	if (core->kind != S1_ORBINAUT) {
		s1_delete(o);
		return;
	}
	if (core->frame == ANGRY_FRAME && o->angle == CLASSIC_QUARTER_TURN) {
		o->phase = THROWN;
		o->vx = (int16_t)(s1_facing(core) * THROW_SPEED);
		core->phase += !--core->orbinaut.orbs.count;
	} else {
		o->x = (int16_t)(core->x + (classic_cos(&d->trig, o->angle) >> 4));
		o->y = (int16_t)(core->y + (classic_sin(&d->trig, o->angle) >> 4));
		o->angle += core->orbinaut.spin;
	}
	s1_show(g, o);
}

static void be_core(struct game_state *g, const struct game_data *d, struct s1_object *o)
{
	if (o->phase == DRIFTING) {
		classic_move(&o->body);
	} else {
		if (abs(s1_to_sonic_x(g, o)) < 160 && abs(s1_to_sonic_y(g, o)) < 80)
			o->anim = ANIM_ANGRY;
		s1_animate(d, o, SCRIPTS_ORBINAUT);
	}
	if (!s1_out_of_range(g, o->x)) {
		s1_show(g, o);
		return;
	}
	/* QUIRK(wrong-orbs): it deletes the first of its list, even those that it has thrown. */
	s1_release(g, o);
	s1_delete_with_parts(g, o, o->orbinaut.orbs);
}

void s1_run_orbinaut(struct game_state *g, const struct game_data *d, struct s1_object *o)
{
	switch (o->phase) {
	case NEW: set_up(g, o); break;
	case ORBITING: orbit(g, d, o); break;
	case THROWN:
		classic_move(&o->body);
		s1_show_while_seen(g, o);
		break;
	default: be_core(g, d, o);
	}
}

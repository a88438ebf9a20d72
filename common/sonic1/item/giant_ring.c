/* The way into a special stage, and the flash in which Sonic vanishes: GiantRing and RingFlash. */
#include "sonic1/engine/art.h"
#include "sonic1/engine/object.h"

enum { HIDDEN, OPEN, TOUCHED, TAKEN };
enum { FLASH_NEW, FLASH_SHINING, FLASH_OVER };
enum { RINGS_NEEDED = 50, VANISHING_FRAME = 3, FLASH_FRAMES = 8 };

static const struct s1_look ring_look = { SPRITES_GIANT_RING, TILES_GIANT_RING | PALETTE_1, 64, 0 };
static const struct s1_look flash_look = { SPRITES_RING_FLASH, TILES_RING_FLASH | PALETTE_1, 32, 0 };

static void enter(struct game_state *g, struct s1_object *o)
{
	o->phase = OPEN;
	o->hitbox = 0;
	struct s1_object *flash = s1_spawn(g, S1_RING_FLASH, o->x, o->y);
	if (flash) {
		flash->parent = s1_slot(g, o);
		if ((uint16_t)s1_sonic(g)->x >= (uint16_t)o->x)
			flash->render |= BODY_FLIP_X;
	}
	s1_play_effect(g, SOUND_GIANT_RING);
}

void s1_run_giant_ring(struct game_state *g, const struct game_data *d, struct s1_object *o)
{
	(void)d;
	if (o->phase == HIDDEN) {
		s1_set_placed_look(o, &ring_look);
		if (s1_seen(o) && g->emeralds.count == S1_EMERALDS) {
			s1_delete(o);
			return;
		}
		if (s1_seen(o) && g->rings < RINGS_NEEDED)
			return;
		if (s1_seen(o)) {
			o->phase = OPEN;
			o->depth = 2;
			o->hitbox = HITBOX_ITEM | 0x12;
			g->stage.giant_ring_tiles = S1_GIANT_RING_TILES;
		}
	} else if (o->phase == TOUCHED) {
		enter(g, o);
	} else if (o->phase == TAKEN) {
		s1_delete(o);
		return;
	}
	o->frame = g->stage.ring_spin.frame;
	s1_show_or_despawn(g, o);
}

void s1_run_ring_flash(struct game_state *g, const struct game_data *d, struct s1_object *o)
{
	(void)d;
	struct s1_object *s = s1_sonic(g);
	if (o->phase == FLASH_OVER) {
		s1_delete(o);
		return;
	}
	if (o->phase == FLASH_NEW) {
		o->phase = FLASH_SHINING;
		o->frame = UINT8_MAX;
		s1_set_placed_look(o, &flash_look);
	}
	if (--o->anim_timer < 0) {
		o->anim_timer = 1;
		if (++o->frame == FLASH_FRAMES) {
			o->phase = FLASH_OVER;
			s->kind = s->render = 0;
			return;
		}
		if (o->frame == VANISHING_FRAME) {
			g->objects[o->parent].phase = TAKEN;
			s->anim = ANIM_HIDDEN;
			g->stage.in_giant_ring = true;
			g->invincible = g->shielded = false;
		}
	}
	s1_show_or_despawn(g, o);
}

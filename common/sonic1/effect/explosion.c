/* A badnik's puff of smoke, a boss's blast, and the points that float up from a badnik. */
#include "sonic1/effect/explosion.h"

#include "sonic1/engine/art.h"

enum { WITH_ANIMAL, EMPTY, BURNING };
enum { FRAMES = 5, FRAME_TIME = 7 };

static void ignite(struct game_state *g, struct s1_object *o, enum s1_asset mapping, enum s1_sound sound)
{
	s1_set_level_look(o, &(struct s1_look){ mapping, TILES_EXPLOSION, 12, 1 });
	o->phase = BURNING;
	o->hitbox = o->frame = 0;
	o->anim_timer = FRAME_TIME;
	s1_play_effect(g, sound);
}

static void burn(struct game_state *g, struct s1_object *o)
{
	if (--o->anim_timer < 0) {
		o->anim_timer = FRAME_TIME;
		if (++o->frame == FRAMES) {
			s1_delete(o);
			return;
		}
	}
	s1_show(g, o);
}

void s1_run_explosion(struct game_state *g, const struct game_data *d, struct s1_object *o)
{
	(void)d;
	struct s1_object *animal = o->phase == WITH_ANIMAL ? s1_spawn(g, S1_ANIMAL, o->x, o->y) : NULL;
	if (animal)
		animal->award = o->award;
	if (o->phase != BURNING)
		ignite(g, o, SPRITES_EXPLOSION, SOUND_POP);
	burn(g, o);
}

void s1_run_blast(struct game_state *g, const struct game_data *d, struct s1_object *o)
{
	(void)d;
	if (o->phase == BURNING)
		burn(g, o);
	else
		ignite(g, o, SPRITES_BLAST, SOUND_BLAST);
}

void s1_scatter_blasts(struct game_state *g, const struct s1_object *o)
{
	struct s1_object *blast = g->vblanks % 8 ? NULL : s1_spawn(g, S1_BLAST, o->x, o->y);
	if (!blast)
		return;
	unsigned number = s1_random(g);
	blast->x += (int)(number & 0xFF) / 4 - 32;
	blast->y += (int)(number >> 8) / 8;
}

void s1_run_points(struct game_state *g, const struct game_data *d, struct s1_object *o)
{
	(void)d;
	if (!o->phase) {
		o->phase++;
		s1_set_level_look(o, &(struct s1_look){ SPRITES_POINTS, TILES_POINTS | PALETTE_1, 8, 1 });
		o->vy = -0x300;
	}
	if (o->vy >= 0)
		s1_delete(o);
	else
		classic_fall(&o->body, S1_LIGHT_GRAVITY);
	s1_show(g, o);
}

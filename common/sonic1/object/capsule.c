/* The capsule after a boss, and the button on it that frees the animals: the original's Prison. */
#include "sonic1/effect/explosion.h"
#include "sonic1/engine/art.h"
#include "sonic1/hud/hud.h"
#include "sonic1/player/solid.h"

enum { NEW, BODY, BUTTON, BLASTING = 5, RELEASING, EMPTY };
enum { BUTTON_FRAME = 1, OPEN_FRAME = 2, BLANK_FRAME = 6, BLAST_FRAMES = 60, RELEASE_FRAMES = 150 };

static const struct s1_look looks[] = { { SPRITES_CAPSULE, TILES_CAPSULE, 32, 4 },
	                                { SPRITES_CAPSULE, TILES_CAPSULE, 12, 5 } };

static void drop_rider(struct game_state *g, struct s1_object *o)
{
	o->action = 0;
	s1_sonic(g)->status = (uint8_t)((s1_sonic(g)->status | BODY_IN_AIR) & ~BODY_RIDING);
}

static void be_body(struct game_state *g, const struct game_data *d, struct s1_object *o)
{
	if (g->stage.boss != BOSS_CAPSULE_OPEN) {
		s1_solid(g, d, o, 43, 24, 24);
		return;
	}
	if (o->action)
		drop_rider(g, o);
	o->frame = OPEN_FRAME;
}

static void be_button(struct game_state *g, const struct game_data *d, struct s1_object *o)
{
	s1_solid(g, d, o, 23, 8, 8);
	s1_animate(d, o, SCRIPTS_CAPSULE);
	if (!o->action)
		return;
	o->y += 8;
	o->phase = BLASTING;
	o->timer = BLAST_FRAMES;
	g->clock_runs = g->stage.arena_locked = false;
	g->stage.cleared = true;
	s1_sonic_run_off(g);
	drop_rider(g, o);
}

static void blast(struct game_state *g, struct s1_object *o)
{
	enum { ANIMALS = 8, LEFTMOST = -28, SPACING = 7, LONGEST_WAIT = 154, WAIT_STEP = 8 };
	s1_scatter_blasts(g, o);
	if (--o->timer)
		return;
	g->stage.boss = BOSS_CAPSULE_OPEN;
	o->phase = RELEASING;
	o->frame = BLANK_FRAME;
	o->timer = RELEASE_FRAMES;
	o->y += 32;
	for (int i = 0; i < ANIMALS; i++) {
		struct s1_object *animal = s1_spawn(g, S1_ANIMAL, o->x + LEFTMOST + i * SPACING, o->y);
		if (animal)
			animal->timer = (int16_t)(LONGEST_WAIT - i * WAIT_STEP);
	}
}

static void release(struct game_state *g, struct s1_object *o)
{
	struct s1_object *animal = g->vblanks % 8 ? NULL : s1_spawn(g, S1_ANIMAL, o->x, o->y);
	if (animal) {
		int aside = s1_random(g) % 32 - 6;
		animal->x += g->random & 0x8000 ? -aside : aside;
		animal->timer = 12;
	}
	if (!--o->timer)
		o->phase = EMPTY;
}

void s1_run_capsule(struct game_state *g, const struct game_data *d, struct s1_object *o)
{
	if (o->subtype >= COUNT_OF(looks)) {
		s1_run_unbuilt(g, d, o);
		return;
	}
	switch (o->phase) {
	case NEW:
		s1_set_level_look(o, &looks[o->subtype]);
		o->phase = o->subtype ? BUTTON : BODY;
		o->frame = o->subtype ? BUTTON_FRAME : 0;
		break;
	case BODY: be_body(g, d, o); break;
	case BUTTON: be_button(g, d, o); break;
	case BLASTING: blast(g, o); break;
	case RELEASING: release(g, o); break;
	default:
		if (!s1_find(g, 1, S1_ANIMAL)) {
			s1_begin_results(g, d);
			s1_delete(o);
		}
	}
	s1_show_or_despawn(g, o);
}

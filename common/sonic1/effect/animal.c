/* The animal that a badnik or the capsule sets free: the original's Animals. */
#include "sonic1/effect/ending_animal.h"
#include "sonic1/engine/art.h"
#include "sonic1/engine/ground.h"

enum { NEW, LEAPING, FLEEING, CAGED };
enum { RISING_FRAME = 1, LEAPING_FRAME = 2 };

enum { RABBIT, CHICKEN, PENGUIN, SEAL, PIG, BLUEBIRD, SQUIRREL };

static const struct species {
	enum s1_asset mapping;
	bool flies;
} species[] = {
	[RABBIT] = { SPRITES_RABBIT, false },  [CHICKEN] = { SPRITES_BIRD, true },
	[PENGUIN] = { SPRITES_RABBIT, false }, [SEAL] = { SPRITES_BIRD, false },
	[PIG] = { SPRITES_PIG, false },        [BLUEBIRD] = { SPRITES_BIRD, true },
	[SQUIRREL] = { SPRITES_PIG, false },
};

static const uint8_t natives[S1_ZONE_COUNT][2] = {
	[S1_ZONE_GREEN_HILL] = { RABBIT, BLUEBIRD }, [S1_ZONE_LABYRINTH] = { PENGUIN, SEAL },
	[S1_ZONE_MARBLE] = { SQUIRREL, SEAL },       [S1_ZONE_STAR_LIGHT] = { PIG, BLUEBIRD },
	[S1_ZONE_SPRING_YARD] = { PIG, CHICKEN },    [S1_ZONE_SCRAP_BRAIN] = { RABBIT, CHICKEN },
};

static const struct species *species_of(const struct s1_object *o)
{
	return &species[o->animal.species % COUNT_OF(species)];
}

enum { SPEED_ACROSS = 0, SPEED_UP = 2, SPECIES_BYTES = 8 };

static int16_t speed_of(const struct game_data *d, const struct s1_object *o, int which)
{
	return s1_word(d, TABLE_ANIMALS, o->animal.species * SPECIES_BYTES + which);
}

static void set_free(struct game_state *g, struct s1_object *o)
{
	unsigned which = s1_random(g) & 1;
	o->animal.species = natives[g->zone % S1_ZONE_COUNT][which];
	s1_set_look(o,
	            &(struct s1_look){ species_of(o)->mapping,
	                               which ? TILES_SECOND_ANIMAL : TILES_FIRST_ANIMAL, 8, 6 },
	            RENDER_IN_LEVEL | BODY_FLIP_X);
	o->y_radius = 12;
	o->anim_timer = 7;
	o->frame = LEAPING_FRAME;
	o->vy = -0x400;
	o->phase = g->stage.boss ? CAGED : LEAPING;
	struct s1_object *points = g->stage.boss ? NULL : s1_spawn(g, S1_POINTS, o->x, o->y);
	if (points)
		points->frame = o->award;
}

static bool bounce(struct game_state *g, const struct game_data *d, struct s1_object *o)
{
	if (o->vy < 0 || !s1_land(g, d, o))
		return false;
	o->vy = speed_of(d, o, SPEED_UP);
	return true;
}

static void leap(struct game_state *g, const struct game_data *d, struct s1_object *o)
{
	classic_fall(&o->body, CLASSIC_GRAVITY);
	if (!bounce(g, d, o))
		return;
	o->phase = FLEEING;
	o->frame = RISING_FRAME;
	o->vx = speed_of(d, o, SPEED_ACROSS);
	if (g->stage.boss && g->vblanks & 16) {
		o->vx = (int16_t)-o->vx;
		o->render ^= BODY_FLIP_X;
	}
}

static void flee(struct game_state *g, const struct game_data *d, struct s1_object *o)
{
	classic_fall(&o->body, species_of(o)->flies ? S1_LIGHT_GRAVITY : CLASSIC_GRAVITY);
	if (!species_of(o)->flies) {
		o->frame = o->vy < 0 ? RISING_FRAME : 0;
	} else if (--o->anim_timer < 0) {
		o->anim_timer = 1;
		o->frame = (o->frame + 1) % 2;
	}
	bounce(g, d, o);
}

void s1_run_animal(struct game_state *g, const struct game_data *d, struct s1_object *o)
{
	if (o->subtype) {
		s1_run_ending_animal(g, d, o);
		return;
	}
	if (o->phase == FLEEING)
		flee(g, d, o);
	if (o->phase == NEW) {
		set_free(g, o);
	} else if (!s1_seen(o)) {
		s1_delete(o);
		return;
	} else if (o->phase == LEAPING) {
		leap(g, d, o);
	} else if (o->phase == CAGED && !--o->timer) {
		o->phase = LEAPING;
		o->depth = 3;
	}
	s1_show(g, o);
}

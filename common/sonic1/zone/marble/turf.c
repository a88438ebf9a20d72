/* A large grassy platform that bobs, or sinks into the lava and catches fire: the original's LargeGrass and
 * GrassFire. */
#include "sonic1/engine/art.h"
#include "sonic1/player/solid.h"

enum { BURNS = 5, OTHER_WAY = 8 }; /* in the subtype; motions 1 to 4 bob ever further */
enum { SHAPE_BYTES = 4, TALL_FRAME = 2, FULL_SAG = 0x40 };

static int height_at(const struct game_data *d, unsigned shape, int along)
{
	return s1_byte(d, TABLE_TURFS, s1_word(d, TABLE_TURFS, (int)shape * SHAPE_BYTES) + along / 2);
}

static struct s1_object *kindle(struct game_state *g, const struct s1_object *from, struct s1_object *turf,
                                int x)
{
	struct s1_object *flame = s1_spawn_child(g, from, S1_GRASS_FIRE, x, 0);
	if (flame) {
		flame->parent = s1_slot(g, turf);
		s1_add_part(g, &turf->turf.flames, flame);
	}
	return flame;
}

static void sink(struct game_state *g, const struct game_data *d, struct s1_object *o)
{
	int sag = o->turf.sag + (o->action ? 4 : -2);
	o->turf.sag = (uint8_t)(sag < 0 ? 0 : sag < FULL_SAG ? sag : FULL_SAG);
	int16_t sunk = (int16_t)(classic_sin(&d->trig, o->turf.sag) >> 4);
	o->y = (int16_t)(o->home_y + sunk);
	if (o->turf.sag == FULL_SAG / 2 && !o->active) {
		o->active = true;
		struct s1_object *flame = kindle(g, o, o, o->x - 64);
		if (flame) {
			flame->home_y = (int16_t)(o->home_y + 5);
			flame->grass_fire.shape = o->turf.shape;
		}
	}
	for (unsigned i = 0; i < o->turf.flames.count && i < S1_MAX_PARTS; i++)
		g->objects[o->turf.flames.slot[i] % SLOT_COUNT].grass_fire.sunk = sunk;
}

static void move(struct game_state *g, const struct game_data *d, struct s1_object *o)
{
	static const uint8_t spans[] = { 32, 48, 64, 96 };
	unsigned motion = o->subtype % 8U;
	if (motion == BURNS) {
		sink(g, d, o);
	} else if (motion && motion <= COUNT_OF(spans)) {
		int rise = s1_swing(g, SWING_32 + motion - 1);
		o->y = (int16_t)(o->home_y - (o->subtype & OTHER_WAY ? spans[motion - 1] - rise : rise));
	}
}

static void be_solid(struct game_state *g, const struct game_data *d, struct s1_object *o)
{
	int reach = o->half_width + S1_SOLID_MARGIN;
	if (o->action) {
		s1_carry_on_slope(g,
		                  o->y - height_at(d, o->turf.shape, s1_keep_rider(g, o, reach, 2 * reach)));
		o->action = !!(s1_sonic(g)->status & BODY_RIDING);
		return;
	}
	/* It is a box that is raised by the slope at his place. */
	struct s1_object box = *o;
	struct s1_overlap overlap;
	box.y -= (uint8_t)(height_at(d, o->turf.shape, s1_along(g, o, reach, 2 * reach + 1)) -
	                   height_at(d, o->turf.shape, 0));
	bool meets = s1_seen(o) &&
	             s1_overlaps(g, &box, reach, o->frame == TALL_FRAME ? 48 : 32, S1_FOOT_DROP, &overlap);
	s1_meet(g, d, o, meets ? &overlap : NULL);
}

static void put_out(struct game_state *g, struct s1_object *o)
{
	for (unsigned i = 0; i < o->turf.flames.count && i < S1_MAX_PARTS; i++) {
		s1_delete(&g->objects[o->turf.flames.slot[i] % SLOT_COUNT]);
		o->active = false;
		o->turf.sag = 0;
	}
	o->turf.flames.count = 0;
}

void s1_run_turf(struct game_state *g, const struct game_data *d, struct s1_object *o)
{
	if (!o->phase) {
		o->phase = PLATFORM_EMPTY;
		o->turf.shape = o->subtype / 16 % 8;
		o->frame = s1_byte(d, TABLE_TURFS, o->turf.shape * SHAPE_BYTES + 2);
		s1_set_look(o,
		            &(struct s1_look){ SPRITES_TURF, PALETTE_2 | IN_FRONT,
		                               s1_byte(d, TABLE_TURFS, o->turf.shape * SHAPE_BYTES + 3), 5 },
		            RENDER_IN_LEVEL | RENDER_TALL);
		o->y_radius = 64;
		s1_set_home(o);
	}
	move(g, d, o);
	be_solid(g, d, o);
	s1_show(g, o);
	if (o->active && !s1_seen(o))
		put_out(g, o);
	else
		s1_despawn_if_far(g, o, o->home_x);
}

/* The first flame runs along the grass, and leaves another every 16 pixels. */
static void spread(struct game_state *g, const struct game_data *d, struct s1_object *o)
{
	enum { FIRST_ALONG = 12, LAST_FLAME = 128, END = 132 };
	int along = o->x - o->home_x + FIRST_ALONG, y = o->home_y - height_at(d, o->grass_fire.shape, along);
	o->y = (int16_t)(y + o->grass_fire.sunk);
	o->x += along < END;
	struct s1_object *flame =
		along < LAST_FLAME && o->x % 16 == 8 ? kindle(g, o, s1_parent(g, o), o->x) : NULL;
	if (flame) {
		flame->subtype = 1;
		flame->home_y = (int16_t)y;
		flame->grass_fire.sunk = o->grass_fire.sunk;
	}
}

void s1_run_grass_fire(struct game_state *g, const struct game_data *d, struct s1_object *o)
{
	if (!o->phase) {
		o->phase++;
		s1_set_level_look(o, &(struct s1_look){ SPRITES_FIRE, TILES_FIREBALL, 8, 1 });
		o->home_x = o->x;
		o->hitbox = HITBOX_HARMFUL | 0xB;
		s1_play_effect(g, SOUND_BURN);
	}
	if (o->subtype)
		o->y = (int16_t)(o->home_y + o->grass_fire.sunk);
	else
		spread(g, d, o);
	s1_animate(d, o, SCRIPTS_GRASS_FIRE);
	s1_show(g, o);
}

/* What every kind of object is made with: slots, looks, animation and the floor. */
#ifndef SONIC1_ENGINE_OBJECT_H
#define SONIC1_ENGINE_OBJECT_H

#include "sonic1/engine/sound.h"

typedef void s1_behaviour(struct game_state *g, const struct game_data *d, struct s1_object *o);

#define KIND(name, number, function) s1_behaviour s1_run_##function;
#include "sonic1/state/kinds.def"
#undef KIND

/* By number; NULL for a kind that is not built. sonic1/registry.c defines it. */
extern s1_behaviour *const s1_behaviours[256];

enum s1_sonic_phase { SONIC_NEW, SONIC_ACTIVE, SONIC_HURT, SONIC_DYING, SONIC_GONE };

enum s1_sonic_anim {
	ANIM_WALK,
	ANIM_RUN,
	ANIM_ROLL,
	ANIM_FAST_ROLL,
	ANIM_PUSH,
	ANIM_WAIT,
	ANIM_BALANCE,
	ANIM_LOOK_UP,
	ANIM_DUCK,
	ANIM_SKID = 13,
	ANIM_SPRING = 16,
	ANIM_DEATH = 24,
	ANIM_HURT = 26,
	ANIM_HIDDEN = 28,
};

enum { PALETTE_1 = 1 << 13, PALETTE_2 = 2 << 13, PALETTE_3 = 3 << 13, IN_FRONT = 1 << 15 };
enum { S1_LIGHT_GRAVITY = 0x18, S1_SCREEN_ORIGIN = 128 };

struct s1_look {
	enum s1_asset mapping;
	uint16_t tile;
	uint8_t half_width, depth; /* depth 0 is in front */
};

static inline struct s1_object *s1_sonic(struct game_state *g)
{
	return &g->objects[SLOT_SONIC];
}

static inline uint8_t s1_slot(const struct game_state *g, const struct s1_object *o)
{
	return (uint8_t)(o - g->objects);
}

static inline uint8_t *s1_memo(struct game_state *g, const struct s1_object *o)
{
	return &g->spawner.memos[o->memo];
}

/* Takes the first free slot from `first` on, or gives NULL. QUIRK(slot-leftovers): it is not cleared, so it
 * keeps what its last owner wrote after deleting itself. */
struct s1_object *s1_spawn_from(struct game_state *g, unsigned first, enum s1_kind kind, int x, int y);

static inline struct s1_object *s1_spawn(struct game_state *g, enum s1_kind kind, int x, int y)
{
	return s1_spawn_from(g, SLOT_FIRST_FREE, kind, x, y);
}

static inline void s1_delete(struct s1_object *o)
{
	memset(o, 0, sizeof *o);
}

void s1_add_part(struct game_state *g, struct s1_parts *parts, const struct s1_object *part);
/* Deletes `o` too. */
void s1_delete_with_parts(struct game_state *g, struct s1_object *o, struct s1_parts parts);

static inline void s1_set_look(struct s1_object *o, const struct s1_look *look, unsigned render)
{
	o->mapping = (uint8_t)look->mapping;
	o->tile = look->tile;
	o->half_width = look->half_width;
	o->depth = look->depth;
	o->render = (uint8_t)render;
}

static inline void s1_dress(struct s1_object *o, const struct s1_look *look)
{
	s1_set_look(o, look, RENDER_IN_LEVEL);
}

/* Keeps the flips that the act gave it. */
static inline void s1_dress_as_placed(struct s1_object *o, const struct s1_look *look)
{
	s1_set_look(o, look, o->render | RENDER_IN_LEVEL);
}

static inline void s1_set_flips(struct s1_object *o, unsigned flips)
{
	o->render = (uint8_t)((o->render & ~RENDER_FLIPS) | (flips & RENDER_FLIPS));
}

/* Asks for it to be in this frame's picture. */
static inline void s1_show(struct game_state *g, const struct s1_object *o)
{
	unsigned depth = o->depth % S1_DEPTHS;
	if (g->queued_count[depth] < S1_DEPTH_ROOM)
		g->queued[depth][g->queued_count[depth]++] = s1_slot(g, o);
}

static inline bool s1_seen(const struct s1_object *o)
{
	return o->render & RENDER_SEEN;
}

/* 1 if a badnik faces right, else -1. */
static inline int s1_facing(const struct s1_object *o)
{
	return o->status & BODY_FLIP_X ? 1 : -1;
}

static inline bool s1_out_of_range(const struct game_state *g, int x)
{
	enum { COLUMN = 128, RANGE = 5 * COLUMN };
	return (uint16_t)((x & -COLUMN) - ((g->stage.camera.view.x - COLUMN) & -COLUMN)) > RANGE;
}

static inline bool s1_below_act(const struct game_state *g, int y)
{
	return (uint16_t)y > (uint16_t)(g->stage.camera.bounds.bottom + MD_HEIGHT);
}

/* Shows it, and deletes it if `x` is out of range. */
static inline void s1_show_then_despawn(struct game_state *g, struct s1_object *o, int x)
{
	s1_show(g, o);
	if (s1_out_of_range(g, x))
		s1_delete(o);
}

static inline void s1_show_or_despawn(struct game_state *g, struct s1_object *o)
{
	if (s1_out_of_range(g, o->x))
		s1_delete(o);
	else
		s1_show(g, o);
}

/* The same, and the spawner may make it again. */
static inline void s1_show_or_release(struct game_state *g, struct s1_object *o)
{
	if (o->memo && s1_out_of_range(g, o->x))
		*s1_memo(g, o) &= ~CLASSIC_MEMO_SPAWNED;
	s1_show_or_despawn(g, o);
}

/* Codes in an animation script. */
enum {
	SCRIPT_CODES = 0x80,
	SCRIPT_NEXT_ACTION = 0xFA,
	SCRIPT_FIRST_ACTION,
	SCRIPT_NEXT_PHASE,
	SCRIPT_SWITCH,
	SCRIPT_BACK,
	SCRIPT_LOOP
};

/* Starts `anim` from its beginning if it has changed. */
static inline void s1_notice_anim(struct s1_object *o)
{
	if (o->anim != o->last_anim) {
		o->last_anim = o->anim;
		o->anim_step = 0;
		o->anim_timer = 0;
	}
}

/* Takes one step of the script at `script` within `scripts`. Gives its frame, or -1 after a code that has
 * none. */
int s1_script_step(const struct game_data *d, struct s1_object *o, enum s1_asset scripts, int script);
void s1_animate(const struct game_data *d, struct s1_object *o, enum s1_asset scripts);

static inline const struct classic_terrain *s1_terrain(const struct game_state *g, const struct game_data *d)
{
	return &d->acts[g->loaded_act].terrain;
}

/* From the object's feet, at `x`. */
int s1_floor_distance(struct game_state *g, const struct game_data *d, const struct s1_object *o, int x);
/* Of the floor that was last measured. */
uint8_t s1_floor_angle(const struct game_state *g);
/* Lifts it out of the floor; false if it was not in it. */
bool s1_land(struct game_state *g, const struct game_data *d, struct s1_object *o);

/* Whether a badnik can walk on to a floor at this distance. */
static inline bool s1_walkable(int distance)
{
	return distance >= -8 && distance < 12;
}

uint16_t s1_random(struct game_state *g);

/* Notes an object that is not built, or (from 256) a table that was not found. */
void s1_report_gap(struct game_state *g, unsigned kind, int x, int y);
/* Stands in for such an object: it holds its slot while the camera is near. */
s1_behaviour s1_run_unbuilt;

void s1_run_objects(struct game_state *g, const struct game_data *d);
/* Lists what was shown, front to back, and marks what is in view. */
void s1_list_sprites(struct game_state *g);
void s1_spawn_nearby(struct game_state *g, const struct game_data *d);

#endif

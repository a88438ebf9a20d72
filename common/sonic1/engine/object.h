/* What every kind of object is made with: slots, looks, range and animation. */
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
	ANIM_FLOAT = 15,
	ANIM_SPRING,
	ANIM_HANG,
	ANIM_BREATHE = 21,
	ANIM_DROWN = 23,
	ANIM_DEATH,
	ANIM_HURT = 26,
	ANIM_SLIDE,
	ANIM_HIDDEN,
};

enum { PALETTE_1 = 1 << 13, PALETTE_2 = 2 << 13, PALETTE_3 = 3 << 13, IN_FRONT = 1 << 15 };
enum { S1_LIGHT_GRAVITY = 0x18, S1_SCREEN_ORIGIN = 128 };

struct s1_look {
	enum s1_asset mapping;
	uint16_t tile;
	uint8_t half_width, depth; /* depth 0 is in front */
};

static inline const struct s1_act *s1_act(const struct game_state *g, const struct game_data *d)
{
	return &d->acts[g->loaded_act];
}

static inline bool s1_in_act(const struct game_state *g, enum s1_zone_number zone, unsigned act)
{
	return g->zone == zone && g->act == act;
}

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

/* Gives a slot to a kind, whatever it holds. */
struct s1_object *s1_put(struct game_state *g, unsigned slot, enum s1_kind kind);

/* In a slot after that of `o`, so that it runs in this frame too. */
static inline struct s1_object *s1_spawn_child(struct game_state *g, const struct s1_object *o,
                                               enum s1_kind kind, int x, int y)
{
	struct s1_object *child = s1_spawn_from(g, s1_slot(g, o), kind, x, y);
	if (child)
		child->parent = s1_slot(g, o);
	return child;
}

/* The same place for a copy of all of it. */
static inline struct s1_object *s1_spawn_copy(struct game_state *g, const struct s1_object *o)
{
	struct s1_object *copy = s1_spawn_from(g, s1_slot(g, o), o->kind, 0, 0);
	return copy ? memcpy(copy, o, sizeof *o) : NULL;
}

static inline struct s1_object *s1_parent(struct game_state *g, const struct s1_object *o)
{
	return &g->objects[o->parent % SLOT_COUNT];
}

/* QUIRK(half-the-slots): some searches end at the middle of the slots. */
enum { S1_SEARCHED_SLOTS = SLOT_COUNT / 2 };
/* The first such from slot `first` on, or NULL. */
struct s1_object *s1_find(struct game_state *g, unsigned first, enum s1_kind kind);

static inline void s1_delete(struct s1_object *o)
{
	memset(o, 0, sizeof *o);
}

void s1_add_part(struct game_state *g, struct s1_parts *parts, const struct s1_object *part);
/* Deletes `o` too. */
void s1_delete_with_parts(struct game_state *g, struct s1_object *o, struct s1_parts parts);

static inline void s1_set_look(struct s1_object *o, const struct s1_look *look, unsigned render)
{
	o->mapping = (uint16_t)look->mapping;
	o->tile = look->tile;
	o->half_width = look->half_width;
	o->depth = look->depth;
	o->render = (uint8_t)render;
}

static inline struct s1_look s1_look_of(const struct s1_object *o)
{
	return (struct s1_look){ o->mapping, o->tile, o->half_width, o->depth };
}

static inline void s1_set_level_look(struct s1_object *o, const struct s1_look *look)
{
	s1_set_look(o, look, RENDER_IN_LEVEL);
}

/* Keeps the flips that the act gave it. */
static inline void s1_set_placed_look(struct s1_object *o, const struct s1_look *look)
{
	s1_set_look(o, look, o->render | RENDER_IN_LEVEL);
}

static inline void s1_set_flips(struct s1_object *o, unsigned flips)
{
	o->render = (uint8_t)((o->render & ~RENDER_FLIPS) | (flips & RENDER_FLIPS));
}

static inline void s1_set_status(struct s1_object *o, unsigned bit, bool set)
{
	o->status = (uint8_t)(set ? o->status | bit : o->status & ~bit);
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

/* 1 if it is not flipped, else -1. */
static inline int s1_unflipped(const struct s1_object *o)
{
	return -s1_facing(o);
}

/* Objects live within so many columns of 128 pixels, from the one before the camera's. */
enum { S1_LAST_COLUMN = 5 };

static inline int s1_column(const struct game_state *g, int x)
{
	enum { COLUMN = 128 };
	return (int16_t)((x & -COLUMN) - ((g->stage.camera.view.x - COLUMN) & -COLUMN)) / COLUMN;
}

static inline bool s1_out_of_range(const struct game_state *g, int x)
{
	return (unsigned)s1_column(g, x) > S1_LAST_COLUMN;
}

/* Whether its middle is on the screen, or within `margin` of its sides. */
static inline bool s1_on_screen(const struct game_state *g, const struct s1_object *o, int margin)
{
	int x = (int16_t)(o->x - g->stage.camera.view.x), y = (int16_t)(o->y - g->stage.camera.view.y);
	return x + margin >= 0 && x - margin < MD_WIDTH && y >= 0 && y < MD_HEIGHT;
}

/* How far Sonic is right of it, and below it. The game takes places to have no sign. */
static inline int s1_to_sonic_x(const struct game_state *g, const struct s1_object *o)
{
	return (uint16_t)g->objects[SLOT_SONIC].x - (uint16_t)o->x;
}

static inline int s1_to_sonic_y(const struct game_state *g, const struct s1_object *o)
{
	return (uint16_t)g->objects[SLOT_SONIC].y - (uint16_t)o->y;
}

/* Turns a badnik to him, and gives how far across he is. */
static inline int s1_face_sonic(const struct game_state *g, struct s1_object *o)
{
	int across = s1_to_sonic_x(g, o);
	s1_set_status(o, BODY_FLIP_X, across >= 0);
	return abs(across);
}

static inline void s1_set_home(struct s1_object *o)
{
	o->home_x = o->x;
	o->home_y = o->y;
}

static inline void s1_set_speed(struct s1_object *o, int vx, int vy)
{
	o->vx = (int16_t)vx;
	o->vy = (int16_t)vy;
}

/* Counts the timer down. When it has passed zero, it starts again from the period. */
static inline bool s1_period_over(struct s1_object *o)
{
	if (--o->timer >= 0)
		return false;
	o->timer = o->period;
	return true;
}

/* The same for an object that animates with no script. */
static inline bool s1_frame_over(struct s1_object *o, int8_t duration)
{
	if (--o->anim_timer >= 0)
		return false;
	o->anim_timer = duration;
	return true;
}

/* Plays an effect only if the object is in view. */
static inline void s1_sound_if_seen(struct game_state *g, const struct s1_object *o, enum s1_sound sound)
{
	if (s1_seen(o))
		s1_play_effect(g, sound);
}

/* Where a shared motion is, from 0 to its span. */
static inline int s1_swing(const struct game_state *g, enum s1_swing swing)
{
	return g->stage.swings[swing].value >> 8;
}

/* A flipped object takes it from the other end of `span`. */
static inline int s1_swing_as_placed(const struct game_state *g, const struct s1_object *o,
                                     enum s1_swing swing, int span)
{
	return o->status & BODY_FLIP_X ? span - s1_swing(g, swing) : s1_swing(g, swing);
}

static inline int s1_travel_as_placed(const struct s1_object *o, int span)
{
	return o->status & BODY_FLIP_X ? span - o->travel : o->travel;
}

/* Some objects spread a costly test over frames by this, which falls from slot to slot. */
static inline unsigned s1_turn(const struct game_state *g, const struct s1_object *o)
{
	return SLOT_COUNT - 1U - s1_slot(g, o);
}

static inline bool s1_below_act(const struct game_state *g, int y)
{
	return (uint16_t)y > (uint16_t)(g->stage.camera.bounds.bottom + MD_HEIGHT);
}

static inline void s1_despawn_if_far(struct game_state *g, struct s1_object *o, int x)
{
	if (s1_out_of_range(g, x))
		s1_delete(o);
}

/* Shows it, and deletes it if `x` is out of range. */
static inline void s1_show_then_despawn(struct game_state *g, struct s1_object *o, int x)
{
	s1_show(g, o);
	s1_despawn_if_far(g, o, x);
}

/* Shows it, or deletes it if `x` is out of range. */
static inline void s1_show_while_near(struct game_state *g, struct s1_object *o, int x)
{
	if (s1_out_of_range(g, x))
		s1_delete(o);
	else
		s1_show(g, o);
}

static inline void s1_show_or_despawn(struct game_state *g, struct s1_object *o)
{
	s1_show_while_near(g, o, o->x);
}

/* Lets the spawner make it again. */
static inline void s1_release(struct game_state *g, const struct s1_object *o)
{
	if (o->memo)
		*s1_memo(g, o) &= ~CLASSIC_MEMO_SPAWNED;
}

static inline void s1_show_or_release(struct game_state *g, struct s1_object *o)
{
	if (s1_out_of_range(g, o->x))
		s1_release(g, o);
	s1_show_or_despawn(g, o);
}

static inline void s1_show_while_seen(struct game_state *g, struct s1_object *o)
{
	if (s1_seen(o))
		s1_show(g, o);
	else
		s1_delete(o);
}

/* One bit that the spawner keeps for a remembered object. */
enum { S1_MEMO_MARK = 1 };

static inline bool s1_is_marked(struct game_state *g, const struct s1_object *o)
{
	return o->memo && *s1_memo(g, o) & S1_MEMO_MARK;
}

static inline void s1_mark(struct game_state *g, const struct s1_object *o, bool marked)
{
	if (o->memo)
		*s1_memo(g, o) = (uint8_t)((*s1_memo(g, o) & ~S1_MEMO_MARK) | marked);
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

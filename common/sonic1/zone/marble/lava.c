/* Lava that lies, spouts, pours and chases: the original's LavaTag, GeyserMaker, LavaGeyser and LavaWall. */
#include "sonic1/player/solid.h"

enum { TILES_LAVA = 0x3A8 | PALETTE_3 };

/* It only gives a pool its hitbox. */
void s1_run_lava_pool(struct game_state *g, const struct game_data *d, struct s1_object *o)
{
	static const uint8_t sizes[] = { 0x16, 0x14, 0x15 };
	(void)d;
	o->hitbox = HITBOX_HARMFUL | sizes[o->subtype % COUNT_OF(sizes)];
	o->render = RENDER_IN_LEVEL | RENDER_SEEN;
	s1_despawn_if_far(g, o, o->x);
}

/* A vent of subtype 0 spouts once, under a floating block. Any other has lava pour down on it from time to
 * time. Its animations lead it through these phases. */
enum { VENT_NEW, VENT_WAITING, VENT_BUBBLING, VENT_OPENING, VENT_OPEN, VENT_CLOSING };
enum { ANIM_BUBBLES, ANIM_BOILS, ANIM_FALL_END, ANIM_SUBSIDES, ANIM_BLANK, ANIM_CREST };

static void open_vent(struct game_state *g, struct s1_object *o)
{
	struct s1_object *lava = s1_spawn_child(g, o, S1_LAVA_SPOUT, o->x, o->y);
	if (lava)
		lava->subtype = o->subtype;
	o->phase = VENT_OPEN;
	o->anim = o->subtype ? ANIM_BLANK : ANIM_BOILS;
	if (!o->subtype) {
		s1_parent(g, o)->status |= BODY_IN_AIR;
		s1_parent(g, o)->vy = -0x580;
	}
}

static void be_vent(struct game_state *g, const struct game_data *d, struct s1_object *o)
{
	enum { REACH_ABOVE = 368 };
	if (o->phase == VENT_WAITING) {
		int above = -s1_to_sonic_y(g, o);
		o->phase += s1_period_over(o) && above > 0 && above <= REACH_ABOVE &&
		            (uint16_t)o->y >= REACH_ABOVE;
	} else if (o->phase == VENT_BUBBLING && o->subtype) {
		o->phase = VENT_OPENING;
	} else if (o->phase < VENT_CLOSING) {
		if (o->phase == VENT_OPENING)
			open_vent(g, o);
		s1_animate(d, o, SCRIPTS_LAVA);
		s1_show(g, o);
	} else if (o->subtype) {
		o->anim = ANIM_BUBBLES;
		o->phase = VENT_WAITING;
	} else {
		s1_delete(o);
	}
}

void s1_run_lava_vent(struct game_state *g, const struct game_data *d, struct s1_object *o)
{
	if (o->phase == VENT_NEW) {
		o->phase = VENT_WAITING;
		s1_set_level_look(o, &(struct s1_look){ SPRITES_LAVA, TILES_LAVA | IN_FRONT, 56, 1 });
		o->period = 120;
	}
	be_vent(g, d, o);
	s1_despawn_if_far(g, o, o->x);
}

enum { SPOUT_NEW, SPOUT_END, SPOUT_COLUMN, SPOUT_GONE };
enum { COLUMN_DROP = 96, FALL_HEIGHT = 592, FALL_LENGTH = 256 };

static struct s1_object *add_to_spout(struct game_state *g, const struct s1_object *o, uint8_t phase,
                                      int drop)
{
	struct s1_object *part = s1_spawn_child(g, o, o->kind, o->x, o->y + drop);
	if (part) {
		struct s1_look look = s1_look_of(o);
		s1_set_level_look(part, &look);
		part->phase = phase;
		part->anim = o->anim;
		part->subtype = o->subtype;
		part->home_y = o->home_y;
	}
	return part;
}

static void start_spout(struct game_state *g, struct s1_object *o)
{
	enum { UPSIDE_DOWN = 1 << 12 };
	bool falls = o->subtype;
	s1_set_level_look(o, &(struct s1_look){ SPRITES_LAVA, TILES_LAVA, 32, 1 });
	o->phase = SPOUT_END;
	o->home_y = o->y;
	o->y -= falls ? FALL_HEIGHT : 0;
	o->vy = falls ? 0 : -0x500;
	o->anim = falls ? ANIM_FALL_END : ANIM_CREST;
	struct s1_object *column = add_to_spout(g, o, SPOUT_COLUMN, COLUMN_DROP);
	if (column) {
		column->home_y += COLUMN_DROP;
		column->hitbox = HITBOX_HARMFUL | 0x13;
		column->y_radius = 128;
		column->render |= RENDER_TALL;
	}
	struct s1_object *foot = falls ? add_to_spout(g, o, SPOUT_END, FALL_LENGTH) : NULL;
	if (foot) {
		foot->tile |= UPSIDE_DOWN;
		foot->depth = 0;
		foot->parent = o->parent;
	}
	o->subtype = 0;
	s1_play_effect(g, SOUND_BURN);
}

/* The foot of a fall makes its vent boil, and the top makes it subside. */
static void be_end(struct game_state *g, const struct game_data *d, struct s1_object *o)
{
	o->vy += S1_LIGHT_GRAVITY;
	if ((uint16_t)o->y > (uint16_t)o->home_y) {
		o->phase = SPOUT_GONE;
		s1_parent(g, o)->anim = o->subtype ? ANIM_BOILS : ANIM_SUBSIDES;
	}
	classic_move(&o->body);
	s1_animate(d, o, SCRIPTS_LAVA);
}

static void be_column(struct s1_object *o, const struct s1_object *top)
{
	enum { MEDIUM_FRAME = 8, SHORT_FRAME = 11, LONG_FRAME = 14 };
	o->y = (int16_t)(top->y + COLUMN_DROP);
	int length = (int16_t)(o->home_y - o->y);
	if (s1_frame_over(o, 7))
		o->anim_step = !o->anim_step;
	o->frame = (uint8_t)((length < 64     ? SHORT_FRAME
	                      : length <= 128 ? MEDIUM_FRAME
	                                      : LONG_FRAME) +
	                     o->anim_step);
}

void s1_run_lava_spout(struct game_state *g, const struct game_data *d, struct s1_object *o)
{
	if (o->phase == SPOUT_NEW)
		start_spout(g, o);
	if (o->phase == SPOUT_END)
		be_end(g, d, o);
	else if (o->phase == SPOUT_COLUMN && s1_parent(g, o)->phase != SPOUT_GONE)
		be_column(o, s1_parent(g, o));
	else
		s1_delete(o);
	s1_despawn_if_far(g, o, o->x);
	s1_show(g, o);
}

enum { WALL_NEW, WALL_FLOWING, WALL_WAITING, WALL_BACK, WALL_GONE };

static void build_wall(struct game_state *g, struct s1_object *o)
{
	enum { BACK_FRAME = 4 };
	static const struct s1_look look = { SPRITES_LAVA_WALL, TILES_LAVA, 80, 1 };
	o->phase = WALL_WAITING;
	o->hitbox = HITBOX_HARMFUL | 0x14;
	s1_set_level_look(o, &look);
	struct s1_object *back = s1_spawn_child(g, o, o->kind, o->x, o->y);
	if (back) {
		s1_set_level_look(back, &look);
		back->phase = WALL_BACK;
		back->frame = BACK_FRAME;
		back->hitbox = o->hitbox;
	}
}

/* It starts once Sonic has come near and gone away again. */
static void be_wall(struct game_state *g, const struct game_data *d, struct s1_object *o)
{
	enum { SPEED = 0x180, END_X = 0x6A0 };
	if (o->phase == WALL_WAITING && abs(s1_to_sonic_x(g, o)) < 192 && abs(s1_to_sonic_y(g, o)) < 96) {
		o->active = true;
	} else if (o->phase == WALL_WAITING && o->active) {
		o->vx = SPEED;
		o->phase = WALL_FLOWING;
	}
	s1_solid(g, d, o, 43, 24, 25);
	if (o->x == END_X) {
		o->vx = 0;
		o->active = false;
	}
	s1_animate(d, o, SCRIPTS_LAVA_WALL);
	if (s1_sonic(g)->phase < SONIC_HURT)
		classic_move(&o->body);
	s1_show(g, o);
	if (!o->active && s1_out_of_range(g, o->x)) {
		s1_release(g, o);
		o->phase = WALL_GONE;
	}
}

void s1_run_lava_wall(struct game_state *g, const struct game_data *d, struct s1_object *o)
{
	if (o->phase == WALL_NEW)
		build_wall(g, o);
	if (o->phase < WALL_BACK) {
		be_wall(g, d, o);
	} else if (o->phase == WALL_BACK && s1_parent(g, o)->phase != WALL_GONE) {
		o->x = (int16_t)(s1_parent(g, o)->x - 128);
		s1_show(g, o);
	} else {
		s1_delete(o);
	}
}

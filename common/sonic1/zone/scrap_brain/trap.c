/* Eggman jumps on a button, and the floor breaks under Sonic: the original's ScrapEggman and FalseFloor. Each
 * tells the next by making it `active`. */
#include "sonic1/effect/debris.h"
#include "sonic1/engine/art.h"
#include "sonic1/zone/scrap_brain/zone.h"

enum { NEW, EGGMAN, BUTTON };
enum { WAITS, LAUGHS, LEAPS, GLOATS };
enum { ANIM_LAUGH = 1, ANIM_CROUCH };
enum { BUTTON_X = TRAP_X + 224, TOUCH_Y = ARENA_Y + 133, LANDING_Y = ARENA_Y + 139 };

static void set_up(struct game_state *g, struct s1_object *o)
{
	o->phase = EGGMAN;
	o->hitbox = HITBOX_BADNIK | 0xF;
	o->hits_left = 16;
	s1_set_look(o, &(struct s1_look){ SPRITES_EGGMAN, TILES_BOSS, 32, 3 }, RENDER_IN_LEVEL | RENDER_SEEN);
	struct s1_object *button = s1_spawn_child(g, o, o->kind, BUTTON_X, ARENA_Y + 172);
	if (button) {
		button->phase = BUTTON;
		s1_set_look(button, &(struct s1_look){ SPRITES_BUTTON, 0x4A4, 16, 3 }, o->render);
	}
}

static void leap(struct game_state *g, struct s1_object *o)
{
	if (--o->timer > 0)
		return;
	if (!o->timer)
		s1_set_speed(o, -0xFC, -0x3C0);
	if (o->x <= BUTTON_X + 2)
		o->vx = 0;
	o->vy += 0x24;
	o->active |= o->vy >= 0 && o->y >= TOUCH_Y;
	if (o->vy >= 0 && o->y >= LANDING_Y) {
		o->y = LANDING_Y;
		o->vy = 0;
	}
	struct s1_object *floor = o->vx || o->vy ? NULL : s1_find(g, 1, S1_TRAP_FLOOR);
	if (floor) {
		floor->active = true;
		o->action = GLOATS;
		o->anim = ANIM_LAUGH;
	}
}

void s1_run_trap_eggman(struct game_state *g, const struct game_data *d, struct s1_object *o)
{
	if (o->phase == NEW)
		set_up(g, o);
	if (o->phase == BUTTON) {
		o->frame |= s1_parent(g, o)->active;
		s1_show(g, o);
		return;
	}
	if (o->action == WAITS && (uint16_t)-s1_to_sonic_x(g, o) < 128) {
		o->action = LAUGHS;
		o->anim = ANIM_LAUGH;
		o->timer = 180;
	} else if (o->action == LAUGHS && !--o->timer) {
		o->action = LEAPS;
		o->anim = ANIM_CROUCH;
		o->y += 4;
		o->timer = 15;
	} else if (o->action == LEAPS) {
		leap(g, o);
	}
	classic_move(&o->body);
	s1_animate(d, o, SCRIPTS_EGGMAN);
	s1_show(g, o);
}

/* One object is the solid floor, and eight more show its blocks. */
enum { FLOOR_WHOLE = 1, FLOOR_BREAKING, BLOCK = 4, PIECE };
enum { BLOCKS = 8, HALF_BLOCK = 16, RIGHT_END = TRAP_X + 176 };

static void lay_floor(struct game_state *g, struct s1_object *o)
{
	o->phase = FLOOR_WHOLE;
	o->render = RENDER_IN_LEVEL | RENDER_SEEN;
	o->y_radius = HALF_BLOCK;
	for (int i = 0; i < BLOCKS; i++) {
		struct s1_object *block =
			s1_spawn(g, o->kind, RIGHT_END - (2 * (BLOCKS - i) - 1) * HALF_BLOCK, o->y);
		if (!block)
			break;
		s1_add_part(g, &o->chain.links, block);
		s1_set_level_look(block,
		                  &(struct s1_look){ SPRITES_TRAP_FLOOR, 0x518 | PALETTE_2, HALF_BLOCK, 3 });
		block->phase = BLOCK;
	}
}

/* Its frame counts the blocks that are gone. */
static void be_floor(struct game_state *g, const struct game_data *d, struct s1_object *o)
{
	enum { BREAK_RATE = 14 };
	if (o->phase == FLOOR_WHOLE) {
		o->phase += o->active;
	} else if ((o->timer -= BREAK_RATE) < 0) {
		o->timer += 256;
		if (o->frame < o->chain.links.count)
			g->objects[o->chain.links.slot[o->frame % BLOCKS] % SLOT_COUNT].active = true;
		o->frame++;
	}
	if (o->frame >= BLOCKS) {
		s1_end_ride(g, o);
		s1_delete(o);
		return;
	}
	o->half_width = (uint8_t)((BLOCKS - o->frame) * HALF_BLOCK);
	o->x = (int16_t)(RIGHT_END - o->half_width);
	s1_solid_block(g, d, o, o->x);
}

void s1_run_trap_floor(struct game_state *g, const struct game_data *d, struct s1_object *o)
{
	static const int16_t speeds[4][2] = { { 0, 0x80 }, { 0, 0 }, { 0, 0x120 }, { 0, 0xC0 } };
	if (o->phase == NEW) {
		lay_floor(g, o);
	} else if (o->phase < BLOCK) {
		be_floor(g, d, o);
	} else if (o->phase == PIECE) {
		s1_fall_as_quarter(g, o);
	} else {
		if (o->active)
			s1_quarter(g, o, speeds);
		s1_show(g, o);
	}
}

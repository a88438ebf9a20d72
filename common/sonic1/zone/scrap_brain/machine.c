/* The last boss's four cylinders and his balls of plasma: the original's EggmanCylinder and BossPlasma. He
 * sets each off by making it `active`. */
#include "sonic1/effect/explosion.h"
#include "sonic1/zone/scrap_brain/zone.h"

static bool is_left_behind(struct game_state *g, const struct s1_object *o)
{
	return (int16_t)s1_to_sonic_x(g, o) >= MD_WIDTH && !s1_seen(o);
}

enum { CYLINDER_NEW, CYLINDER_RESTING, CYLINDER_MOVING };
enum { PIXEL = 0x10000, STROKE = 160, FIRST_HANGING = 2 }; /* the subtype is its number */

static void strike(struct s1_object *o, int way)
{
	int32_t *reach = &o->cylinder.reach;
	bool under_way = way < 0 ? *reach >> 16 < -16 : *reach >> 16 >= 16;
	*reach += way * (under_way ? 3 * PIXEL : PIXEL / 2);
	if (way * (*reach >> 16) < STROKE)
		return;
	*reach = way * STROKE * PIXEL;
	o->active = false;
}

/* Once he is beaten, they go back at half the speed and blow up. */
static void retract(struct game_state *g, struct s1_object *o, int way)
{
	struct s1_object *eggman = s1_parent(g, o);
	if (!eggman->hits_left)
		s1_scatter_blasts(g, o);
	o->cylinder.reach -= way * (eggman->hits_left ? 2 * PIXEL : PIXEL);
	if ((o->cylinder.reach < 0) == (way < 0))
		return;
	o->cylinder.reach = 0;
	o->phase = CYLINDER_RESTING;
	eggman->eggman.busy--;
}

void s1_run_cylinder(struct game_state *g, const struct game_data *d, struct s1_object *o)
{
	bool hangs = o->subtype >= FIRST_HANGING;
	int way = hangs ? 1 : -1;
	if (o->phase == CYLINDER_NEW) {
		o->phase = CYLINDER_RESTING;
		s1_set_look(o, &(struct s1_look){ SPRITES_CYLINDER, TILES_MACHINE, 32, 3 },
		            RENDER_IN_LEVEL | RENDER_TALL | RENDER_SEEN | (hangs ? BODY_FLIP_Y : 0));
		o->y_radius = 96;
		o->x = (int16_t)(ARENA_X + (hangs ? 64 : 128) + o->subtype % 2 * 128);
		o->home_y = hangs ? ARENA_Y - 80 : ARENA_Y + 272;
	}
	if (o->phase == CYLINDER_RESTING)
		o->phase += o->active;
	else if (o->active)
		strike(o, way);
	else
		retract(g, o, way);

	int reach = o->cylinder.reach >> 16, shown = reach < 0 ? -reach - 8 : reach - 39;
	o->y = (int16_t)(o->home_y + reach);
	if (o->phase == CYLINDER_MOVING && o->cylinder.bears_eggman) {
		s1_parent(g, o)->x = o->x;
		s1_parent(g, o)->y = (int16_t)(o->y + (hangs ? 14 : -10));
	}
	s1_solid_block(g, d, o, o->x);
	o->frame = (uint8_t)(shown < 0 ? 0 : 1 + shown / 16);
	if (is_left_behind(g, o))
		s1_delete(o);
	else
		s1_show(g, o);
}

enum { SOURCE_NEW, SOURCE_IDLE, SOURCE_FIRING, SOURCE_WAITING, BALL };
enum { ANIM_IDLE, ANIM_SPARKS, ANIM_GLOWS };
enum { BALL_NEW, BALL_SPREADS, BALL_FALLS };
enum { BALLS = 4, BALL_FRAMES = 180, SOURCE_Y = ARENA_Y + 44 };

static void fire(struct game_state *g, struct s1_object *o)
{
	o->active = false;
	o->plasma.flying = 0;
	for (int i = 0; i < BALLS; i++) {
		struct s1_object *ball = s1_spawn_child(g, o, o->kind, o->x, SOURCE_Y);
		if (!ball)
			break;
		s1_set_look(ball, &(struct s1_look){ SPRITES_PLASMA, TILES_MACHINE | PALETTE_1, 0, 3 },
		            RENDER_IN_LEVEL | RENDER_SEEN);
		ball->phase = BALL;
		ball->home_x = (int16_t)(ARENA_X + 280 - i * 79 + s1_random(g) % 32);
		o->plasma.alive = ++o->plasma.flying;
	}
}

static void be_source(struct game_state *g, const struct game_data *d, struct s1_object *o)
{
	struct s1_object *eggman = s1_parent(g, o);
	if (o->phase == SOURCE_IDLE && eggman->eggman.stage == FINAL_FALLS) {
		o->kind = S1_BLAST;
		o->phase = 0;
		s1_show(g, o);
		return;
	}
	if (o->phase == SOURCE_IDLE) {
		o->anim = o->active ? ANIM_SPARKS : ANIM_IDLE;
		o->phase += o->active;
	} else if (o->phase == SOURCE_FIRING) {
		if (o->active)
			fire(g, o);
		o->phase += !o->plasma.flying;
	} else {
		o->anim = ANIM_GLOWS;
		if (!o->plasma.alive) {
			o->phase = SOURCE_IDLE;
			eggman->eggman.busy = -1;
		}
	}
	s1_solid(g, d, o, 19, 8, 17);
	if (is_left_behind(g, o)) {
		s1_delete(o);
		return;
	}
	s1_animate(d, o, SCRIPTS_PLASMA_SOURCE);
	s1_show(g, o);
}

static void spread(struct game_state *g, struct s1_object *o)
{
	if (o->vx) {
		classic_move(&o->body);
		if (o->x < o->home_x) {
			o->vx = 0;
			o->x += o->x -
			        o->home_x; /* QUIRK(plasma-overshoot): the excess is added, not taken off */
			s1_parent(g, o)->plasma.flying--;
		}
	}
	o->anim = !--o->timer;
	if (o->timer)
		return;
	o->action = BALL_FALLS;
	o->hitbox = HITBOX_HARMFUL | 0x1A;
	o->timer = BALL_FRAMES;
	s1_set_speed(o, s1_to_sonic_x(g, o), 0x140);
}

static void be_ball(struct game_state *g, const struct game_data *d, struct s1_object *o)
{
	if (o->action == BALL_NEW) {
		o->action = BALL_SPREADS;
		o->vx = (int16_t)((o->home_x - o->x) * 16);
		o->timer = BALL_FRAMES;
	} else if (o->action == BALL_SPREADS) {
		spread(g, o);
	} else {
		classic_move(&o->body);
		if (o->y >= ARENA_Y + 208 || !--o->timer) {
			s1_parent(g, o)->plasma.alive--;
			s1_delete(o);
		}
	}
	s1_animate(d, o, SCRIPTS_PLASMA);
	s1_show(g, o);
}

void s1_run_plasma(struct game_state *g, const struct game_data *d, struct s1_object *o)
{
	if (o->phase == SOURCE_NEW) {
		o->phase = SOURCE_IDLE;
		o->x = ARENA_X + 312;
		o->y = SOURCE_Y;
		s1_set_look(o, &(struct s1_look){ SPRITES_PLASMA_SOURCE, TILES_MACHINE, 0, 3 },
		            RENDER_IN_LEVEL | RENDER_SEEN);
	}
	if (o->phase == BALL)
		be_ball(g, d, o);
	else
		be_source(g, d, o);
}

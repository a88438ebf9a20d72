/* The fire that the boss drops. It runs both ways along the floor and leaves flames: the original's BossFire.
 */
#include "sonic1/engine/art.h"
#include "sonic1/engine/ground.h"
#include "sonic1/zone/marble/zone.h"

enum { NEW, RUNNING, LEFT_BEHIND, GONE };
enum { DROPS, LANDS, SPREADS, SPILLS }; /* the action of one that runs */
enum { ANIM_DIES = 1, HITBOX = HITBOX_HARMFUL | 0xB };
enum { HANG_FRAMES = 30, BURN_FRAMES = 103, SPEED = 0xA0, SPILL_GRAVITY = 0x24, SPILLS_IN_ALL = 3 };

static bool is_grounded(struct game_state *g, const struct game_data *d, const struct s1_object *o)
{
	return s1_floor_distance(g, d, o, o->x) < 0;
}

static void drop(struct game_state *g, const struct game_data *d, struct s1_object *o)
{
	s1_set_status(o, BODY_FLIP_Y, --o->timer >= 0);
	if (o->timer >= 0)
		return;
	o->hitbox = HITBOX;
	o->vy += S1_LIGHT_GRAVITY;
	o->action += is_grounded(g, d, o);
}

static void split(struct game_state *g, struct s1_object *o)
{
	o->y -= 2;
	o->tile |= IN_FRONT;
	s1_set_speed(o, SPEED, 0);
	s1_set_home(o);
	o->fire.lives = SPILLS_IN_ALL;
	o->action = SPREADS;
	struct s1_object *other = s1_spawn_copy(g, o);
	if (other)
		other->vx = -SPEED;
}

static void spread(struct game_state *g, const struct game_data *d, struct s1_object *o)
{
	if (!is_grounded(g, d, o)) {
		o->action = SPILLS;
		return;
	}
	if (o->x > ARENA_X + MD_WIDTH) {
		o->phase = LEFT_BEHIND;
		o->timer = o->fire.lives;
		return;
	}
	if ((o->x ^ o->home_x) & S1_BLOCK) {
		struct s1_object *flame = s1_spawn_child(g, o, o->kind, o->x, o->y);
		if (flame)
			flame->timer = BURN_FRAMES;
		o->fire.last_x = o->x;
	}
	o->home_x = o->x;
}

/* It drips off the floor's edge three times. */
static void spill(struct game_state *g, const struct game_data *d, struct s1_object *o)
{
	o->vy += SPILL_GRAVITY;
	if (abs(o->x - o->fire.last_x) == 18)
		o->tile &= ~IN_FRONT;
	if (!is_grounded(g, d, o))
		return;
	if (!--o->fire.lives) {
		s1_delete(o);
		return;
	}
	o->vy = 0;
	o->x = o->fire.last_x;
	o->y = o->home_y;
	o->tile |= IN_FRONT;
	o->action = SPREADS;
}

static void run(struct game_state *g, const struct game_data *d, struct s1_object *o)
{
	switch (o->action) {
	case DROPS: drop(g, d, o); break;
	case LANDS: split(g, o); break;
	case SPREADS: spread(g, d, o); break;
	default: spill(g, d, o);
	}
	classic_move(&o->body);
	s1_animate(d, o, SCRIPTS_FIRE);
	if ((uint16_t)o->y > LAVA_Y)
		s1_delete(o);
}

static void burn_out(const struct game_data *d, struct s1_object *o)
{
	o->tile |= IN_FRONT;
	if (!--o->timer) {
		o->anim = ANIM_DIES;
		o->y -= 4;
		o->hitbox = 0;
	}
	s1_animate(d, o, SCRIPTS_FIRE);
}

void s1_run_boss_fire(struct game_state *g, const struct game_data *d, struct s1_object *o)
{
	if (o->phase == NEW) {
		s1_set_level_look(o, &(struct s1_look){ SPRITES_FIRE, TILES_FIREBALL, 8, 5 });
		o->y_radius = 8;
		o->phase = o->subtype ? RUNNING : LEFT_BEHIND;
		o->hitbox = o->subtype ? 0 : HITBOX;
		if (o->subtype) {
			o->timer = HANG_FRAMES;
			s1_play_effect(g, SOUND_FIREBALL);
		}
	}
	if (o->phase == RUNNING)
		run(g, d, o);
	else if (o->phase == LEFT_BEHIND)
		burn_out(d, o);
	else
		s1_delete(o);
	s1_show(g, o);
}

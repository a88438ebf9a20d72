/* A ball of lava that leaps or flies straight, and what sends them: the original's LavaBall and LavaMaker. */
#include "sonic1/engine/art.h"
#include "sonic1/engine/ground.h"

enum { NEW, FLYING, GONE };
enum { RISES = 4, FALLS, GOES_LEFT, GOES_RIGHT, SPENT }; /* the subtypes before these leap ever higher */
enum { ANIM_UPRIGHT, ANIM_LEVEL = 2 };                   /* the next of each is its splash */
enum { SPEED = 0x200, RADIUS = 8 };

void s1_run_fireball_source(struct game_state *g, const struct game_data *d, struct s1_object *o)
{
	(void)d;
	if (!o->phase) {
		o->phase++;
		o->timer = o->period = (int16_t)((o->subtype / 16 + 1) * 30 - 1);
	}
	struct s1_object *ball =
		s1_period_over(o) && s1_on_screen(g, o, 0) ? s1_spawn(g, S1_FIREBALL, o->x, o->y) : NULL;
	if (ball)
		ball->subtype = o->subtype % 16;
	s1_despawn_if_far(g, o, o->x);
}

/* One that is `active` from the start is the boss's, and goes behind him. */
static void launch(struct game_state *g, struct s1_object *o)
{
	bool level = o->subtype >= GOES_LEFT;
	o->phase = FLYING;
	s1_set_level_look(o, &(struct s1_look){ SPRITES_FIRE,
	                                        g->zone == S1_ZONE_STAR_LIGHT ? 0x480 : TILES_FIREBALL,
	                                        level ? 16 : 8, o->active ? 5 : 3 });
	o->y_radius = RADIUS;
	o->hitbox = HITBOX_HARMFUL | 0xB;
	o->home_y = o->y;
	o->anim = level ? ANIM_LEVEL : ANIM_UPRIGHT;
	int speed = o->subtype < RISES ? -0x400 - o->subtype * 0x100 : o->subtype % 2 ? SPEED : -SPEED;
	s1_set_speed(o, level ? speed : 0, level ? 0 : speed);
	s1_play_effect(g, SOUND_FIREBALL);
}

static int room_ahead(struct game_state *g, const struct game_data *d, const struct s1_object *o)
{
	switch (o->subtype) {
	case RISES: return s1_ceiling_distance(g, d, o);
	case FALLS: return s1_floor_distance(g, d, o, o->x);
	default: return s1_wall_distance(g, d, o, o->subtype == GOES_LEFT ? -RADIUS : RADIUS);
	}
}

static void fly(struct game_state *g, const struct game_data *d, struct s1_object *o)
{
	if (o->subtype < RISES) {
		o->vy += S1_LIGHT_GRAVITY;
		if ((uint16_t)o->y > (uint16_t)o->home_y)
			o->phase = GONE;
	}
	if (o->subtype < GOES_LEFT)
		s1_set_status(o, BODY_FLIP_Y, o->vy < 0);
	else if (o->subtype < SPENT)
		s1_set_status(o, BODY_FLIP_X, o->vx < 0);
	if (o->subtype >= RISES && o->subtype < SPENT && room_ahead(g, d, o) < 0) {
		o->subtype = SPENT;
		o->anim++;
		o->vx = o->vy = 0;
	}
	classic_move(&o->body);
	s1_animate(d, o, SCRIPTS_FIRE);
	s1_despawn_if_far(g, o, o->x);
}

void s1_run_fireball(struct game_state *g, const struct game_data *d, struct s1_object *o)
{
	if (o->phase == NEW)
		launch(g, o);
	if (o->phase == FLYING)
		fly(g, d, o);
	else
		s1_delete(o);
	s1_show(g, o);
}

/* The rules that the four characters share. */
#ifndef ADVANCE_PLAYER_RULES_H
#define ADVANCE_PLAYER_RULES_H

#include <stdlib.h>

#include "advance/engine/task.h"
#include "advance/player/player.h"
#include "advance/player/sensors.h"

enum { ADV_JUMP = BUTTON_A, ADV_ATTACK = BUTTON_B };
enum { ADV_SIDEWAYS = BUTTON_LEFT | BUTTON_RIGHT, ADV_VERTICAL = BUTTON_UP | BUTTON_DOWN };

enum {
	ADV_FRICTION = 8,
	ADV_BRAKING = 96,
	ADV_LOOK_DELAY = 120,
	ADV_IDLE_DELAY = 6 * 60,
	ADV_SPLASH_DELAY = 10,
	ADV_FULL_AIR = 30, /* seconds */
	ADV_AIR_SECOND = 60,
};

/* What sets one character apart. */
struct adv_moves {
	/* A frame in the player's control. */
	void (*step)(struct game_state *g, const struct game_data *d, struct adv_player *p);
	/* Optional: the jump button pressed again in a jump. */
	void (*jump_move)(struct game_state *g, const struct game_data *d, struct adv_player *p);
	/* The animation of one of the character's own poses has ended. */
	void (*pose_ended)(struct game_state *g, const struct game_data *d, struct adv_player *p);
};

extern const struct adv_moves adv_sonic_moves, adv_tails_moves, adv_knuckles_moves, adv_amy_moves;
const struct adv_moves *adv_moves_of(const struct adv_player *p);

/* player.c */
void adv_player_tune(struct adv_player *p);
void adv_player_begin_dying(struct game_state *g, const struct game_data *d, struct adv_player *p);
/* A frame of the fall after a death; false once far enough below the screen. */
bool adv_player_fall_dead(struct game_state *g, const struct game_data *d, struct adv_player *p);
void adv_player_end_frame(struct game_state *g, const struct game_data *d, struct adv_player *p);
void adv_player_drop(struct game_state *g, struct adv_task *t);
void adv_player_take_input(struct adv_player *p, unsigned held, unsigned pressed);

/* animate.c: chooses, steps and shows the sprites. */
void adv_player_animate(struct game_state *g, const struct game_data *d, struct adv_player *p);
/* How far Tails' tails are turned to trail his motion, 1,024 steps a turn. */
uint16_t adv_tails_turn(const struct adv_player *p);
/* Throws up dust from the feet on every fourth frame. */
void adv_kick_up_dust(struct game_state *g, const struct adv_player *p);

/* motion.c */
void adv_keep_in_bounds(struct game_state *g, const struct game_data *d, struct adv_player *p);
/* Sets vx and vy from the speed along the ground. */
void adv_aim_along_ground(const struct game_data *d, struct adv_player *p);
/* Adds a speed in a direction to vx and vy. */
void adv_add_velocity(const struct game_data *d, struct adv_player *p, q8 speed, uint8_t angle);
void adv_pull_of_slope(const struct game_data *d, struct adv_player *p);
void adv_pull_of_slope_rolling(const struct game_data *d, struct adv_player *p);
void adv_pull_of_rail(const struct game_data *d, struct adv_player *p);
/* The end of most frames on the ground, and of most in the air. */
void adv_travel_on_ground(struct game_state *g, const struct game_data *d, struct adv_player *p);
void adv_travel_in_air(struct game_state *g, const struct game_data *d, struct adv_player *p);
/* The second without meeting the terrain. */
void adv_fall_freely(struct game_state *g, const struct game_data *d, struct adv_player *p);
void adv_level_out(struct adv_player *p);

/* walk.c */
void adv_walk(struct game_state *g, const struct game_data *d, struct adv_player *p);
/* A whole frame on foot for those who can spin dash, unless an attack has begun. */
void adv_step_on_foot(struct game_state *g, const struct game_data *d, struct adv_player *p);
void adv_look_up(struct game_state *g, struct adv_player *p);
/* Lets the camera come back from looking up or down. */
void adv_stop_looking(struct game_state *g, struct adv_player *p);
void adv_ease_look(struct game_state *g, const struct adv_player *p);

/* roll.c */
bool adv_spin_dash(struct game_state *g, const struct game_data *d, struct adv_player *p);
void adv_step_rolling(struct game_state *g, const struct game_data *d, struct adv_player *p);

/* jump.c */
bool adv_has_headroom(const struct game_state *g, const struct game_data *d, struct adv_player *p);
void adv_leave_ground(struct adv_player *p);
/* Takes the pose and the shape of a jump. */
void adv_strike_jump_pose(struct adv_player *p);
bool adv_try_jump(struct game_state *g, const struct game_data *d, struct adv_player *p);
void adv_steer_in_air(struct adv_player *p);
/* A whole frame in the air with no move under way. */
void adv_step_in_air(struct game_state *g, const struct game_data *d, struct adv_player *p);

/* boost.c. Starts and ends the boost, before Sonic moves. */
void adv_boost_update(struct game_state *g, struct adv_player *p);
/* In place of walking and of steering in the air. */
void adv_boost_run(const struct game_data *d, struct adv_player *p);
void adv_boost_steer_in_air(struct adv_player *p);

/* swim.c. The first is each frame's meeting with the water, before the player moves. */
void adv_player_soak(struct game_state *g, const struct game_data *d, struct adv_player *p);
void adv_stir_up_bubbles(struct game_state *g, const struct adv_player *p);
/* Knuckles floats if he has just fallen into the water. */
void adv_try_float(struct game_state *g, struct adv_player *p);
void adv_step_floating(struct game_state *g, const struct game_data *d, struct adv_player *p);

/* rail.c */
void adv_step_grinding(struct game_state *g, const struct game_data *d, struct adv_player *p);

/* glide.c */
void adv_glide_start(struct game_state *g, const struct game_data *d, struct adv_player *p);
void adv_step_gliding(struct game_state *g, const struct game_data *d, struct adv_player *p);
void adv_glide_drop(struct adv_player *p);
/* Keeps a sliding body on a floor up to `deepest` pixels below; false on sliding off it. */
bool adv_slide_along_floor(struct game_state *g, const struct game_data *d, struct adv_player *p,
                           int deepest);

/* climb.c */
bool adv_try_cling(const struct game_state *g, const struct game_data *d, struct adv_player *p);
void adv_climb(struct game_state *g, const struct game_data *d, struct adv_player *p);

/* Knuckles' values of `air_move`. */
enum { ADV_GLIDING = 1, ADV_DROPPING, ADV_BELLY_SLIDING, ADV_CLIMBING, ADV_PULLING_UP };

static inline enum adv_way adv_facing(const struct adv_player *p)
{
	return p->flags & ADV_FACES_LEFT ? ADV_LEFT : ADV_RIGHT;
}

/* Amy's dive out of a hop, and the slide that ends it. */
static inline bool adv_is_diving(const struct adv_player *p)
{
	return p->character == CHARACTER_AMY && p->flags & ADV_HOPPING && p->attack;
}

/* A change of gravity leaves the player moving as before. */
static inline void adv_move(struct adv_player *p)
{
	if (p->upside_down != p->was_upside_down)
		p->vy = (int16_t)-p->vy;
	p->x += p->vx;
	p->y += adv_downward(p, p->vy);
}

static inline void adv_fall(struct adv_player *p)
{
	p->vy = (int16_t)(p->vy + adv_dry_or_wet(p, ADV_GRAVITY, ADV_WET_GRAVITY));
}

static inline void adv_halt(struct adv_player *p)
{
	p->speed = p->vx = p->vy = 0;
}

static inline int16_t adv_toward_zero(int value, int step)
{
	return (int16_t)(value > 0 ? max32(value - step, 0) : min32(value + step, 0));
}

/* Within an eighth of a turn of level. */
static inline bool adv_on_floor(const struct adv_player *p)
{
	return adv_quarter(p->angle) == ADV_DOWN;
}

/* The attack button, pressed where an attack on the ground may start. */
static inline bool adv_attacks_on_ground(const struct adv_player *p)
{
	return p->pressed & ADV_ATTACK && !(p->flags & (ADV_REVVING | ADV_PUSHING)) &&
	       (int8_t)(p->angle + 64) > 0;
}

static inline void adv_stand_or_walk(struct adv_player *p)
{
	p->pose = p->speed ? ADV_POSE_WALK : ADV_POSE_IDLE;
}

static inline void adv_end_attack(struct adv_player *p)
{
	p->attack = p->next_attack = p->combo = 0;
}

#endif

/* What the Moon's tasks share. */
#ifndef ADVANCE_ZONE_MOON_MOON_H
#define ADVANCE_ZONE_MOON_MOON_H

#include "advance/boss/boss.h"
#include "advance/stage/act.h"

/* The arena's width, and how far outside it things go before they are removed. */
enum { ADV_MOON_WIDTH = Q8(480), ADV_MOON_HEIGHT = Q8(288), ADV_MOON_MARGIN = Q8(32) };
enum { ADV_MOON_SHOT_ORDER = 12, ADV_IN_FRONT_OF_GROUND = 1 };
enum { ADV_TRAPPED = ADV_PAST_GOAL }; /* the flag's use here */

/* Each of the Moon's lesser tasks runs just after the one that added it. */
static inline struct adv_task *adv_moon_task_add(struct game_state *g, const struct adv_kind *kind)
{
	return adv_task_add(g, kind, g->tasks.slot[g->tasks.running].priority + 1U);
}

/* How far the ground under the screen has rolled on. */
static inline int adv_moon_roll(const struct game_state *g)
{
	return adv_ground_x(g, g->camera.x) - g->camera.x;
}

/* Shows a sprite turned and scaled, by a matrix that it takes anew. */
static inline void adv_moon_show_posed(struct game_state *g, const struct game_data *d, struct adv_sprite *s,
                                       q8 x, q8 y, struct adv_pose_matrix pose)
{
	s->look.flags |= ADV_AFFINE;
	s->look.matrix = adv_next_matrix(g);
	adv_sprite_step(g, d, s);
	adv_show_posed(g, d, s, q8_to_px(x), q8_to_px(y), pose);
}

/* Whether Super Sonic's attack box touches the body box of a sprite at (x, y). Original: sub_800C0E0. */
bool adv_super_sonic_touches(const struct game_state *g, const struct adv_sprite *s, q8 x, q8 y);
/* Knocks him back if he touches its second box while the fight lasts. */
void adv_super_sonic_harm(struct game_state *g, const struct game_data *d, const struct adv_sprite *s, q8 x,
                          q8 y);
void adv_super_sonic_follow_ground(const struct game_state *g, const struct game_data *d,
                                   struct adv_player *p);

/* The sign that announces the robot, and wakes it. */
void adv_warning_add(struct game_state *g, const struct game_data *d);

enum adv_rock_size { ADV_LARGE_ROCK, ADV_SMALL_ROCK, ADV_CHIP };
void adv_rock_add(struct game_state *g, q8 x, q8 y, enum adv_rock_size size);
void adv_eruption_add(struct game_state *g, q8 x, q8 y);
void adv_trap_add(struct game_state *g, q8 x, q8 y);
/* The two halves of a trap that has burst. */
void adv_trap_shells_add(struct game_state *g, q8 x, q8 y);

#endif

/* The sky that the ways into and out of a special stage share with the endings: its picture, its clouds, and
 * the streaks of a fast flight. */
#ifndef ADVANCE_ENDING_SKY_H
#define ADVANCE_ENDING_SKY_H

#include "advance/shell/shell.h"

enum { ADV_SKY_PRIORITY = 0x2100, ADV_ACTOR_PRIORITY = 0x2120, ADV_SKY_BOTTOM = 296, ADV_PLANE_ANIM = 736 };
enum { ADV_CLOUDS = 4, ADV_STREAKS = 16, ADV_CHEERS = 3 };

/* 256 to a pixel. */
struct adv_actor {
	struct adv_sprite sprite;
	int32_t x, y, vx, vy;
};

struct adv_streaks {
	struct adv_sprite sprite;
	int16_t x[ADV_STREAKS], y[ADV_STREAKS];
	uint16_t time;
};

/* Adds the screen with so many parts, and sets the sky's plane up. */
void adv_sky_open(struct game_state *g, int parts, int scroll);
void adv_sky_load(struct game_state *g, const struct game_data *d);

/* `placing` is in pixels, and has priority 1. */
void adv_actor_add(struct game_state *g, const struct game_data *d, struct adv_actor *a,
                   struct adv_placing placing);
/* Starts the animation that a table gives the character, in its row of four. */
void adv_actor_pose(struct game_state *g, const struct game_data *d, struct adv_sprite *s,
                    enum adv_table_id table, size_t row);
void adv_actor_show(struct game_state *g, const struct game_data *d, struct adv_actor *a);

/* The last one has `last_speed`. */
void adv_clouds_add(struct game_state *g, const struct game_data *d, struct adv_actor *clouds, unsigned slot,
                    unsigned order, int last_speed);
void adv_clouds_drift(struct game_state *g, const struct game_data *d, struct adv_actor *clouds);

void adv_streaks_add(struct game_state *g, const struct game_data *d, struct adv_streaks *s, unsigned slot);
/* Puts one at a random place near `y`. */
void adv_streak_renew(struct game_state *g, struct adv_streaks *s, int i, int y);
void adv_streaks_step(struct game_state *g, const struct game_data *d, struct adv_streaks *s, int count,
                      int from_y, int speed);

/* The three lines of words that close an ending. */
void adv_cheers_add(struct game_state *g, const struct game_data *d, struct adv_sprite *words,
                    const uint16_t *slots, bool waits);
void adv_cheers_rise(struct game_state *g, const struct game_data *d, struct adv_sprite *words, int time);

/* The vertical speed of a plane in level flight. */
int adv_bob(const struct game_data *d, int time);

#endif

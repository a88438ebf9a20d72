/* Small sprites that moves and broken things leave. Each is a task, and dust draws a random number. */
#ifndef ADVANCE_EFFECT_EFFECTS_H
#define ADVANCE_EFFECT_EFFECTS_H

#include "advance/engine/task.h"

/* Once an act: the task that allows dust. */
void adv_brake_dust_start(struct game_state *g);
void adv_brake_dust_add(struct game_state *g, int x, int y);
/* The same, moving sideways by `drift` pixels a frame. */
void adv_drifting_dust_add(struct game_state *g, int x, int y, int drift);
void adv_spin_dust_add(struct game_state *g);
/* The glint and the chime of a ring taken. Original: CreateCollectRingEffect. */
void adv_glint_add(struct game_state *g, const struct game_data *d, int x, int y);
/* The hearts of the swing that Amy has just begun. */
void adv_hearts_add(struct game_state *g);

/* Where a player crosses the water's surface, and the ripples around Knuckles as he floats on it. */
void adv_splash_add(struct game_state *g, const struct game_data *d, int x);
void adv_float_splash_add(struct game_state *g);
/* All small bubbles share their tiles, and so do all clusters. */
void adv_bubble_sprite_init(struct adv_sprite *s, bool cluster, unsigned order);
/* One small bubble or a cluster, which rises to the surface. Original: SpawnAirBubbles. */
void adv_bubble_add(struct game_state *g, q8 x, q8 y, int vx, bool cluster);
/* The bubbles that leave a drowned player. */
void adv_last_breath_add(struct game_state *g, const struct adv_player *p);
/* A figure from 5 down to 0 above a player who is running out of air. */
void adv_air_count_add(struct game_state *g, const struct adv_player *p, int figure);

/* An animation that plays once on top of a player. */
struct adv_flourish {
	uint16_t anim;
	uint8_t variant, tiles;
	bool turns; /* keeps facing the way that the leader does */
};
void adv_flourish_add(struct game_state *g, const struct adv_player *p, struct adv_flourish flourish);

/* All clouds and explosions share these tile slots, so they all show the frame last loaded. */
enum { ADV_CLOUD_TILE = 128 };

/* Original: CreateDustCloud. */
void adv_cloud_add(struct game_state *g, int x, int y);
/* A piece in flight. It goes when it leaves the screen, or when both its animation and `life` are over. */
struct adv_debris {
	q8 x, y;
	int16_t vx, vy, gravity;
	uint16_t life;
};
/* Returns the sprite, for the caller to initialise. Original: CreateNutsAndBoltsTask. */
struct adv_sprite *adv_debris_add(struct game_state *g, struct adv_debris debris);

#endif

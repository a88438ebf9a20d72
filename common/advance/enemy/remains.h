/* What a beaten enemy or a broken thing leaves behind. */
#ifndef ADVANCE_ENEMY_REMAINS_H
#define ADVANCE_ENEMY_REMAINS_H

#include "advance/state.h"

/* All clouds and explosions share these tile slots, so they all show the frame last loaded. */
enum { ADV_CLOUD_TILE = 128 };

/* Original: CreateDustCloud. */
void adv_cloud_add(struct game_state *g, int x, int y);
/* The next of the zone's three animals. Original: CreateTrappedAnimal. */
void adv_animal_add(struct game_state *g, const struct game_data *d, int x, int y);
/* Scores an enemy and shows the figure. Original: CreateEnemyDefeatScoreAndManageLives. */
void adv_points_add(struct game_state *g, const struct game_data *d, int x, int y);

/* A piece in flight. It goes when it leaves the screen, or when both its animation and `life` are over. */
struct adv_debris {
	q8 x, y;
	int16_t vx, vy, gravity;
	uint16_t life;
};
/* Returns the sprite, for the caller to initialise. Original: CreateNutsAndBoltsTask. */
struct adv_sprite *adv_debris_add(struct game_state *g, struct adv_debris debris);

#endif

/* What a beaten enemy leaves behind. */
#ifndef ADVANCE_ENEMY_REMAINS_H
#define ADVANCE_ENEMY_REMAINS_H

#include "advance/engine/task.h"

/* The next of the zone's three animals. Original: CreateTrappedAnimal. */
void adv_animal_add(struct game_state *g, const struct game_data *d, int x, int y);
/* Scores an enemy and shows the figure. Original: CreateEnemyDefeatScoreAndManageLives. */
void adv_points_add(struct game_state *g, const struct game_data *d, int x, int y);

#endif

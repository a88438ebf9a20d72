/* Rings, score and lives. */
#ifndef ADVANCE_STAGE_COUNTERS_H
#define ADVANCE_STAGE_COUNTERS_H

#include "advance/state.h"

/* Each gives a life at its threshold. Original: INCREMENT_RINGS, INCREMENT_SCORE. */
void adv_add_rings(struct game_state *g, int count);
void adv_add_score(struct game_state *g, int points);
/* The same without the jingle; true if it gave a life. */
bool adv_add_score_quietly(struct game_state *g, int points);
void adv_add_life(struct game_state *g);

#endif

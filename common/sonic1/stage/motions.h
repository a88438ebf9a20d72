/* The motions that all objects of a kind keep step with: the original's OscillateNumDo and SynchroAnimate. */
#ifndef SONIC1_STAGE_MOTIONS_H
#define SONIC1_STAGE_MOTIONS_H

#include "sonic1/state/state.h"

void s1_start_motions(struct game_state *g);
void s1_run_motions(struct game_state *g);

#endif

/* Keeps the right music playing: jingles interrupt the act's song, which fades back in after them. */
#ifndef ADVANCE_STAGE_MUSIC_H
#define ADVANCE_STAGE_MUSIC_H

#include "advance/state.h"

void adv_music_start(struct game_state *g);

#endif

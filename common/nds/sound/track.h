/* A track runs its commands. */
#ifndef NDS_SOUND_TRACK_H
#define NDS_SOUND_TRACK_H

#include "nds/sound/state.h"

void sseq_reserve_track(struct sseq_track *t);
/* For a track that runs. */
void sseq_tick_track(struct sseq_player *p, struct sseq_track *t);

#endif

/* Sounds the sequencer's frames on the console's chips. songrender uses it, and so can a game. */
#ifndef MD_MUSIC_MIX_H
#define MD_MUSIC_MIX_H

#include "md/smps/smps.h"
#include "md/sound/mixer.h"

/* Hands a frame's writes and its drum to the mixer. Several may come before one smps_mix. */
void smps_feed(struct md_mixer *mixer, const struct smps_bank *bank, const struct smps_frame *frame);

/* As md_mixer_frame, with the bank's samples. */
size_t smps_mix(struct md_mixer *mixer, const struct smps_bank *bank, float *pairs);

#endif

/* Sounds the sequencer's frames on the console's chips. songrender uses it, and so can a game. */
#ifndef MD_MUSIC_MIX_H
#define MD_MUSIC_MIX_H

#include "md/smps/smps.h"
#include "md/sound/mixer.h"

/* Hands a frame's writes and its drum to the mixer. Several may come before one smps_mix. */
void smps_feed(struct md_mixer *mixer, const struct smps_bank *bank, const struct smps_frame *frame);

/* The mixer's channels that sound an effect after `frame`, as bits of its `heard`. `before` are those that
 * did before it. An FM channel rings on after its effect has ended, so it counts until the song's next note.
 */
unsigned smps_effect_channels(const struct smps *driver, const struct smps_frame *frame, unsigned before);

/* As md_mixer_frame, with the bank's samples. */
size_t smps_mix(struct md_mixer *mixer, const struct smps_bank *bank, float *pairs);

#endif

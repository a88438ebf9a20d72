/* The YM2612's six channels over a block of samples in which no register and no LFO step changes. */
#ifndef MD_SOUND_CHANNELS_H
#define MD_SOUND_CHANNELS_H

#include "md/sound/ym2612.h"

/* As ym2612_run, for at most YM_BLOCK samples. */
void ym_channels_run(struct ym2612 *chip, const uint8_t *dac, int16_t *left, int16_t *right, unsigned count);

#endif

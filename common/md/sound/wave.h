/* The YM2612's sine. The chip has no multiplier: it looks up the sine's logarithm, adds the attenuation, and
 * looks up the power. */
#ifndef MD_SOUND_WAVE_H
#define MD_SOUND_WAVE_H

#include <stddef.h>

#include "md/sound/operator.h"

enum {
	YM_TURN = 1024,
	YM_LOG_OCTAVE = 256,
	YM_LOG_RANGE = 26 * YM_LOG_OCTAVE, /* past the sine's least logarithm plus the most attenuation */
};

/* A logarithm is doubled here, and its lowest bit is the sign. */
struct ym_wave {
	uint16_t logarithm[YM_TURN];
	int16_t power[2 * YM_LOG_RANGE];
};

const struct ym_wave *ym_wave(void);

/* 14 bits with the sign. */
static inline int ym_wave_at(const struct ym_wave *wave, unsigned angle, unsigned attenuation)
{
	return wave->power[wave->logarithm[angle % YM_TURN] + 8 * (size_t)attenuation];
}

/* An operator's output, with its angle moved by half of `modulation`. The rows are YM_ROW long. */
typedef void ym_wave_filler(int16_t *out, const struct ym_trace *trace, const int16_t *modulation,
                            unsigned count);

/* The quickest way that this processor has, or the one that any has. All give the same samples. */
ym_wave_filler *ym_wave_choose(bool plain);

#endif

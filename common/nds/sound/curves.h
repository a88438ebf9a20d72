/* The sound driver's arithmetic. A gain is in tenths of a decibel, and a pitch in 64ths of a semitone. */
#ifndef NDS_SOUND_CURVES_H
#define NDS_SOUND_CURVES_H

#include "nds/sound/spu.h"

enum { SDAT_SILENCE = -723, SDAT_SEMITONE = 64, SDAT_SINE_STEPS = 128 };

/* Of a value from 0 to 127: as a share of full amplitude, and as the square of that share. */
int sdat_gain(unsigned value);
int sdat_squared_gain(unsigned value);
/* From -127 to 127. */
int sdat_sine(unsigned step);

/* Sets the volume and the shift. */
void sdat_set_gain(struct spu_settings *settings, int gain);
uint16_t sdat_period_at(uint16_t period, int pitch);

/* In 256ths: what each frame of an attack leaves of the attenuation. */
int sdat_attack_factor(unsigned value);
/* In 128ths of a gain's unit: how far each frame of a decay or a release falls. */
int sdat_fall_rate(unsigned value);

#endif

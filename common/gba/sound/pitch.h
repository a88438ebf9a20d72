/* MP2K's scales. `fine` is in 256ths of a semitone. */
#ifndef GBA_SOUND_PITCH_H
#define GBA_SOUND_PITCH_H

#include <stdint.h>

/* The rate in Hz at which to play a sample of this pitch (struct mp2k_sample). Original: MidiKeyToFreq. */
uint32_t mp2k_sample_frequency(uint32_t pitch, uint8_t key, uint8_t fine);
/* Register values for a square or the wave, and for the noise. Original: MidiKeyToCgbFreq. */
uint32_t mp2k_tone_frequency(uint8_t key, uint8_t fine);
uint32_t mp2k_noise_frequency(uint8_t key);

#endif

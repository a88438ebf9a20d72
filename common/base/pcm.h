/* Samples of sound. */
#ifndef BASE_PCM_H
#define BASE_PCM_H

#include <stddef.h>
#include <stdint.h>

/* Rounds and clips `count` values whose full scale is 1. */
void pcm_to_16_bits(int16_t *out, const float *in, size_t count);

#endif

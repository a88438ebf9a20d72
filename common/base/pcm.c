#include "base/pcm.h"

#include "base/fixed.h"

static inline int16_t to_16_bits(float value)
{
	/* The offset makes the conversion, which rounds to zero, round to nearest. */
	return (int16_t)(clamp32((int32_t)(value * 32768 + 32768.5f), 0, UINT16_MAX) - 32768);
}

void pcm_to_16_bits(int16_t *out, const float *in, size_t count)
{
	enum { BLOCK = 8 }; /* a loop of known length is one that compilers vectorise at -O2 */
	size_t i = 0;
	for (; i + BLOCK <= count; i += BLOCK)
		for (size_t k = 0; k < BLOCK; k++)
			out[i + k] = to_16_bits(in[i + k]);
	for (; i < count; i++)
		out[i] = to_16_bits(in[i]);
}

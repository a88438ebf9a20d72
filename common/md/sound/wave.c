#include "md/sound/wave.h"

#include <math.h>
#include <pthread.h>

#ifdef __x86_64__
#include <immintrin.h>
#endif

static struct ym_wave tables;

/* The chip's own two tables, from which the longer ones follow. */
static uint16_t quarter_wave[YM_TURN / 4], top_octave[YM_LOG_OCTAVE];

static void make_tables(void)
{
	for (unsigned angle = 0; angle < YM_TURN; angle++) {
		double sine = sin((angle + 0.5) * 2 * M_PI / YM_TURN);
		tables.logarithm[angle] =
			(uint16_t)(2 * lround(-log2(fabs(sine)) * YM_LOG_OCTAVE) + (sine < 0));
	}
	for (unsigned angle = 0; angle < YM_TURN / 4; angle++)
		quarter_wave[angle] = tables.logarithm[angle] / 2;
	for (unsigned fraction = 0; fraction < YM_LOG_OCTAVE; fraction++) {
		long power = 4 * lround(2048 * exp2(-(fraction + 1.0) / YM_LOG_OCTAVE));
		top_octave[fraction] = (uint16_t)power;
		for (size_t at = fraction; at < YM_LOG_RANGE; at += YM_LOG_OCTAVE, power /= 2) {
			tables.power[2 * at] = (int16_t)power;
			tables.power[2 * at + 1] = (int16_t)-power;
		}
	}
}

const struct ym_wave *ym_wave(void)
{
	static pthread_once_t once = PTHREAD_ONCE_INIT;
	pthread_once(&once, make_tables);
	return &tables;
}

static void fill_plainly(int16_t *out, const struct ym_trace *trace, const int16_t *modulation,
                         unsigned count)
{
	for (unsigned i = 0; i < count; i++)
		out[i] = (int16_t)ym_wave_at(&tables, trace->angle[i] + (unsigned)(modulation[i] >> 1),
		                             trace->attenuation[i]);
}

#ifdef __x86_64__

#define WITH_AVX512 __attribute__((target("avx512bw")))

enum { WIDE_LANES = 32 };

WITH_AVX512 static inline __mmask32 lanes_with(__m512i v, short bit)
{
	return _mm512_test_epi16_mask(v, _mm512_set1_epi16(bit));
}

/* One shuffle picks among 64 entries. */
WITH_AVX512 static inline __m512i pick_of_64(const uint16_t *table, __m512i index)
{
	return _mm512_permutex2var_epi16(_mm512_loadu_si512(table), index,
	                                 _mm512_loadu_si512(table + WIDE_LANES));
}

WITH_AVX512 static inline __m512i pick_of_256(const uint16_t *table, __m512i index)
{
	__mmask32 odd = lanes_with(index, 64);
	__m512i low = _mm512_mask_blend_epi16(odd, pick_of_64(table, index), pick_of_64(table + 64, index));
	__m512i high =
		_mm512_mask_blend_epi16(odd, pick_of_64(table + 128, index), pick_of_64(table + 192, index));
	return _mm512_mask_blend_epi16(lanes_with(index, 128), low, high);
}

/* The short tables fit in registers, so 32 samples take no lookup in memory. */
WITH_AVX512 static void fill_widely(int16_t *restrict out, const struct ym_trace *trace,
                                    const int16_t *modulation, unsigned count)
{
	for (unsigned i = 0; i < count; i += WIDE_LANES) {
		__m512i bend = _mm512_srai_epi16(_mm512_loadu_si512(modulation + i), 1);
		__m512i angle = _mm512_add_epi16(_mm512_loadu_si512(trace->angle + i), bend);
		__m512i folded = _mm512_mask_sub_epi16(angle, lanes_with(angle, YM_TURN / 4),
		                                       _mm512_set1_epi16(-1), angle);
		__m512i attenuation = _mm512_slli_epi16(_mm512_loadu_si512(trace->attenuation + i), 2);
		__m512i logarithm = _mm512_add_epi16(pick_of_256(quarter_wave, folded), attenuation);
		__m512i size = _mm512_srlv_epi16(pick_of_256(top_octave, logarithm),
		                                 _mm512_srli_epi16(logarithm, 8));
		_mm512_storeu_si512(out + i, _mm512_mask_sub_epi16(size, lanes_with(angle, YM_TURN / 2),
		                                                   _mm512_setzero_si512(), size));
	}
}

#endif

ym_wave_filler *ym_wave_choose(bool plain)
{
	ym_wave();
#ifdef __x86_64__
	if (!plain && __builtin_cpu_supports("avx512bw"))
		return fill_widely;
#endif
	(void)plain;
	return fill_plainly;
}

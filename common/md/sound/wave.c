#include "md/sound/wave.h"

#include <math.h>
#include <pthread.h>

#include "md/sound/lanes.h"

static struct ym_wave tables;

static void make_tables(void)
{
	for (unsigned angle = 0; angle < YM_TURN; angle++) {
		double sine = sin((angle + 0.5) * 2 * M_PI / YM_TURN);
		tables.logarithm[angle] =
			(uint16_t)(2 * lround(-log2(fabs(sine)) * YM_LOG_OCTAVE) + (sine < 0));
	}
	for (unsigned fraction = 0; fraction < YM_LOG_OCTAVE; fraction++) {
		long power = 4 * lround(2048 * exp2(-(fraction + 1.0) / YM_LOG_OCTAVE));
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

void ym_wave_fill(int16_t *out, const struct ym_trace *trace, const int16_t *modulation, unsigned count)
{
	for (unsigned i = 0; i < count; i++)
		out[i] = (int16_t)ym_wave_at(&tables, trace->angle[i] + (unsigned)(modulation[i] >> 1),
		                             trace->attenuation[i]);
}

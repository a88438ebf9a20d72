#include "nds/sound/curves.h"

#include <math.h>
#include <pthread.h>

#include "base/fixed.h"

enum { TOP = 127, OCTAVE = 12 * SDAT_SEMITONE, SHORTEST_PERIOD = 16, FIRST_QUICK_ATTACK = 109 };

/* The driver has these as tables. */
static struct {
	int16_t squared_gain[TOP + 1];
	int8_t sine[SDAT_SINE_STEPS];
	uint8_t volume[1 - SDAT_SILENCE];
	uint32_t stretch[OCTAVE]; /* 16.16 */
} made;
static pthread_once_t once = PTHREAD_ONCE_INIT;

static uint8_t shift_for(int gain)
{
	return gain < -240 ? 4 : gain < -120 ? 2 : gain < -60;
}

static void make_tables(void)
{
	made.squared_gain[0] = SDAT_SILENCE;
	for (int i = 1; i <= TOP; i++)
		made.squared_gain[i] =
			(int16_t)max32((int)lround(400 * log10((double)i / TOP)), SDAT_SILENCE + 1);
	for (int i = 0; i < SDAT_SINE_STEPS; i++)
		made.sine[i] = (int8_t)lround(TOP * sin(2 * M_PI * i / SDAT_SINE_STEPS));
	for (int gain = 0; gain >= SDAT_SILENCE; gain--) {
		int volume = (int)lround((128 << shift_for(gain)) * pow(10, gain / 200.0));
		bool is_under_step = gain == -1 || gain == -61 || gain == -121;
		made.volume[-gain] = (uint8_t)min32(volume, TOP - is_under_step);
	}
	for (int i = 0; i < OCTAVE; i++)
		made.stretch[i] = (uint32_t)lround(65536 * exp2((double)i / OCTAVE));
}

int sdat_gain(unsigned value)
{
	return value == 0 ? SDAT_SILENCE : value >= TOP ? 0 : (int)lround(200 * log10((double)value / TOP));
}

int sdat_squared_gain(unsigned value)
{
	pthread_once(&once, make_tables);
	return made.squared_gain[value < TOP ? value : TOP];
}

int sdat_sine(unsigned step)
{
	pthread_once(&once, make_tables);
	return made.sine[step % SDAT_SINE_STEPS];
}

void sdat_set_gain(struct spu_settings *settings, int gain)
{
	pthread_once(&once, make_tables);
	gain = clamp32(gain, SDAT_SILENCE, 0);
	settings->volume = made.volume[-gain];
	settings->shift = shift_for(gain);
}

uint16_t sdat_period_at(uint16_t period, int pitch)
{
	pthread_once(&once, make_tables);
	int rest = (-pitch % OCTAVE + OCTAVE) % OCTAVE, octaves_down = (-pitch - rest) / OCTAVE;
	uint64_t scaled = (uint64_t)period * made.stretch[rest] >> clamp32(16 - octaves_down, 0, 63);
	return scaled > UINT16_MAX        ? UINT16_MAX
	       : scaled < SHORTEST_PERIOD ? SHORTEST_PERIOD
	                                  : (uint16_t)scaled;
}

int sdat_attack_factor(unsigned value)
{
	static const uint8_t quick[] = { 143, 137, 132, 127, 123, 116, 109, 100, 92,
		                         84,  73,  63,  51,  38,  26,  14,  5,   1 };
	if (value < FIRST_QUICK_ATTACK)
		return 255 - (int)value;
	return value < TOP ? quick[value - FIRST_QUICK_ATTACK] : 0;
}

int sdat_fall_rate(unsigned value)
{
	if (value < 50)
		return 2 * (int)value + 1;
	return value < TOP - 1 ? 7680 / (TOP - 1 - (int)value) : value == TOP - 1 ? 2 * 7680 : UINT16_MAX;
}

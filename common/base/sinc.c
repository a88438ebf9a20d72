#include "base/sinc.h"

#include <math.h>

void sinc_fill(float *taps, unsigned count, double cutoff, double fraction)
{
	double sum = 0;
	for (unsigned i = 0; i < count; i++) {
		double distance = i + 1 - count / 2.0 - fraction;
		double angle = 2 * M_PI * cutoff * distance, cosine = cos(2 * M_PI * distance / count);
		double blackman = 0.34 + 0.5 * cosine + 0.16 * cosine * cosine;
		taps[i] = (float)(blackman * (angle == 0 ? 1 : sin(angle) / angle));
		sum += taps[i];
	}
	for (unsigned i = 0; i < count; i++)
		taps[i] = (float)(taps[i] / sum);
}

#include "number.h"

number sine(number degrees)
{
	const int64_t unit = 1 << 30, radian_per_degree = 18740330; /* in `unit`s */
	number turned = (degrees % (360 * ONE) + 360 * ONE) % (360 * ONE);
	number within = turned % (180 * ONE);
	int64_t x = (within > 90 * ONE ? 180 * ONE - within : within) * radian_per_degree / ONE;
	int64_t sum = 0;
	int64_t term = x;
	for (int n = 2; term != 0; n += 2) {
		sum += term;
		term = -(term * x / unit * x / unit) / (n * (n + 1));
	}
	sum = (sum + unit / ONE / 2) / (unit / ONE);
	return turned == within ? sum : -sum;
}

number cosine(number degrees)
{
	return sine(degrees + 90 * ONE);
}

uint8_t angle_of(number dx, number dy)
{
	int best = 0;
	int64_t longest = 0;
	for (int angle = 0; angle < 256; angle += 2) {
		number degrees = angle * 360 * ONE / 256;
		int64_t along = dx * cosine(degrees) + dy * sine(degrees);
		if (along > longest) {
			longest = along;
			best = angle;
		}
	}
	return (uint8_t)best;
}

number noise(number seed)
{
	uint32_t bits = (uint32_t)rounded(seed) + 1;
	for (int i = 0; i < 3; i++)
		bits = (bits ^ bits >> 15) * 0x9E3779B1U;
	return (number)(bits >> 15) - ONE;
}

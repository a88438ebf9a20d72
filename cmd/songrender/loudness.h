/* Loudness as ITU-R BS.1770 measures it, which is what ReplayGain 2.0 goes by. */
#ifndef SONGRENDER_LOUDNESS_H
#define SONGRENDER_LOUDNESS_H

#include "io/wav.h"

enum { LOUDNESS_BINS = 800, STEPS_IN_BLOCK = 4 };

/* The blocks of 400 ms that were heard, in bins of a tenth of a decibel. It starts as zeros. */
struct loudness {
	struct {
		double blocks, power;
	} bin[LOUDNESS_BINS];
	float peak;
};

struct meter {
	struct loudness *heard;
	struct biquad {
		double b[3], a[2];
		double memory[2][2]; /* by side */
	} shelf, high_pass;
	unsigned step_length, filled; /* a block begins every 100 ms */
	uint64_t steps;
	double energy[STEPS_IN_BLOCK];
};

struct meter meter_new(struct loudness *heard, unsigned rate);
void meter_hear(struct meter *meter, const float *pairs, size_t count);
/* A sound that is shorter than a block counts as one, with silence after it. */
void meter_finish(struct meter *meter);

void loudness_add(struct loudness *sum, const struct loudness *part);
/* Silence has a gain of 0. */
struct wav_level loudness_level(const struct loudness *heard);

#endif

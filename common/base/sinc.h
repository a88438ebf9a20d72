/* The low-pass filter that the PSG's edges and the resampler share. */
#ifndef BASE_SINC_H
#define BASE_SINC_H

/* A windowed sinc that sums to 1. `cutoff` is in cycles a sample, and the peak is `fraction` of a sample
 * after tap `count` / 2 - 1. */
void sinc_fill(float *taps, unsigned count, double cutoff, double fraction);

#endif

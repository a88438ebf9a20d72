/* Turns a signal that moves in steps, as all of the console's sound does, into samples at any rate without
 * aliasing. Unlike a resampler it costs by the step, and its state can be copied. */
#ifndef GBA_SOUND_STEPS_H
#define GBA_SOUND_STEPS_H

#include <stddef.h>
#include <stdint.h>

enum {
	GBA_CLOCK_BITS = 24, /* the console's clock is 2 to the 24th Hz */
	GBA_FRAME_CYCLES = 280896,
	STEPS_MIN_RATE = 4000,
	STEPS_MAX_RATE = 192000,
	STEPS_MAX_FRAME = 3216, /* samples in one frame at that rate */
	SINC_TAPS = 32,
	SINC_PHASE_BITS = 8,
	SINC_PHASES = 1 << SINC_PHASE_BITS,
};

/* Four floats at any address: one instruction on x86-64 and ARM alike. */
typedef float quad __attribute__((vector_size(16), aligned(4), may_alias));

/* A low-pass filter at 0.45 of the rate. Row p is centred p / SINC_PHASES past tap SINC_TAPS / 2 - 1. */
typedef float sinc_row[SINC_TAPS];
const sinc_row *sinc_table(void);

struct steps {
	uint32_t rate;
	uint32_t lead; /* how far the frame begins past a sample, in samples with GBA_CLOCK_BITS */
	float level[2];
	float change[2][STEPS_MAX_FRAME + SINC_TAPS]; /* left, right */
};

void steps_init(struct steps *s, unsigned rate);

/* The samples in the first `frames` frames. */
static inline uint64_t steps_samples_in(uint64_t frames, unsigned rate)
{
	return frames * GBA_FRAME_CYCLES * rate >> GBA_CLOCK_BITS;
}

/* The samples that the frame in hand will yield. */
static inline size_t steps_frame_length(const struct steps *s)
{
	return (s->lead + (uint64_t)GBA_FRAME_CYCLES * s->rate) >> GBA_CLOCK_BITS;
}

/* A step at `cycle` of the frame in hand, which is at most GBA_FRAME_CYCLES. */
void steps_add(struct steps *s, const sinc_row *sinc, uint32_t cycle, float left, float right);

/* Writes the frame as pairs of left and right, with the steady part taken out as the console's output
 * capacitor does. Returns the number of pairs. */
size_t steps_end_frame(struct steps *s, float *out);

#endif

/* The sampled channels without the console's limits: windowed-sinc interpolation straight to the output's
 * rate, volumes that glide, and no click where a note is cut. Pitch and timing are still the driver's. */
#include <math.h>
#include <string.h>

#include "gba/sound/synth.h"

enum {
	PLACE_BITS = 32,
	HALF_TAPS = SINC_TAPS / 2,
	SPAN = 4096,      /* of a sample, unrolled at a time */
	MAX_STRIDE = 32,  /* a sample played faster than this to the output is far above hearing */
	CUTS_A_FRAME = 8, /* a cut note fades over this share of a frame */
};

#define PLACE_ONE ((int64_t)1 << PLACE_BITS)

struct canvas {
	const struct rom *rom;
	const struct mp2k_synth *synth;
	unsigned frame_samples; /* the driver's */
	float (*out)[STEPS_MAX_FRAME];
};

/* The sample from `first` on as it is heard: silence before it, and silence or its loop after. */
static void unroll(float *out, int64_t first, size_t count, const struct mp2k_sample *sample,
                   const int8_t *data)
{
	size_t i = 0;
	for (; i < count && first < 0; first++)
		out[i++] = 0;
	while (i < count && (first < sample->length || sample->loops)) {
		if (first >= sample->length)
			first = sample->loop_start +
			        (first - sample->length) % (sample->length - sample->loop_start);
		for (; i < count && first < sample->length; first++)
			out[i++] = data[mp2k_sample_byte(sample, first)];
	}
	memset(out + i, 0, (count - i) * sizeof *out);
}

static float interpolate(const float *around, const float *row)
{
	const quad *in = (const quad *)(around + 1 - HALF_TAPS), *taps = (const quad *)row;
	quad even = in[0] * taps[0], odd = in[1] * taps[1];
#pragma GCC unroll 4
	for (int i = 2; i < SINC_TAPS / 4; i += 2) {
		even += in[i] * taps[i];
		odd += in[i + 1] * taps[i + 1];
	}
	even += odd;
	return (even[0] + even[2]) + (even[1] + even[3]);
}

/* The same filter stretched by `stride`, for a sample that runs faster than the output. */
static float decimate(const float *around, float past, float stride, const sinc_row *sinc)
{
	int reach = (int)((HALF_TAPS - 1) * stride) - 1;
	float sum = 0, scale = SINC_PHASES / stride;
	for (int i = -reach; i <= reach; i++) {
		unsigned at = (unsigned)(((float)i - past) * scale + HALF_TAPS * SINC_PHASES);
		sum += around[i] * sinc[-at % SINC_PHASES][(at - 1) / SINC_PHASES];
	}
	return sum / stride;
}

static void resample(float *out, size_t count, int64_t place, int64_t stride,
                     const struct mp2k_sample *sample, const struct rom *rom)
{
	const sinc_row *sinc = sinc_table();
	int64_t margin = HALF_TAPS * (stride / PLACE_ONE + 1);
	size_t most = (size_t)((SPAN - 2 * margin - 2) * PLACE_ONE / (stride + 1));
	float span[SPAN];

	for (size_t done = 0; done < count;) {
		size_t run = count - done < most ? count - done : most;
		int64_t first = (place >> PLACE_BITS) - margin, at = place - first * PLACE_ONE;
		unroll(span, first, (size_t)(((at + stride * (int64_t)run) >> PLACE_BITS) + margin + 1),
		       sample, (const int8_t *)rom->bytes + sample->data);
		for (size_t end = done + run; done < end; done++, at += stride) {
			const float *around = span + (at >> PLACE_BITS);
			if (stride <= PLACE_ONE)
				out[done] = interpolate(around,
				                        sinc[(uint32_t)at >> (PLACE_BITS - SINC_PHASE_BITS)]);
			else
				out[done] = decimate(around, (float)(uint32_t)at / PLACE_ONE,
				                     (float)stride / PLACE_ONE, sinc);
		}
		place += stride * (int64_t)run;
	}
}

/* Adds `count` samples of a stroke, begun `frames_ago`, while its gain moves from `from` to `to`. */
static void paint(const struct canvas *canvas, const struct mp2k_stroke *stroke, int frames_ago, size_t count,
                  const uint16_t from[MP2K_SIDES], const uint16_t to[MP2K_SIDES])
{
	const struct steps *clock = &canvas->synth->steps;
	const int64_t widen = PLACE_ONE >> MP2K_FRACTION_BITS;
	int64_t frame_travel = stroke->step * widen * canvas->frame_samples;
	double stride = ldexp((double)frame_travel, GBA_CLOCK_BITS) / GBA_FRAME_CYCLES / clock->rate;
	float volume =
		MP2K_BYTE_GAIN / 65536 * (float)canvas->synth->volume[stroke->source] / MP2K_FULL_VOLUME;
	if (volume == 0 || stride > MAX_STRIDE * (double)PLACE_ONE)
		return;

	float sound[STEPS_MAX_FRAME];
	int64_t place = stroke->position * PLACE_ONE + stroke->fraction * widen + frames_ago * frame_travel -
	                (int64_t)ldexp(stride * clock->lead, -GBA_CLOCK_BITS);
	resample(sound, count, place, (int64_t)stride, &stroke->sample, canvas->rom);
	memset(sound + count, 0, -count % 4 * sizeof *sound);

	for (int side = 0; side < MP2K_SIDES; side++) {
		float slope = volume * (float)(to[side] - from[side]) / (float)count;
		quad gain = volume * (float)from[side] + slope * (quad){ 1, 2, 3, 4 };
		quad *out = (quad *)canvas->out[side == MP2K_RIGHT];
		for (size_t i = 0; 4 * i < count; i++, gain += 4 * slope)
			out[i] += gain * ((const quad *)sound)[i];
	}
}

/* The console's reverb, with the same delays. */
static void add_reverb(struct mp2k_clean *clean, const struct canvas *canvas, size_t count, unsigned reverb)
{
	const uint32_t size = COUNT_OF(clean->echo);
	unsigned frames = MP2K_RING_SIZE / canvas->frame_samples, rate = canvas->synth->steps.rate;
	uint32_t far = (uint32_t)steps_samples_in(frames, rate),
		 near = (uint32_t)steps_samples_in(frames - 1, rate);
	float *left = canvas->out[0], *right = canvas->out[1], gain = (float)reverb / 512;

	for (uint32_t i = 0, at = clean->echo_at; i < count; i++, at++) {
		float echo = gain * (clean->echo[(at - far) % size] + clean->echo[(at - near) % size]);
		left[i] += echo;
		right[i] += echo;
		/* Adding and taking away a small number keeps a dying echo out of the slow denormal range. */
		clean->echo[at % size] = left[i] + right[i] + 1e-9f - 1e-9f;
	}
	clean->echo_at += (uint32_t)count;
}

void mp2k_clean_frame(struct mp2k_clean *clean, const struct mp2k_synth *synth, const struct mp2k *d,
                      const struct rom *rom, float out[2][STEPS_MAX_FRAME])
{
	static const uint16_t silence[MP2K_SIDES];
	const struct canvas canvas = { rom, synth, d->mode.frame_samples, out };
	size_t count = steps_frame_length(&synth->steps);
	struct mp2k_stroke now[MP2K_MAX_CHANNELS] = { 0 };

	for (int side = 0; side < 2; side++)
		memset(out[side], 0, (count + -count % 4) * sizeof(float));
	for (unsigned i = 0; i < d->stroke_count; i++)
		now[d->stroke[i].channel] = d->stroke[i];
	for (unsigned i = 0; i < MP2K_MAX_CHANNELS; i++) {
		const struct mp2k_stroke *last = &clean->last[i];
		bool goes_on = last->serial == now[i].serial;
		if (last->serial && !goes_on)
			paint(&canvas, last, 1, count / CUTS_A_FRAME, last->gain, silence);
		if (now[i].serial)
			paint(&canvas, &now[i], 0, count, goes_on ? last->gain : now[i].gain, now[i].gain);
		clean->last[i] = now[i];
	}
	if (d->mode.reverb)
		add_reverb(clean, &canvas, count, d->mode.reverb);
}

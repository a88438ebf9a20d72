#include "nds/sound/spu.h"

#include "base/fixed.h"

enum { FULL = 0x7FFF, COUNTS_A_SAMPLE = SPU_SAMPLE_CYCLES / 2, FETCH_STEPS = 3, SHORTEST_WAVE = 16 };
enum { ADPCM_HEADER_STEPS = 8, LAST_STRIDE = 88 };

/* From the IMA's ADPCM standard. */
static const uint16_t strides[LAST_STRIDE + 1] = {
	7,    8,     9,     10,    11,    12,    13,    14,    16,    17,    19,    21,    23,    25,    28,
	31,   34,    37,    41,    45,    50,    55,    60,    66,    73,    80,    88,    97,    107,   118,
	130,  143,   157,   173,   190,   209,   230,   253,   279,   307,   337,   371,   408,   449,   494,
	544,  598,   658,   724,   796,   876,   963,   1060,  1166,  1282,  1411,  1552,  1707,  1878,  2066,
	2272, 2499,  2749,  3024,  3327,  3660,  4026,  4428,  4871,  5358,  5894,  6484,  7132,  7845,  8630,
	9493, 10442, 11487, 12635, 13899, 15289, 16818, 18500, 20350, 22385, 24623, 27086, 29794, 32767,
};

static bool is_sampled(const struct spu_wave *wave)
{
	return wave->format < SPU_SQUARE;
}

static int64_t steps_in(const struct spu_wave *wave, size_t bytes)
{
	return (int64_t)(wave->format == SPU_PCM_16  ? bytes / 2
	                 : wave->format == SPU_ADPCM ? bytes * 2
	                                             : bytes);
}

/* The hardware hangs on a sample that is too short: it is silent, and never ends. */
static bool hangs(const struct spu_wave *wave)
{
	return is_sampled(wave) && wave->data.len < SHORTEST_WAVE;
}

void spu_start(struct spu_channel *c, const struct spu_wave *wave, struct spu_settings settings)
{
	*c = (struct spu_channel){ .on = true,
		                   .wave = *wave,
		                   .settings = settings,
		                   .countdown = settings.period,
		                   .step = is_sampled(wave) ? -FETCH_STEPS : -1,
		                   .noise = FULL };
	if (wave->format == SPU_ADPCM && !hangs(wave))
		c->adpcm = c->adpcm_at_loop =
			(struct spu_adpcm){ (int16_t)le16(wave->data.bytes),
			                    (uint8_t)min32(wave->data.bytes[2] & 0x7F, LAST_STRIDE) };
}

static int16_t decode_adpcm(struct spu_channel *c)
{
	if (c->step < ADPCM_HEADER_STEPS)
		return c->level;
	if (c->step == steps_in(&c->wave, c->wave.loop_start))
		c->adpcm_at_loop = c->adpcm;
	int code = c->wave.data.bytes[c->step / 2] >> c->step % 2 * 4 & 15, size = code & 7;
	int stride = strides[c->adpcm.stride], change = stride / 8;
	for (int bit = 0; bit < 3; bit++)
		change += size >> bit & 1 ? stride >> (2 - bit) : 0;
	c->adpcm.level = (int16_t)(code & 8 ? max32(c->adpcm.level - change, -FULL)
	                                    : min32(c->adpcm.level + change, FULL));
	c->adpcm.stride =
		(uint8_t)clamp32(c->adpcm.stride + (size < 4 ? -1 : 2 * (size - 3)), 0, LAST_STRIDE);
	return c->adpcm.level;
}

static int16_t next_level(struct spu_channel *c)
{
	const struct spu_wave *wave = &c->wave;
	if (++c->step < 0)
		return 0;
	if (is_sampled(wave) && c->step >= steps_in(wave, wave->data.len)) {
		c->step = steps_in(wave, wave->loop_start);
		c->adpcm = c->adpcm_at_loop;
		c->on = wave->loops && wave->loop_start < wave->data.len;
		if (!c->on)
			return 0;
	}
	switch (wave->format) {
	case SPU_PCM_8: return (int16_t)((int8_t)wave->data.bytes[c->step] * 256);
	case SPU_PCM_16: return (int16_t)le16(wave->data.bytes + 2 * c->step);
	case SPU_ADPCM: return decode_adpcm(c);
	case SPU_SQUARE: return wave->duty < 7 && c->step % 8 + wave->duty >= 7 ? FULL : -FULL;
	case SPU_NOISE: break;
	}
	bool low = c->noise & 1;
	c->noise = (uint16_t)(c->noise >> 1 ^ (low ? 0x6000 : 0));
	return low ? -FULL : FULL;
}

/* The highest volume and pan count as a whole. */
static int32_t in_128ths(uint8_t value)
{
	return value == 127 ? 128 : value;
}

void spu_mix(struct spu_channel *c, int32_t *sums, size_t count)
{
	int64_t gain = in_128ths(c->settings.volume) * 16 >> c->settings.shift;
	int32_t pan = in_128ths(c->settings.pan);
	for (size_t i = 0; i < count && c->on && !hangs(&c->wave); i++) {
		for (c->countdown -= COUNTS_A_SAMPLE; c->countdown <= 0 && c->on;
		     c->countdown += c->settings.period)
			c->level = next_level(c);
		sums[2 * i] += (int32_t)(c->level * gain * (128 - pan) >> 10);
		sums[2 * i + 1] += (int32_t)(c->level * gain * pan >> 10);
	}
}

int16_t spu_output(int32_t sum)
{
	return (int16_t)clamp32(sum >> 8, INT16_MIN, INT16_MAX);
}

void spu_skip(struct spu_channel *c, size_t count)
{
	if (!c->on || !is_sampled(&c->wave) || c->wave.loops || hangs(&c->wave))
		return;
	c->countdown -= (int32_t)count * COUNTS_A_SAMPLE;
	int32_t steps = c->countdown > 0 ? 0 : -c->countdown / c->settings.period + 1;
	c->countdown += steps * c->settings.period;
	c->step += steps;
	c->on = c->step < steps_in(&c->wave, c->wave.data.len);
}

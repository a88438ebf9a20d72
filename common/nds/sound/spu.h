/* One of the sixteen channels of the DS's sound hardware. */
#ifndef NDS_SOUND_SPU_H
#define NDS_SOUND_SPU_H

#include <stdbool.h>

#include "base/bytes.h"

enum { NDS_BUS_HERTZ = 33513982, SPU_SAMPLE_CYCLES = 1024, SPU_CHANNELS = 16 };

enum spu_format { SPU_PCM_8, SPU_PCM_16, SPU_ADPCM, SPU_SQUARE, SPU_NOISE };

struct spu_wave {
	enum spu_format format;
	bool loops;
	struct slice data;
	size_t loop_start; /* in bytes, within the data */
	unsigned duty;     /* of a square: eighths of its period that are high, less one */
};

/* What may change while a wave plays. */
struct spu_settings {
	uint16_t period; /* of one step of the wave, at half the bus clock; at least 1 */
	uint8_t volume;  /* 0 to 127 */
	uint8_t shift;   /* the volume is divided by 2 to this power: 0, 1, 2 or 4 */
	uint8_t pan;     /* 0 is left and 127 right */
};

struct spu_channel {
	bool on;
	struct spu_wave wave;
	struct spu_settings settings;
	int32_t countdown; /* to the next step */
	int64_t step;      /* below 0 while the wave is being fetched */
	int16_t level;
	uint16_t noise;
	struct spu_adpcm {
		int16_t level;
		uint8_t stride; /* an index into the table of strides */
	} adpcm, adpcm_at_loop;
};

void spu_start(struct spu_channel *c, const struct spu_wave *wave, struct spu_settings settings);
/* Adds `count` pairs of left and right, of which spu_output makes 16-bit samples. */
void spu_mix(struct spu_channel *c, int32_t *sums, size_t count);
int16_t spu_output(int32_t sum);
/* In place of spu_mix for a channel that is never heard: it keeps only the time at which the wave ends. */
void spu_skip(struct spu_channel *c, size_t count);

#endif

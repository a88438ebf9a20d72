/* The PSG: Sega's SN76489, inside the video chip. It has three square waves and a noise channel. */
#ifndef MD_SOUND_SN76489_H
#define MD_SOUND_SN76489_H

#include <stdbool.h>
#include <stdint.h>

enum {
	PSG_TONES = 3,
	PSG_NOISE = 3,
	PSG_CHANNELS = 4,
	PSG_SILENT = 15,
	PSG_EDGE_TAPS = 16,
	PSG_LATCH = 0x80,  /* in a written byte: it names a register */
	PSG_VOLUME = 0x10, /* which is a channel's attenuation */
	PSG_WHITE = 4,     /* in the noise's register */
	PSG_FOLLOWS_TONE = 3,
	PSG_NOISE_BITS = 16, /* of its shift register */
	PSG_NOISE_TAP = 3,   /* white noise feeds back this bit and bit 0 */
};

struct psg_registers {
	uint16_t period[PSG_CHANNELS];     /* the noise's holds its mode */
	uint8_t attenuation[PSG_CHANNELS]; /* in steps of 2 dB */
	uint8_t latch;                     /* the last byte that named a register */
};

struct sn76489 {
	struct psg_registers reg;
	uint8_t heard;               /* a bit for each channel */
	float muffled[PSG_CHANNELS]; /* how far each is turned down, where 1 is silence */
	uint16_t noise;
	bool high[PSG_TONES];
	uint32_t due[PSG_CHANNELS]; /* until the next edge */
	float level[PSG_CHANNELS];
};

static inline unsigned psg_channel_of(uint8_t latch)
{
	return latch >> 5 & 3;
}

/* Silent, with everything heard. */
void sn76489_init(struct sn76489 *chip);
void sn76489_write(struct sn76489 *chip, uint8_t value);

/* Runs for `count` of the YM2612's samples, and adds the changes in its output to `changes`, which is
 * PSG_EDGE_TAPS longer than that. Their running sum is the sound; a channel goes from 0 to 1 at most. */
void sn76489_run(struct sn76489 *chip, float *changes, unsigned count);

bool sn76489_is_silent(const struct sn76489 *chip);

#endif

/* The YM2612: six FM channels of four operators, the last of which can give way to an 8-bit DAC.
 * A write falls between two samples. docs/md-sound.md says what is built and how it was measured. */
#ifndef MD_SOUND_YM2612_H
#define MD_SOUND_YM2612_H

#include <stddef.h>

#include "md/sound/operator.h"

enum {
	YM_CHANNELS = 6,
	YM_OPERATORS = 4,
	YM_SAMPLE_CYCLES = 7 * 144, /* of the console's master clock */
	YM_ALL_CHANNELS = (1 << YM_CHANNELS) - 1,
	YM_HEARS_DAC = 1 << YM_CHANNELS,
	YM_REST_LEVEL = 4, /* what a silent channel of the discrete chip puts out */
	YM_DAC_CENTRE = 0x80,
};

/* Those of operators and channels are followed by the others', and exist in both parts of the chip. */
enum ym_register {
	YM_LFO = 0x22,
	YM_TIMER_A_HIGH = 0x24,
	YM_TIMER_A_LOW = 0x25,
	YM_MODE = 0x27,
	YM_KEY = 0x28,
	YM_DAC = 0x2A,
	YM_DAC_ENABLE = 0x2B,
	YM_DETUNE_MULTIPLE = 0x30,
	YM_TOTAL_LEVEL = 0x40,
	YM_SCALING_ATTACK = 0x50,
	YM_TREMOLO_DECAY = 0x60,
	YM_SUSTAIN_RATE = 0x70,
	YM_SUSTAIN_LEVEL_RELEASE = 0x80,
	YM_SSG_EG = 0x90,
	YM_PITCH_LOW = 0xA0,
	YM_PITCH_HIGH = 0xA4,
	YM_SPECIAL_PITCH_LOW = 0xA8,
	YM_SPECIAL_PITCH_HIGH = 0xAC,
	YM_FEEDBACK_ALGORITHM = 0xB0,
	YM_PAN_DEPTHS = 0xB4,
};

enum { YM_PAN_LEFT = 0x80, YM_PAN_RIGHT = 0x40, YM_ALL_KEYS = 0xF0 };

/* The channel that a value for YM_KEY names, or YM_CHANNELS for none. */
static inline unsigned ym_keyed_channel(uint8_t value)
{
	return (value & 3) == 3 ? YM_CHANNELS : (value & 3u) + (value & 4 ? 3 : 0);
}

enum ym_model {
	YM_DISCRETE,   /* the first consoles' chip, whose output has a gap around zero: the ladder effect */
	YM_INTEGRATED, /* the later YM3438, which has none */
};

/* Operators are in the order of their addresses. The manual numbers them 1, 3, 2, 4. */
enum { YM_OP1, YM_OP3, YM_OP2, YM_OP4 };

struct ym_channel {
	struct ym_operator op[YM_OPERATORS];
	uint16_t pitch; /* the block, then the 11 bits of the F-number */
	uint8_t algorithm, feedback, pan, tremolo_depth, vibrato_depth;
	uint8_t keys;        /* as last written, a bit for each of `op` */
	bool op1_key;        /* its bit, a sample later */
	bool needs_tuning;   /* something that the operators' steps and rates depend on has changed */
	int16_t op1_past[2]; /* the last output, and the one before */
	int16_t op2_past;
	int16_t op1_bend;   /* the feedback for the next sample */
	int16_t delayed[2]; /* sums on their way to the output, the oldest first */
};

struct ym_write {
	uint8_t part, reg, value;
};

enum { YM_MUFFLED_BITS = 6, YM_MUFFLED = 1 << YM_MUFFLED_BITS };

struct ym2612 {
	struct ym_channel channel[YM_CHANNELS];
	uint64_t now; /* in samples */
	enum ym_model model;
	uint8_t heard; /* a bit for each channel, and YM_HEARS_DAC; the rest run, but add nothing */
	uint8_t muffled[YM_CHANNELS]; /* how far each is turned down, where YM_MUFFLED is silence */
	bool plain;                   /* it keeps to the instructions that every processor has */
	uint8_t written[2][256];
	uint8_t mode;
	uint8_t pitch_latch, special_latch;
	uint16_t special_pitch[3];
	uint8_t dac;
	bool dac_enabled;
	bool keys_moved;
	struct {
		bool enabled;
		uint8_t rate, divider, position;
	} lfo;
	struct {
		uint16_t start, count;
		bool running, strikes;
	} timer;
};

/* As after a reset, with everything heard. */
void ym2612_init(struct ym2612 *chip, enum ym_model model);

/* `part` is 0 or 1. The real chip takes at most one write in a sample; of several key writes for a channel
 * between two samples, only the last counts. */
void ym2612_write(struct ym2612 *chip, unsigned part, uint8_t reg, uint8_t value);

/* Makes `count` samples, in steps of a channel's 9-bit output. `dac` holds the value of register YM_DAC for
 * each of them, or is NULL to leave it as it is. */
void ym2612_run(struct ym2612 *chip, const uint8_t *dac, int16_t *left, int16_t *right, size_t count);

/* The same, with a write before each of the first `write_count` samples. */
void ym2612_play(struct ym2612 *chip, const struct ym_write *writes, size_t write_count, const uint8_t *dac,
                 int16_t *left, int16_t *right, size_t count);

/* A bit for each of a channel's `op` that an algorithm sends to the output. */
unsigned ym2612_carriers(unsigned algorithm);

/* Whether every carrier's envelope has sunk too far to be heard. */
bool ym2612_is_silent(const struct ym2612 *chip);

#endif

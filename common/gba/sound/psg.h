/* The console's four tone channels: two squares, a wave and noise, rendered band-limited at any rate. */
#ifndef GBA_SOUND_PSG_H
#define GBA_SOUND_PSG_H

#include <stdbool.h>

#include "gba/sound/steps.h"

enum psg_channel { PSG_SQUARE_1, PSG_SQUARE_2, PSG_WAVE, PSG_NOISE, PSG_CHANNELS };

/* Offsets from 0x04000060. */
enum psg_register {
	PSG_SWEEP = 0x00,
	PSG_WAVE_MODE = 0x10,
	PSG_MASTER_VOLUME = 0x20,
	PSG_PANNING = 0x21,
	PSG_WAVE_MEMORY = 0x30,
	PSG_REGISTERS = 0x40,
};

/* Every channel has these four, at psg_register_of. */
enum psg_role { PSG_LENGTH, PSG_VOLUME, PSG_PITCH, PSG_CONTROL, PSG_ROLES };

enum {
	PSG_RESTART = 0x80,      /* in PSG_CONTROL */
	PSG_TIMED = 0x40,        /* likewise */
	PSG_RISING = 0x08,       /* in PSG_VOLUME */
	PSG_NARROW_NOISE = 0x08, /* in the noise's PSG_PITCH */
	PSG_SWEEP_DOWN = 0x08,
	PSG_WAVE_ON = 0x80,
	PSG_WAVE_BANK = 0x40,
	PSG_WAVE_DOUBLE = 0x20,
};

static inline unsigned psg_register_of(enum psg_channel channel, enum psg_role role)
{
	static const unsigned char at[PSG_CHANNELS][PSG_ROLES] = {
		{ 0x02, 0x03, 0x04, 0x05 },
		{ 0x08, 0x09, 0x0C, 0x0D },
		{ 0x12, 0x13, 0x14, 0x15 },
		{ 0x18, 0x19, 0x1C, 0x1D },
	};
	return at[channel][role];
}

struct psg_voice {
	bool on;
	uint8_t volume, envelope_wait;
	uint16_t length; /* 256ths of a second left, if it is timed */
	uint16_t phase;  /* in the square or the wave; the noise's shift register */
	uint32_t due;    /* cycles to its next move */
	float output[2]; /* as last handed to the steps */
};

struct psg {
	uint8_t registers[PSG_REGISTERS];
	uint8_t wave[32]; /* both banks */
	struct psg_voice voice[PSG_CHANNELS];
	uint32_t beat_due; /* cycles to the next beat of the 512 Hz clock for lengths, sweep and envelopes */
	uint8_t beat, sweep_wait;
	uint16_t sweep_from;
};

/* As the MP2K driver leaves it after start-up: silent, at full master volume. */
void psg_init(struct psg *psg);
void psg_write(struct psg *psg, unsigned reg, uint8_t value);
/* One frame. `gain` is each channel's output for one step of its 16 levels. */
void psg_run_frame(struct psg *psg, const float gain[PSG_CHANNELS], struct steps *out);

#endif

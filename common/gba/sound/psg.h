/* The console's four tone channels: two squares, a wave and noise, rendered band-limited at any rate. */
#ifndef GBA_SOUND_PSG_H
#define GBA_SOUND_PSG_H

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
	PSG_ADDRESS = 0x60,      /* in the console's I/O page */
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

#endif

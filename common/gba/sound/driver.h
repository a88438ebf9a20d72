/* MP2K, Nintendo's sound driver, as one plain struct: players run tracks, tracks start notes on channels, and
 * channels are mixed (samples) or drive the console's tone channels. */
#ifndef GBA_SOUND_DRIVER_H
#define GBA_SOUND_DRIVER_H

#include "gba/sound/psg.h"
#include "gba/sound/score.h"

enum {
	MP2K_RING_SIZE = 1584, /* bytes of each side's buffer */
	MP2K_CHANNELS = MP2K_MAX_CHANNELS + PSG_CHANNELS,
	MP2K_SOURCES = MP2K_PLAYERS * MP2K_TRACKS,
	MP2K_FULL_VOLUME = 256,
	MP2K_MAX_WRITES = 512,
	MP2K_NO_TRACK = 0xFF,
	MP2K_FRACTION_BITS = 23,
};

enum mp2k_side { MP2K_RIGHT, MP2K_LEFT, MP2K_SIDES }; /* FIFO A and FIFO B */
enum mp2k_lfo_target { MP2K_LFO_PITCH, MP2K_LFO_VOLUME, MP2K_LFO_PAN };

struct mp2k_track {
	struct mp2k_cursor cursor;
	struct mp2k_voice voice;
	bool alive, fresh;
	bool volume_stale, pitch_stale; /* its channels have yet to hear of a change */
	uint8_t wait, key, velocity, priority, program;
	uint8_t volume, bend_range, echo_volume, echo_length;
	int8_t pan, bend, tune, transpose;
	struct {
		uint8_t speed, depth, delay, target, phase, wait;
		int8_t value;
	} lfo;
	struct { /* set by the game, or by a fade */
		uint8_t volume;
		int8_t pan;
		int16_t pitch;
	} outer;
};

struct mp2k_player {
	struct mp2k_transport transport;
	struct mp2k_player_setup setup;
	uint32_t voices;
	uint16_t song;
	struct mp2k_track track[MP2K_TRACKS];
};

enum mp2k_phase { MP2K_OFF, MP2K_NEW, MP2K_ATTACK, MP2K_DECAY, MP2K_SUSTAIN, MP2K_RELEASE, MP2K_ECHO };

struct mp2k_channel {
	uint8_t phase;
	bool released;
	uint8_t owner;   /* player * MP2K_TRACKS + track, or MP2K_NO_TRACK once that track has ended */
	uint8_t source;  /* the same, but kept to the note's end */
	uint32_t serial; /* of the note: later ones are higher */
	struct mp2k_voice voice;
	uint8_t played_key, key, velocity, priority, gate, echo_volume, echo_length;
	int8_t drum_pan;
	uint8_t volume[MP2K_SIDES];
	uint8_t level;      /* of the envelope */
	uint32_t frequency; /* in Hz for a sample, else as the tone channel's register takes it */

	struct mp2k_sample sample;
	uint32_t position, fraction;

	struct {
		uint8_t peak, sustain, wait, pan, control;
		bool volume_stale, pitch_stale;
	} tone;
};

/* What one sampled channel plays in a frame: enough for any mixer to render it. */
struct mp2k_stroke {
	struct mp2k_sample sample;
	uint32_t position, fraction, step; /* step and fraction have MP2K_FRACTION_BITS */
	uint32_t serial;
	uint8_t channel, source;
	uint16_t gain[MP2K_SIDES]; /* out of 65,536; the console uses the high byte */
};

struct mp2k_write {
	uint8_t reg, value; /* enum psg_register */
};

struct mp2k_trouble {
	uint8_t fault, track, program; /* enum mp2k_fault */
};

struct mp2k {
	struct mp2k_mode mode;
	bool forwards_only;
	struct mp2k_player player[MP2K_PLAYERS];
	struct mp2k_channel channel[MP2K_CHANNELS]; /* the tone channels are the last four */
	uint8_t memory[MP2K_MEMORY_SIZE];
	uint32_t notes;
	uint32_t loaded_wave;
	uint8_t tone_clock; /* counts frames down from 14; at 0 the tone envelopes take two steps */
	uint8_t registers[PSG_REGISTERS];
	struct mp2k_trouble trouble; /* the first that it met */

	/* What the last frame left. The writes gather until the caller empties the list. */
	uint8_t stroke_count;
	uint16_t write_count;
	struct mp2k_stroke stroke[MP2K_MAX_CHANNELS];
	struct mp2k_write write[MP2K_MAX_WRITES];
};

/* The driver's 8-bit buffers. Reverb feeds on what they held a lap before. */
struct mp2k_ring {
	int8_t side[MP2K_SIDES][MP2K_RING_SIZE];
	uint16_t at; /* where the last frame was mixed */
};

void mp2k_init(struct mp2k *d, const struct mp2k_bank *bank);

/* Starts a song on one of the driver's players. A song that cannot be read is an empty one. */
void mp2k_start(struct mp2k *d, const struct mp2k_bank *bank, unsigned player, unsigned number);
/* Any other request. `tracks` counts those, from the first, that a volume, pitch or pan applies to. */
void mp2k_request(struct mp2k *d, unsigned player, enum mp2k_op op, unsigned tracks, uint16_t value);

/* One frame of everything but the mixing, which is the caller's choice. Original: SoundMain. */
void mp2k_frame(struct mp2k *d, const struct rom *rom);

/* Mixes the last frame's strokes as the console does. `volume` is NULL, or scales each source, 256 being
 * full. */
void mp2k_mix(struct mp2k_ring *ring, const struct mp2k *d, const struct rom *rom, const uint16_t *volume);

bool mp2k_is_silent(const struct mp2k *d);

#endif

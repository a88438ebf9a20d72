/* The sound driver's state: plain data, so that a snapshot is a copy. Only md/smps/ looks inside. */
#ifndef MD_SMPS_STATE_H
#define MD_SMPS_STATE_H

#include <stdbool.h>
#include <stdint.h>

/* The places of the tracks, in the order in which they run. */
enum smps_place {
	SMPS_AT_DRUMS,
	SMPS_AT_FM1,
	SMPS_AT_FM3 = SMPS_AT_FM1 + 2,
	SMPS_AT_FM4,
	SMPS_AT_FM5,
	SMPS_AT_FM6, /* Sonic 3 has none */
	SMPS_AT_PSG1,
	SMPS_AT_PSG3 = SMPS_AT_PSG1 + 2,
	SMPS_AT_EFFECT_FM3,
	SMPS_AT_EFFECT_FM4,
	SMPS_AT_EFFECT_FM5,
	SMPS_AT_EFFECT_FM6, /* Sonic 3 alone has it */
	SMPS_AT_EFFECT_PSG1,
	SMPS_AT_EFFECT_PSG3 = SMPS_AT_EFFECT_PSG1 + 2,
	SMPS_AT_AMBIENT_FM4, /* Sonic 1's waterfall ranks between the music and the effects */
	SMPS_AT_AMBIENT_PSG3,
	SMPS_PLACES,
	SMPS_SONG_PLACES = SMPS_AT_EFFECT_FM3,
};

enum { SMPS_TRACK_MEMORY = 12, SMPS_QUEUE_SLOTS = 3 };

struct smps_vibrato {
	uint32_t settings; /* the address of its four bytes */
	uint16_t offset;   /* from the note's pitch; a pitch envelope keeps its gain in the low byte */
	uint8_t kind;      /* 0, VIBRATO_ON or the number of a pitch envelope */
	uint8_t delay;
	uint8_t wait; /* until the next step; a pitch envelope keeps its position here */
	uint8_t step, steps_left;
};

struct smps_track {
	uint32_t at;     /* the next byte, as the driver's processor addresses it */
	uint32_t voices; /* of an effect */
	uint32_t levels; /* the total levels of the voice that was last sent */
	uint32_t ssg;    /* its four SSG-EG bytes */
	struct smps_vibrato vibrato;
	uint16_t pitch; /* as the chip takes it; the drums keep their note here */
	bool playing, resting, tied;
	bool displaced; /* another track has its channel */
	bool on_noise, raw_pitches, pitch_frozen;
	uint8_t number;  /* in its song */
	uint8_t channel; /* as register 28 names it, or the top bits of a write to the SN76489 */
	uint8_t divider; /* multiplies each duration */
	uint8_t duration, ticks_left;
	uint8_t gate, gate_left; /* frames after which a note is released; 0 for never */
	uint8_t transpose, detune, attenuation, pan, noise;
	uint8_t voice; /* on the SN76489, the number of a volume envelope */
	uint8_t voice_song, carriers;
	uint8_t envelope_at, fm_envelope, fm_envelope_operators;
	uint8_t stack_used;
	/* Loop counters from the start, and return addresses from the end. Nothing keeps them apart. */
	uint8_t memory[SMPS_TRACK_MEMORY];
};

/* What the extra-life jingle puts aside in Sonic 1 and 2, besides the song's tracks. */
struct smps_music {
	uint32_t window; /* the ROM offset of the song's bank */
	uint32_t voices, ambient_voices;
	uint8_t queue[SMPS_QUEUE_SLOTS], next;
	uint8_t priority;
	uint8_t tempo, tempo_count, plain_tempo, hurried_tempo;
	uint8_t fade_out_steps, fade_out_wait, fade_in_steps, fade_in_wait;
	uint8_t dac_switch; /* register 2B */
	bool fading_in, in_jingle, hurried, makes_up_for_50_hz, pushing;
};

struct smps {
	struct smps_track track[SMPS_PLACES];
	struct smps_music music;
	struct smps_track kept_track[SMPS_SONG_PLACES];
	struct smps_music kept;

	uint32_t ticks;       /* that the music has advanced */
	uint16_t sample_left; /* frames */
	uint16_t chant_left;  /* frames, in which the driver does nothing else */
	uint8_t unpacked;     /* the id of the song that Sonic 2 last decompressed */
	uint8_t pause;
	uint8_t timpani_delay, count_50_hz;
	uint8_t rev_pitch, rev_frames; /* of the spin dash */
	bool is_50_hz, ring_went_left, kept_ring_went_left, gloop_sounded, silenced;

	/* Sonic 3's alone. */
	uint8_t signal;                        /* the last that a song gave, or that the jingle plays */
	uint8_t hurry, kept_hurry, hurry_wait; /* the passes between two extra ones */
	uint8_t lasting, lasting_tracks;       /* the effect that lasts while the game keeps asking for it */
	bool lasts, halted;
};

#endif

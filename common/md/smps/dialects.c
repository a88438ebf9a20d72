/* What sets each game's driver apart. */
#include "md/smps/run.h"

#define AT(byte) [(byte)-FIRST_FLAG]

/* The flags on which Sonic 1 and Sonic 2 agree. */
#define EARLY_FLAGS                                                                                          \
	AT(0xE0) = FLAG_PAN, AT(0xE1) = FLAG_DETUNE, AT(0xE2) = FLAG_SKIP_BYTE, AT(0xE3) = FLAG_RETURN,      \
	AT(0xE4) = FLAG_END_JINGLE, AT(0xE5) = FLAG_DIVIDER, AT(0xE6) = FLAG_FM_VOLUME, AT(0xE7) = FLAG_TIE, \
	AT(0xE8) = FLAG_GATE, AT(0xE9) = FLAG_TRANSPOSE, AT(0xEA) = FLAG_TEMPO,                              \
	AT(0xEB) = FLAG_ALL_DIVIDERS, AT(0xEC) = FLAG_PSG_VOLUME, AT(0xEF) = FLAG_VOICE,                     \
	AT(0xF0) = FLAG_VIBRATO, AT(0xF1) = FLAG_VIBRATO_ON, AT(0xF2) = FLAG_STOP, AT(0xF3) = FLAG_NOISE,    \
	AT(0xF4) = FLAG_VIBRATO_OFF, AT(0xF5) = FLAG_PSG_ENVELOPE, AT(0xF6) = FLAG_JUMP,                     \
	AT(0xF7) = FLAG_LOOP, AT(0xF8) = FLAG_CALL, AT(0xF9) = FLAG_RELEASE_FM1

static const uint8_t sonic1_flags[32] = { EARLY_FLAGS, AT(0xED) = FLAG_END_PUSH,
	                                  AT(0xEE) = FLAG_STOP_AMBIENT };
static const uint8_t sonic2_flags[32] = { EARLY_FLAGS, AT(0xED) = FLAG_SKIP_BYTE, AT(0xEE) = FLAG_NOTHING };

static const uint8_t sonic3_flags[32] = {
	AT(0xE0) = FLAG_PAN,
	AT(0xE1) = FLAG_DETUNE,
	AT(0xE2) = FLAG_SIGNAL,
	AT(0xE3) = FLAG_SILENCE_AND_STOP,
	AT(0xE4) = FLAG_SET_VOLUME,
	AT(0xE5) = FLAG_FM_VOLUME_OF_TWO,
	AT(0xE6) = FLAG_FM_VOLUME,
	AT(0xE7) = FLAG_TIE,
	AT(0xE8) = FLAG_GATE,
	AT(0xE9) = FLAG_REV,
	AT(0xEA) = FLAG_SAMPLE,
	AT(0xEB) = FLAG_LEAVE_LOOP,
	AT(0xEC) = FLAG_PSG_VOLUME,
	AT(0xED) = FLAG_SET_KEY,
	AT(0xEE) = FLAG_WRITE,
	AT(0xEF) = FLAG_VOICE,
	AT(0xF0) = FLAG_VIBRATO,
	AT(0xF1) = FLAG_PITCH_ENVELOPE_BY_CHIP,
	AT(0xF2) = FLAG_STOP,
	AT(0xF3) = FLAG_NOISE,
	AT(0xF4) = FLAG_PITCH_ENVELOPE,
	AT(0xF5) = FLAG_PSG_ENVELOPE,
	AT(0xF6) = FLAG_JUMP,
	AT(0xF7) = FLAG_LOOP,
	AT(0xF8) = FLAG_CALL,
	AT(0xF9) = FLAG_RETURN,
	AT(0xFA) = FLAG_VIBRATO_OFF,
	AT(0xFB) = FLAG_TRANSPOSE,
	AT(0xFC) = FLAG_REPEAT_WHILE_ASKED,
	AT(0xFD) = FLAG_RAW_PITCHES,
	AT(0xFE) = FLAG_FM3_MODE,
	AT(0xFF) = FLAG_EXTENDED,
};

const struct smps_dialect smps_sonic1 = {
	.version = SMPS_SONIC1,
	.tempo = TEMPO_SKIPS_EVERY_NTH,
	.flags = sonic1_flags,
	.operator_at = { 0, 8, 4, 12 },
	.track_memory = 12,
	.return_size = 4,
	.first_song = 0x81,
	.song_count = 19,
	.first_effect = 0xA0,
	.effect_count = 48,
	.jingle = 0x88,
	.ring = 0xB5,
	.left_ring = 0xCE,
	.push = 0xA7,
	.ambient = 0xD0,
	.commands = { AT(0xE0) = COMMAND_FADE, AT(0xE1) = COMMAND_CHANT, AT(0xE2) = COMMAND_HURRY,
	              AT(0xE3) = COMMAND_SLOW, AT(0xE4) = COMMAND_STOP },
	.drum_cycles = 301,
	.chant_cycles = 186,
};

const struct smps_dialect smps_sonic2 = {
	.version = SMPS_SONIC2,
	.tempo = TEMPO_CARRY_PLAYS,
	.flags = sonic2_flags,
	.operator_at = { 0, 4, 8, 12 },
	.track_memory = 10,
	.return_size = 2,
	.first_song = 0x81,
	.song_count = SMPS_MAX_UNPACKED,
	.first_effect = 0xA0,
	.effect_count = 81,
	.jingle = 0x98,
	.ring = 0xB5,
	.left_ring = 0xCE,
	.gloop = 0xDA,
	.rev = 0xE0,
	.commands = { AT(0xF8) = COMMAND_STOP_EFFECTS, AT(0xF9) = COMMAND_FADE, AT(0xFA) = COMMAND_CHANT,
	              AT(0xFB) = COMMAND_HURRY, AT(0xFC) = COMMAND_SLOW, AT(0xFD) = COMMAND_STOP },
	.drum_cycles = 294,
	.chant_cycles = 152,
};

const struct smps_dialect smps_sonic3 = {
	.version = SMPS_SONIC3,
	.tempo = TEMPO_CARRY_SKIPS,
	.flags = sonic3_flags,
	.operator_at = { 0, 8, 4, 12 },
	.track_memory = 8,
	.return_size = 2,
	.first_song = 0x01,
	.song_count = 50,
	.first_effect = 0x33,
	.effect_count = 173,
	.jingle = 0x2A,
	.ring = 0x33,
	.left_ring = 0x34,
	.rev = 0xAB,
	.first_lasting = 0xBC,
	.commands = { AT(0xE1) = COMMAND_FADE, AT(0xE2) = COMMAND_STOP, AT(0xE3) = COMMAND_MUTE_PSG,
	              AT(0xE4) = COMMAND_STOP_EFFECTS, AT(0xE5) = COMMAND_FADE, AT(0xFF) = COMMAND_CHANT },
	.drum_cycles = 303,
	.chant_cycles = 210,
};

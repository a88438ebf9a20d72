/* What md/smps/ knows of each driver, where a ROM keeps its data, and how that is read. */
#ifndef MD_SMPS_BANK_H
#define MD_SMPS_BANK_H

#include "md/smps/smps.h"

enum {
	Z80_RAM_SIZE = 0x2000,
	Z80_WINDOW = 0x8000, /* where it sees a bank of the ROM, and the size of one */
	SMPS_UNPACKED_AT = 0x1380,
	SMPS_UNPACKED_SIZE = 0x800,
	SMPS_MAX_UNPACKED = 31,
	SMPS_VOICE_SIZE = 25,
	SMPS_FIRST_NOTE = 0x81,
	SMPS_DRUM_NOTES = 0x7F,
	SMPS_VOICE_OF_ANOTHER_SONG = 0x80, /* in Sonic 3, from this number on */
	SMPS_SONIC3_FIRST_BANK = 0x10,     /* of the 16 that its list of songs can name */
};

/* A byte of Sonic 2's list of songs. */
enum {
	SMPS_LIST_SECOND_BANK = 0x80,
	SMPS_LIST_DRAGS_AT_50_HZ = 0x40,
	SMPS_LIST_PLAIN = 0x20,
	SMPS_LIST_POINTER = 0x1F
};

/* Nine instructions each send one bit of a bank's number: one register holds 1, and another 0. */
enum { SMPS_BANK_BITS = 9, SMPS_SENDS_ONE = 0x73, SMPS_SENDS_ZERO = 0x77 };

enum smps_version { SMPS_SONIC1, SMPS_SONIC2, SMPS_SONIC3 };

enum smps_tempo {
	TEMPO_SKIPS_EVERY_NTH, /* the tempo is the frames from one pause to the next */
	TEMPO_CARRY_PLAYS,     /* it is added up each frame, and a carry lets the music advance */
	TEMPO_CARRY_SKIPS,     /* or holds it back */
};

enum smps_command {
	COMMAND_NONE,
	COMMAND_FADE,
	COMMAND_STOP,
	COMMAND_STOP_EFFECTS,
	COMMAND_MUTE_PSG,
	COMMAND_HURRY,
	COMMAND_SLOW,
	COMMAND_CHANT,
};

struct smps_dialect {
	enum smps_version version;
	enum smps_tempo tempo;
	const uint8_t *flags;   /* an enum smps_flag for each byte from E0 */
	uint8_t operator_at[4]; /* the register offset for each of a voice's four bytes */
	uint8_t track_memory, return_size;
	uint8_t first_song, song_count, first_effect, effect_count;
	uint8_t jingle, ring, left_ring, push, gloop, rev, ambient, first_lasting; /* ids, or 0 */
	uint8_t commands[32]; /* an enum smps_command for each id from E0 */
	/* The Z80's cycles for two bytes with the shortest delay, counting 3 for each read of the ROM. */
	uint16_t drum_cycles, chant_cycles;
};

/* Addresses are the driver's processor's own; a window is the ROM offset of a bank. */
struct smps_layout {
	uint32_t songs, effects, ambients;
	uint32_t priorities, hurried_tempos, fm_pitches, psg_pitches, volume_envelopes, pitch_envelopes;
	uint32_t song_banks;        /* Sonic 3: a byte for each song */
	uint32_t song_window[2];    /* Sonic 2 */
	uint32_t first_window_code; /* Sonic 2: the instructions that send the first one's number */
	uint32_t effect_window;
	uint32_t timpani_delays; /* Sonic 1 */
	uint32_t deltas, samples, drums, sample_window;
	uint32_t chant, chant_length, chant_delay; /* it is a ROM offset */
	uint32_t has_wide_banks; /* Sonic 3 with the code that rompack gives it to name any bank */
	uint32_t is_knuckles;    /* the driver of Sonic & Knuckles */
};

/* The Z80's memory as the game fills it, and where all else lies. */
struct smps_source {
	uint8_t z80[Z80_RAM_SIZE];
	struct smps_layout at;
	struct smps_part {
		size_t at, size;    /* in the ROM */
		size_t z80_at, len; /* as the Z80 is given it */
	} driver, tables;           /* only Sonic & Knuckles has the second */
	bool is_plain;              /* the driver is not compressed */
};

struct smps_bank {
	const struct smps_dialect *dialect;
	const struct rom *rom;
	struct smps_source source;
	struct smps_unpacked {
		uint8_t bytes[SMPS_UNPACKED_SIZE];
		bool is_whole;
	} unpacked[SMPS_MAX_UNPACKED];
	struct smps_drum {
		uint8_t sample;
		uint32_t period; /* 0 for a note that has no sample */
	} drum[SMPS_DRUM_NOTES];
	unsigned sample_count;
	struct smps_sample sample[SMPS_MAX_SAMPLES];
	uint8_t pcm[];
};

/* Follows the game's code to the driver, and the driver's to its tables. `source` starts as zeros, but
 * for the driver's place and size where those are known. */
bool smps_find(struct smps_source *source, const struct smps_dialect *dialect, const struct rom *rom,
               struct error *err);
/* The ROM offset of the word in Sonic 2's code that has the driver's size, or 0. */
size_t smps_driver_count_at(const struct rom *rom);
struct smps_bank *smps_load(const struct smps_source *source, const struct smps_dialect *dialect,
                            const struct rom *rom, struct error *err);

/* Memory as the driver's processor sees it while it works on one song or effect. */
struct smps_view {
	const struct smps_bank *bank;
	uint32_t window;
	uint8_t unpacked; /* as in struct smps */
	bool is_50_hz;
};

/* What lies outside the ROM reads as 0. */
uint8_t smps_byte(struct smps_view view, uint32_t address);
uint16_t smps_word(struct smps_view view, uint32_t address);
uint32_t smps_pointer(struct smps_view view, uint32_t table, unsigned index);
/* Whether a song can lie there. */
bool smps_holds_song(struct smps_view view, uint32_t address);

struct smps_head {
	struct smps_view view;
	uint32_t at, size; /* of a song's */
	uint32_t voices;
	uint8_t divider, tempo;
	uint8_t fm_count; /* of a song, with the drums */
	bool drags_at_50_hz;
	unsigned track_count;
	struct smps_head_track {
		uint32_t at;
		uint8_t place, channel, transpose, attenuation, vibrato, envelope;
		bool playing;
	} track[SMPS_SONG_PLACES];
};

bool smps_read_head(const struct smps_bank *bank, unsigned id, struct smps_head *head, struct error *err);
/* A song's place in the driver's lists. */
unsigned smps_song_index(const struct smps_bank *bank, unsigned id);
/* Sets `mark` in marks[at] for each ROM offset that a song of a Z80 driver may read, unless it is compressed.
 */
void smps_mark_song(const struct smps_head *head, uint8_t *marks, uint8_t mark);
/* The ROM offset of one of Sonic 2's songs, counted from 0; or 0 if it is not compressed. */
size_t smps_packed_song_at(const struct smps_bank *bank, unsigned index);
enum smps_command smps_command_of(const struct smps_bank *bank, unsigned id);
uint32_t smps_period(unsigned cycles_for_two, uint8_t delay);

enum { CHANNEL_FM3 = 2, CHANNEL_FM4 = 4, CHANNEL_FM6 = 6 };
enum { CHANNEL_PSG1 = 0x80, CHANNEL_PSG2 = 0xA0, CHANNEL_PSG3 = 0xC0, CHANNEL_NOISE = 0xE0 };

/* The place of the effect's track for a channel, or 0 if there is none. */
enum smps_place smps_effect_place(const struct smps_dialect *dialect, uint8_t channel);

#endif

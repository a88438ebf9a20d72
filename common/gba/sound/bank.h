/* An MP2K sound bank in a ROM: the song table, the players and the mixer's settings. */
#ifndef GBA_SOUND_BANK_H
#define GBA_SOUND_BANK_H

#include "base/rom.h"
#include "gba/sound/transport.h"

enum {
	MP2K_MAX_SONGS = 4096,
	MP2K_MAX_TABLE_PLAYERS = 32,
	MP2K_MAX_CHANNELS = 12,
	MP2K_MAX_FRAME_SAMPLES = 704,
	MP2K_SONG_ENTRY_SIZE = 8,
	MP2K_PLAYER_ENTRY_SIZE = 12,
	MP2K_SONG_HEADER_SIZE = 8,
	MP2K_VOICE_SIZE = 12,
	MP2K_SAMPLE_HEADER_SIZE = 16,
	MP2K_WAVE_SIZE = 16,
	MP2K_SETS_REVERB = 0x80,
};

/* The word that a game hands to m4aSoundMode. This one is 10,512 Hz, 5 channels, volume 15, no reverb. */
#define MP2K_DEFAULT_MODE 0x0093F500u

struct mp2k_mode {
	uint16_t frame_samples;
	uint8_t channels, volume, reverb;
	uint8_t dac_bits; /* 6 to 9 */
};

struct mp2k_bank {
	const struct rom *rom;
	size_t songs_at, song_count;
	size_t players_at, player_count; /* no players: each has 16 tracks and takes any song */
	uint32_t mode;
	bool forwards_only; /* its driver is an early one, which ignores MP2K_VOICE_REVERSED */
};

struct mp2k_player_setup {
	uint32_t track_memory; /* the address of its tracks: in a tie for a channel the lower wins */
	uint8_t track_count;
	bool guards_priority;
};

struct mp2k_song {
	uint32_t header; /* file offset */
	uint32_t voices; /* file offset, as are the tracks'; past the ROM's end if the pointer is bad */
	uint32_t track[MP2K_TRACKS];
	uint8_t track_count; /* no more than its player has */
	uint8_t priority, reverb, player;
};

/* A voice's first byte. */
enum {
	MP2K_VOICE_TONE = 0x07, /* 0 for a sample, else 1 + enum psg_channel */
	MP2K_VOICE_FIXED = 0x08,
	MP2K_VOICE_REVERSED = 0x10,
	MP2K_VOICE_PACKED = 0x20,
	MP2K_VOICE_SPLIT = 0x40,
	MP2K_VOICE_DRUMS = 0x80,
};

struct mp2k_envelope {
	uint8_t attack, decay, sustain, release;
};

struct mp2k_voice {
	uint8_t type, key, length, pan_or_sweep;
	uint32_t source;  /* a pointer to a sample, a wave or more voices; or a duty; or the noise's width */
	uint32_t key_map; /* of a split, a pointer; it shares its bytes with the envelope */
	struct mp2k_envelope envelope;
};

struct mp2k_sample {
	uint32_t data;  /* file offset of signed bytes */
	uint32_t pitch; /* 1024 times the rate at which it sounds as key 60 */
	uint32_t loop_start, length;
	bool loops, backwards;
};

/* A sample that plays backwards starts at its last byte, and never loops. */
static inline void mp2k_reverse_sample(struct mp2k_sample *sample)
{
	sample->backwards = true;
	sample->loops = false;
}

/* The offset in its data of the byte that is heard at a position. */
static inline int64_t mp2k_sample_byte(const struct mp2k_sample *sample, int64_t position)
{
	return sample->backwards ? sample->length - 1 - position : position;
}

/* Whether an entry of either table could lie at this file offset. */
bool mp2k_is_player(const struct rom *rom, size_t at);
bool mp2k_is_song_slot(const struct rom *rom, size_t at);

/* Finds every bank, by the tables' shape and by the driver's own references to them. Returns how many, at
 * most `max`, in the order of the file. */
size_t mp2k_find_banks(const struct rom *rom, struct mp2k_bank *banks, size_t max);
/* The number of slots in the song table that starts here, bad ones included. */
size_t mp2k_count_slots(const struct rom *rom, size_t at);
/* Whether a table that starts earlier runs on to here. */
bool mp2k_is_inside_table(const struct rom *rom, size_t at);

/* The mode that the driver's start-up code sets beside this table of players, or MP2K_DEFAULT_MODE. */
uint32_t mp2k_find_mode(const struct rom *rom, size_t players_at);
/* The same, but where that code is not recognised it gives a guess and returns false. */
bool mp2k_guess_mode(const struct rom *rom, size_t players_at, uint32_t *mode);
/* Whether the ROM has the driver's mixer, and that cannot play a sample backwards. */
bool mp2k_mixer_is_early(const struct rom *rom);

struct mp2k_mode mp2k_decode_mode(uint32_t word);
struct mp2k_player_setup mp2k_player_setup(const struct mp2k_bank *bank, unsigned player);
bool mp2k_slot_is_null(const struct mp2k_bank *bank, size_t number);
bool mp2k_read_song(const struct mp2k_bank *bank, size_t number, struct mp2k_song *song, struct error *err);

/* These take file offsets and fail where the thing does not lie inside the ROM. */
bool mp2k_read_voice(const struct rom *rom, uint32_t at, struct mp2k_voice *voice);
bool mp2k_read_sample(const struct rom *rom, uint32_t at, struct mp2k_sample *sample);

/* The voice that sounds for `key`: `voice` itself, or a member of its split or drum set. */
bool mp2k_resolve_voice(const struct rom *rom, const struct mp2k_voice *voice, unsigned key,
                        struct mp2k_voice *member);

#endif

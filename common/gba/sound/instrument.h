/* Voices as whole instruments, for the code that writes them out or compares them. */
#ifndef GBA_SOUND_INSTRUMENT_H
#define GBA_SOUND_INSTRUMENT_H

#include "gba/sound/bank.h"

enum { MP2K_KEYS = 128, MP2K_GROUP_SLOTS = 128, MP2K_MIDDLE_C = 60 };

/* In a voice's pan_or_sweep. */
enum { MP2K_HAS_PAN = 0x80, MP2K_PAN_CENTRE = 0xC0 };

static inline bool mp2k_is_group(const struct mp2k_voice *voice)
{
	return voice->type & (MP2K_VOICE_SPLIT | MP2K_VOICE_DRUMS);
}

/* Groups have no stated length, so this is what tells a voice from the bytes after one: it is of a known kind
 * and has a sound, or as a split or a drum set it has such a member. */
bool mp2k_voice_is_valid(const struct rom *rom, const struct mp2k_voice *voice);

/* mp2k_resolve_voice, for valid members only. */
bool mp2k_valid_member(const struct rom *rom, const struct mp2k_voice *voice, unsigned key,
                       struct mp2k_voice *member);

/* Remembers the checksums of samples. Start it as zeros, and use it for one ROM. */
struct mp2k_digests {
	struct {
		uint32_t at, crc;
	} sample[1024];
};

/* A checksum of what a song plays, instruments included, that does not depend on where any of it lies. */
uint32_t mp2k_song_digest(const struct rom *rom, const struct mp2k_song *song, struct mp2k_digests *digests);

#endif

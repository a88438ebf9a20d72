/* What the driver's parts ask of each other. */
#ifndef GBA_SOUND_INTERNAL_H
#define GBA_SOUND_INTERNAL_H

#include "gba/sound/driver.h"

/* A track is named by its owner number: player * MP2K_TRACKS + track. */
static inline struct mp2k_track *mp2k_track_of(struct mp2k *d, unsigned owner)
{
	return &d->player[owner / MP2K_TRACKS].track[owner % MP2K_TRACKS];
}

static inline bool mp2k_is_tone(const struct mp2k *d, const struct mp2k_channel *c)
{
	return c >= d->channel + MP2K_MAX_CHANNELS;
}

static inline enum psg_channel mp2k_tone_of(const struct mp2k *d, const struct mp2k_channel *c)
{
	return (enum psg_channel)(c - d->channel - MP2K_MAX_CHANNELS);
}

/* driver.c */
void mp2k_write(struct mp2k *d, unsigned reg, unsigned value);
void mp2k_complain(struct mp2k *d, enum mp2k_fault fault, unsigned owner);

/* track.c */
void mp2k_prepare_track(struct mp2k_track *track);
void mp2k_centre_lfo(struct mp2k_track *track);
void mp2k_tick_track(struct mp2k *d, const struct rom *rom, unsigned owner);

/* notes.c */
void mp2k_play_note(struct mp2k *d, const struct rom *rom, unsigned owner, unsigned gate);
void mp2k_release_key(struct mp2k *d, unsigned owner);
void mp2k_age_notes(struct mp2k *d, unsigned owner);
void mp2k_release_track(struct mp2k *d, unsigned owner);
void mp2k_cut_track(struct mp2k *d, unsigned owner);
void mp2k_refresh_notes(struct mp2k *d, unsigned player);

/* tone.c */
void mp2k_silence_tone(struct mp2k *d, enum psg_channel channel);
void mp2k_run_tones(struct mp2k *d, const struct rom *rom);

/* sampled.c */
void mp2k_run_samples(struct mp2k *d);

#endif

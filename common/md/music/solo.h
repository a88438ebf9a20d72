/* One song by itself, from power-on: what every form of output starts from. */
#ifndef MD_MUSIC_SOLO_H
#define MD_MUSIC_SOLO_H

#include "md/smps/smps.h"

/* Bits of an album's `settings`. */
enum { SMPS_CLEAN_CHIP = 1, SMPS_LOW_PASS = 2, SMPS_50_HZ = 4 };

struct smps_solo {
	const struct smps_bank *bank;
	bool is_song;
	uint32_t frames;
	struct smps driver;
	struct smps_frame frame;
};

/* Leaves the writes of power-on in `frame`. */
void smps_solo_start(struct smps_solo *solo, const struct music_album *album, unsigned song);

static inline void smps_solo_step(struct smps_solo *solo)
{
	smps_step(&solo->driver, solo->bank, &solo->frame, NULL);
	solo->frames++;
}

/* The sequencer's tick in the last frame, from 0. Effects have no tempo, and tick in every frame. */
static inline uint32_t smps_solo_tick(const struct smps_solo *solo)
{
	uint32_t ticks = solo->is_song ? solo->driver.ticks : solo->frames;
	return ticks ? ticks - 1 : 0;
}

/* The channels that a take's tracks leave to hear, as md_mixer_hear has them. */
unsigned smps_heard_in(const struct music_take *take);

#endif

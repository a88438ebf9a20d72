/* One song by itself, from a fresh driver, and how long it is. */
#ifndef GBA_SOUND_SOLO_H
#define GBA_SOUND_SOLO_H

#include "game/music.h"
#include "gba/sound/driver.h"

/* It plays on the driver's first player, which is set up as the song's own. */
void mp2k_start_solo(struct mp2k *d, const struct mp2k_bank *bank, unsigned song);

/* Runs the driver without mixing, for `loops` passes (0 is for ever) and at most `limit` frames. */
struct music_survey mp2k_survey(const struct mp2k_bank *bank, unsigned song, unsigned loops, uint32_t limit,
                                struct mp2k_trouble *trouble);

#endif

/* How long a sound lasts, and where it loops. */
#ifndef NDS_SOUND_SURVEY_H
#define NDS_SOUND_SURVEY_H

#include "game/music.h"
#include "nds/sound/archive.h"

/* As a music driver's `survey`. */
struct music_survey sseq_survey(const struct sdat_sound *sound, unsigned loops, uint32_t limit,
                                struct error *damage);

#endif

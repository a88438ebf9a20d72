/* Finds room for new songs where the game's driver can read them, and puts them into its list. */
#ifndef MD_MUSIC_STORE_H
#define MD_MUSIC_STORE_H

#include "base/builder.h"
#include "md/music/score.h"

/* `image` began as a copy of the bank's ROM. `scores` is by id. A failure's message names the song's file. */
bool smps_store(struct builder *image, const struct smps_bank *bank, const struct score scores[SMPS_IDS],
                struct error *err);

#endif

/* Fills the bank of tiles, and the cues that say where they go. */
#ifndef SONIC1_LOAD_BANK_H
#define SONIC1_LOAD_BANK_H

#include "sonic1/state/data.h"

/* Adds blank tiles to a cue and gives their bytes, or NULL if there is no room. */
uint8_t *s1_bank_blank(struct game_data *d, struct s1_cue *cue, unsigned slot, unsigned tiles);
bool s1_bank_nemesis(struct game_data *d, struct s1_cue *cue, size_t at, unsigned slot, struct error *err);
/* One of the game's own cues, which may have up to `room` entries. */
bool s1_bank_cue(struct game_data *d, const struct classic_source *source, unsigned number, unsigned room,
                 struct error *err);

#endif

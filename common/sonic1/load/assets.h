/* Finds the tables of state/assets.def. */
#ifndef SONIC1_LOAD_ASSETS_H
#define SONIC1_LOAD_ASSETS_H

#include "classic/level/source.h"
#include "sonic1/state/data.h"

/* It also puts the uncompressed art in the bank. */
void s1_find_assets(struct game_data *d, const struct classic_source *source);
/* Whether that zone needs the table, and it was not found. */
bool s1_lacks_asset(const struct game_data *d, unsigned asset, unsigned zone);

#endif

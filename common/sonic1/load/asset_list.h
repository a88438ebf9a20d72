/* A cartridge without the game's code names the rows of assets.def in a list. See onsoku-md-map(5). */
#ifndef SONIC1_LOAD_ASSET_LIST_H
#define SONIC1_LOAD_ASSET_LIST_H

#include "sonic1/state/data.h"

enum { S1_ASSET_ROW = 48, S1_ASSET_LIST_SIZE = S1_ASSET_ROW * (ASSET_COUNT + 1) };

const char *s1_asset_name(unsigned asset);

void s1_write_asset_list(uint8_t out[S1_ASSET_LIST_SIZE], const uint32_t at[ASSET_COUNT]);
/* Changes only the rows that the ROM lists, if it has a list. */
void s1_read_asset_list(uint32_t at[ASSET_COUNT], const struct rom *rom);

#endif

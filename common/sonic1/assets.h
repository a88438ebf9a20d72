/* What romextract writes for this game. */
#ifndef SONIC1_ASSETS_H
#define SONIC1_ASSETS_H

#include "classic/extract/extract.h"

extern const struct classic_assets s1_classic_assets;
extern const struct game_assets s1_assets;

#endif
